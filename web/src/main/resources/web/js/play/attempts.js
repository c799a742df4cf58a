/** The latest attempt at each piece of work, kept on the device until the next pupil comes. */
import { ATTEMPT, LAST_DRILL } from "./kept.js";

/** @typedef {{link: string, isSetWork: boolean, since: number}} Kept */

/** Set work is never dropped to make room. */
const PRACTICE_SETS_KEPT = 10;

export class Attempts {
  #device;
  #tab;

  /** @param {import("../kit/page.js").Page} page */
  constructor({ device, tab }) {
    this.#device = device;
    this.#tab = tab;
  }

  /** @param {string} work */
  at(work) {
    return this.#kept(ATTEMPT + work)?.link;
  }

  /**
   * Whether this tab has shown an attempt before, so that whoever is here need not be asked if it is theirs.
   * @param {import("../engine/answers.js").DrillView} view
   */
  isThisTabs({ work, attempt }) {
    return this.#tab.get(ATTEMPT + work, 0) === attempt;
  }

  /**
   * Returns what the address should hold: the work alone, so that Back and a copied address give away no answers. Where
   * nothing can be stored, it has to hold those too.
   * @param {import("../engine/answers.js").DrillView} view
   */
  keep({ link, work, attempt, isSetWork }) {
    const name = ATTEMPT + work;
    this.#tab.set(name, attempt);
    this.#device.set(LAST_DRILL, work);
    this.#device.set(name, { link, isSetWork, since: this.#kept(name)?.since ?? Date.now() });
    const practice = this.#device.names(ATTEMPT).filter((each) => !this.#kept(each)?.isSetWork);
    practice.sort((one, other) => (this.#kept(other)?.since ?? 0) - (this.#kept(one)?.since ?? 0));
    for (const old of practice.slice(PRACTICE_SETS_KEPT)) if (old !== name) this.#device.remove(old);
    return this.#device.hasStored(name) ? work : link;
  }

  /** @param {string} name */
  #kept(name) {
    return this.#device.get(name, /** @type {Kept | null} */ (null));
  }
}
