/**
 * The teacher's work, results and class lists. Each is a code under a name of its own, and none is ever rewritten: a
 * change to a row is one more code. So two tabs cannot overwrite each other, and the engine makes the same tables of
 * them in any order.
 *
 * Codes with names in them are stored only in a browser that a teacher has called her own. Elsewhere they last as long
 * as the document, whichever of its pages is on show.
 */
const START = "register.1.";
const OWN = "teach.own.1";

/** The checksums of the codes that are in a saved file, with spaces between. */
const SAVED = "teach.saved.1";

/** @param {string} code ends in a checksum of eight digits, and END */
const checksumOf = (code) => code.slice(-11, -3);

/** A browser that has refused may agree later, once the site is in regular use. */
const askForPromise = () => navigator.storage?.persist?.().catch(() => {});

/** @typedef {{codes: string[], added: number[]}} Contents */

export class Register {
  #device;
  /** When each code that is not stored was added. @type {Map<string, number>} */
  #unstored = new Map();
  /** @type {Set<string>} */
  #named = new Set();
  /** @type {Set<string>} */
  #savedHere = new Set();
  #isTeacherHere = false;

  /** Chromium lets any page on a disk read what another has stored, so only a web site stores anything. */
  canStore = location.protocol.startsWith("http");

  /** Whether the browser has promised not to clear its storage by itself. */
  isPromised = false;

  /** @param {import("../kit/memory.js").Memory} device */
  constructor(device) {
    this.#device = device;
    addEventListener("beforeunload", (event) => {
      if (!this.#isAtRisk) return;
      event.preventDefault();
      // Chrome before 119 asks only if this is set.
      event.returnValue = true;
    });
  }

  get isOwn() {
    return this.canStore && this.#device.get(OWN, false);
  }

  /** Whether a teacher has said that she is here, or that the browser is hers. */
  get takesNames() {
    return this.isOwn || this.#isTeacherHere;
  }

  /** @returns {Contents} */
  get contents() {
    const all = new Map(this.#unstored);
    for (const code of this.stored) all.set(code, this.#device.get(START + code, 0));
    return { codes: [...all.keys()], added: [...all.values()] };
  }

  get stored() {
    return this.#device.names(START).map((name) => name.slice(START.length));
  }

  /** Whether the browser has refused to store something, as when it has no room. */
  get isFull() {
    return !this.#device.hasStored(START);
  }

  /** @param {boolean} isOwn whether the browser is the teacher's own, so that names may be stored */
  admit(isOwn) {
    this.#isTeacherHere = true;
    if (!isOwn || !this.canStore) return;
    this.#device.set(OWN, true);
    this.storeIfOwn();
    askForPromise();
  }

  /** Stores what has been waiting for the browser to be called her own, which she may have done in another tab. */
  storeIfOwn() {
    if (!this.isOwn) return;
    for (const [code, time] of this.#unstored) this.#device.set(START + code, time);
    this.#unstored.clear();
  }

  async learnOfPromise() {
    this.isPromised = (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
  }

  /**
   * Returns how many of the codes are new.
   * @param {string[]} codes
   * @param {{hasNames: boolean, time?: number}} options work that is added at one time is put in the order of its titles
   */
  add(codes, { hasNames, time = Date.now() }) {
    const fresh = [...new Set(codes)].filter((code) => !this.#unstored.has(code) && !this.#device.get(START + code, 0));
    const stores = hasNames ? this.isOwn : this.canStore;
    for (const code of fresh) {
      if (stores) this.#device.set(START + code, time);
      else this.#unstored.set(code, time);
    }
    if (hasNames) this.noteNames(fresh);
    if (hasNames && stores && fresh.length > 0) askForPromise();
    return fresh.length;
  }

  /** @param {string[]} codes those that the engine has found names in */
  noteNames(codes) {
    for (const code of codes) this.#named.add(code);
  }

  /** @param {string[]} codes */
  remove(codes) {
    for (const code of codes) {
      this.#device.remove(START + code);
      this.#unstored.delete(code);
    }
  }

  /** Forgets everything, even whose browser this is. */
  clear() {
    for (const start of [START, OWN, SAVED]) this.#device.removeAll(start);
    this.#savedHere.clear();
    this.endVisit();
  }

  /** Whether names are on show under Teach that were let in only until the page closes. */
  get hasPassingNames() {
    return [...this.#unstored.keys()].some((code) => this.#named.has(code));
  }

  /** Forgets what is not stored, and that a teacher was here. */
  endVisit() {
    this.#unstored.clear();
    this.#isTeacherHere = false;
  }

  /** @param {string[]} codes to take out of storage, and keep until the document closes */
  unstore(codes) {
    const dated = codes.map((code) => /** @type {const} */ ([code, this.#device.get(START + code, Date.now())]));
    this.remove(codes);
    for (const [code, time] of dated) this.#unstored.set(code, time);
  }

  /** @param {string[]} codes that are in a file now */
  noteSaved(codes) {
    for (const code of codes) this.#savedHere.add(checksumOf(code));
    if (this.isOwn) this.#device.set(SAVED, [...this.#saved].join(" "));
  }

  /** @param {string[]} codes */
  unsaved(codes) {
    const saved = this.#saved;
    return codes.filter((code) => !saved.has(checksumOf(code)));
  }

  /**
   * @param {() => void} hear told when another tab has changed it
   * @param {AbortSignal} signal
   */
  watch(hear, signal) {
    for (const start of [START, OWN, SAVED]) this.#device.watch(start, hear, signal);
  }

  get #saved() {
    return new Set([...this.#device.get(SAVED, "").split(" "), ...this.#savedHere]);
  }

  /** Set work that is stored is not worth a question, since each result brings its work back. */
  get #isAtRisk() {
    const stored = this.isFull
      ? this.stored
      : this.isPromised
        ? []
        : this.stored.filter((code) => this.#named.has(code));
    return this.unsaved([...this.#unstored.keys(), ...stored]).length > 0;
  }
}
