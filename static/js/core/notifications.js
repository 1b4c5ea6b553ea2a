/** A notification, where the visitor has allowed them, for each call that arrives while the tab is out of sight. */

const isOffered = "Notification" in window;

export function offerNotifications() {
  for (const button of document.querySelectorAll("[data-asks-to-notify]")) {
    button.toggleAttribute("hidden", !isOffered || Notification.permission !== "default");
    button.addEventListener("click", async () => {
      await Notification.requestPermission();
      button.toggleAttribute("hidden", true);
    });
  }
}

export function notifyOfCalls() {
  if (!isOffered || Notification.permission !== "granted" || !document.hidden) return;
  for (const call of document.querySelectorAll("a[data-notify]")) {
    if (!(call instanceof HTMLAnchorElement) || sessionStorage.getItem(call.id)) continue;
    sessionStorage.setItem(call.id, "notified");
    try {
      const body = call.querySelector("span")?.textContent ?? "";
      new Notification("FTBL Roulette", { body, tag: call.id }).onclick = () => {
        focus();
        location.assign(call.href);
      };
    } catch {
      // Android allows notifications only through a service worker. The banner still shows.
    }
  }
}
