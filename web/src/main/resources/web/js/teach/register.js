/**
 * The teacher's work and its results, kept on the device. Each is a code under a name of its own, and none is ever
 * rewritten: a change to a row is one more code. So two tabs cannot overwrite each other, and the engine makes the same
 * table of them in any order.
 */
const START = "register.1.";

export class Register {
  #device;

  /** @param {import("../kit/memory.js").Memory} device */
  constructor(device) {
    this.#device = device;
  }

  /** The newest come first. */
  get codes() {
    const dated = this.#device.names(START).map((name) => ({ name, added: this.#device.get(name, 0) }));
    return dated.sort((one, other) => other.added - one.added).map(({ name }) => name.slice(START.length));
  }

  /** Whether all of it will still be here another day. */
  get isKept() {
    return this.#device.hasStored(START);
  }

  /**
   * Returns how many of the codes are new.
   * @param {string[]} codes
   */
  add(codes) {
    const fresh = [...new Set(codes)].filter((code) => !this.#device.get(START + code, 0));
    for (const code of fresh) this.#device.set(START + code, Date.now());
    // Without this, a browser that is short of room may drop a site's storage unasked.
    if (fresh.length > 0) navigator.storage?.persist?.().catch(() => {});
    return fresh.length;
  }

  /** @param {string[]} codes */
  remove(codes) {
    for (const code of codes) this.#device.remove(START + code);
  }

  /**
   * @param {() => void} hear told when another tab has changed it
   * @param {AbortSignal} signal
   */
  watch(hear, signal) {
    this.#device.watch(START, hear, signal);
  }
}
