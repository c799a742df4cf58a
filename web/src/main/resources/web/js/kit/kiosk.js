/** A page in a museum: it starts afresh when left alone, and offers no way out or back to an earlier visitor. */
const KEY = "kiosk";
const EXHIBIT = "kiosk.exhibit";

/**
 * Returns how long a kiosk waits before it starts afresh, or null if this is no kiosk. Besides the settings, `?kiosk`
 * or `?kiosk=SECONDS` in the address makes the tab one.
 * @param {import("../engine/answers.js").Settings} settings
 * @param {import("./memory.js").Memory} tab
 * @returns {number | null}
 */
export function kioskIdleSeconds(settings, tab) {
  const asked = new URLSearchParams(location.search).get(KEY);
  if (asked !== null) return Number(asked) >= 1 ? Number(asked) : settings.idleSeconds;
  return tab.get(KEY, settings.kiosk ? settings.idleSeconds : null);
}

/**
 * @param {number} idleSeconds
 * @param {import("./memory.js").Memory} tab
 * @param {import("./address.js").Address} address
 */
export function runKiosk(idleSeconds, tab, address) {
  // The exhibit is what the tab first opened: a page, and perhaps a section such as #learn/, but nobody's game.
  const exhibit = tab.get(EXHIBIT, {
    page: address.page,
    section: /^[a-z]+\/$/.test(address.link) ? address.link : "",
  });
  const settle = () => {
    tab.set(KEY, idleSeconds);
    tab.set(EXHIBIT, exhibit);
  };
  let timer = 0;
  const watch = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      tab.removeAll("");
      settle();
      address.replace(exhibit.page, exhibit.section);
      unzoom();
    }, idleSeconds * 1000);
  };

  settle();
  document.documentElement.classList.add("kiosk");
  for (const type of ["pointerdown", "keydown", "input", "wheel"]) {
    addEventListener(type, watch, { passive: true, capture: true });
  }
  for (const type of ["contextmenu", "dragstart", "dragover", "drop", "auxclick"]) {
    addEventListener(type, (event) => event.preventDefault());
  }
  // A desktop browser cannot be unzoomed by a page, so it is not let zoom. kiosk.css does the same for a pinch.
  addEventListener("wheel", (event) => event.ctrlKey && event.preventDefault(), { passive: false });
  watch();
}

/** Tablets may allow a pinch whatever a page says. They obey a largest scale, which need only hold for a moment. */
function unzoom() {
  const viewport = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=viewport]"));
  const usual = viewport.content;
  viewport.content = `${usual}, maximum-scale=1`;
  setTimeout(() => (viewport.content = usual), 300);
}
