/**
 * A page in a museum: it starts afresh when left alone, and offers no way out or back to an earlier visitor.
 *
 * A page can neither clear the tab's history nor stop Back. So a kiosk believes only an address that has just been typed,
 * and answers every other entry with the place where it is now. All that it knows is in the tab's memory, which is shared
 * by each document in that history, even one that the browser froze before the tab became a kiosk.
 */

/** @typedef {import("./address.js").Place} Place */
/** @typedef {{idleSeconds: number, exhibit: Place}} Setup */

const SETUP = "kiosk.setup";
const PRESENT = "kiosk.present";

export class Kiosk {
  #settings;
  #tab;
  #show;
  #timer = 0;

  /**
   * @param {import("../engine/answers.js").Settings} settings
   * @param {import("./memory.js").Memory} tab
   * @param {(place: Place) => void} show
   */
  constructor(settings, tab, show) {
    this.#settings = settings;
    this.#tab = tab;
    this.#show = show;
  }

  get isOn() {
    return this.#setup !== null;
  }

  /** @returns {Setup | null} */
  get #setup() {
    return this.#tab.get(SETUP, null);
  }

  /**
   * Deals with an address that the browser has come to. Besides the settings, `?kiosk` or `?kiosk=SECONDS` in it makes
   * the tab a kiosk.
   * @param {Place} place
   * @param {boolean} isTyped false after Back, Forward or a reload
   * @returns {boolean} false if this is no kiosk, and so nothing has been shown
   */
  arrive(place, isTyped) {
    const asked = new URLSearchParams(place.query).get("kiosk");
    let setup = this.#setup;
    if (!setup && asked === null && !this.#settings.kiosk) return false;
    if (!setup || isTyped) {
      const unasked = (asked === null ? setup : null) ?? this.#settings;
      // The exhibit is a page, and perhaps a section such as #learn/, but nobody's game.
      const exhibit = { ...place, link: place.link.match(/^[a-z]+\//)?.[0] ?? "" };
      setup = { idleSeconds: Number(asked) >= 1 ? Number(asked) : unasked.idleSeconds, exhibit };
      this.#startAfresh(setup, isTyped ? place : exhibit);
    } else {
      const present = this.#tab.get(PRESENT, { place, at: 0 });
      // No timer runs while the tab is at another site.
      if (Date.now() - present.at > setup.idleSeconds * 1000) this.#startAfresh(setup);
      else this.#show(present.place);
    }
    this.#guard();
    this.#watch(setup);
    return true;
  }

  /** @param {Place} place where the visitor is now */
  note(place) {
    if (this.isOn) this.#tab.set(PRESENT, { place, at: Date.now() });
  }

  /** @param {Setup} setup */
  #startAfresh(setup, place = setup.exhibit) {
    this.#tab.removeAll("");
    this.#tab.set(SETUP, setup);
    this.#show(place);
  }

  /** @param {Setup | null} setup */
  #watch(setup) {
    if (!setup) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#startAfresh(setup);
      unzoom();
    }, setup.idleSeconds * 1000);
  }

  #guard() {
    const { classList } = document.documentElement;
    if (classList.contains("kiosk")) return;
    classList.add("kiosk");
    for (const type of ["pointerdown", "keydown", "input", "wheel"]) {
      addEventListener(type, () => this.#watch(this.#setup), { passive: true, capture: true });
    }
    for (const type of ["contextmenu", "dragstart", "dragover", "drop", "auxclick"]) {
      addEventListener(type, (event) => event.preventDefault());
    }
    // A desktop browser cannot be unzoomed by a page, so it is not let zoom. kiosk.css does the same for a pinch.
    addEventListener("wheel", (event) => event.ctrlKey && event.preventDefault(), { passive: false });
  }
}

/** Tablets may allow a pinch whatever a page says. They obey a largest scale, which need only hold for a moment. */
function unzoom() {
  const viewport = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=viewport]"));
  const usual = viewport.content;
  viewport.content = `${usual}, maximum-scale=1`;
  setTimeout(() => (viewport.content = usual), 300);
}
