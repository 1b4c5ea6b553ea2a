"""Chromium's flags for the tests."""

# This list replaces Playwright's own, so it repeats what matters of that.
_AS_PLAYWRIGHT = """
    AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
    DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay MediaRouter
    NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch ThirdPartyStoragePartitioning
"""
# Each window would draw its unseen address bar as two web pages, which costs more than most tests.
_ITS_OWN_PAGES = (
    "InitialWebUI PreloadTopChromeWebUI WebUIOmniboxAimPopup WebUIOmniboxFullPopup WebUIOmniboxPopup"
)

FLAGS = [
    *(f"--disable-{part}" for part in ("background-networking", "component-update", "sync", "quic", "gpu")),
    "--disable-features=" + ",".join(f"{_AS_PLAYWRIGHT} {_ITS_OWN_PAGES}".split()),
]
