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

/**
 * @param {string} tag two tabs that notify with one tag show one notification
 * @param {string} body
 * @param {string} url
 */
export function notify(tag, body, url) {
  if (!isOffered || Notification.permission !== "granted" || !document.hidden) return;
  try {
    new Notification("FTBL Roulette", { body, tag }).onclick = () => {
      focus();
      location.assign(url);
    };
  } catch {
    // Android allows notifications only through a service worker. The banner still shows.
  }
}
