/** Values that outlast a reload. Where the browser forbids storage, or has no room, they last until then. */
const PREFIX = "nimscope.";

export class Memory {
  #storage;
  /** @type {Map<string, unknown>} */
  #unstored = new Map();

  /** @param {() => Storage} storage a function, because merely naming forbidden storage throws */
  constructor(storage) {
    this.#storage = storage;
  }

  /**
   * @template T
   * @param {string} name
   * @param {T} otherwise
   * @returns {T}
   */
  get(name, otherwise) {
    if (this.#unstored.has(name)) return /** @type {T} */ (this.#unstored.get(name)) ?? otherwise;
    return this.#withStorage((storage) => JSON.parse(storage.getItem(PREFIX + name) ?? "null")) ?? otherwise;
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  set(name, value) {
    this.#unstored.set(name, value);
    this.#withStorage((storage) => {
      storage.setItem(PREFIX + name, JSON.stringify(value));
      this.#unstored.delete(name);
    });
  }

  /**
   * Whether all that was set under names with this start will outlast the page.
   * @param {string} start
   */
  hasStored(start) {
    return ![...this.#unstored.keys()].some((name) => name.startsWith(start));
  }

  /** @param {string} start */
  names(start) {
    const stored = this.#withStorage((storage) => Object.keys(storage)) ?? [];
    const names = stored.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    return [...new Set([...names, ...this.#unstored.keys()])].filter((name) => name.startsWith(start));
  }

  /** @param {string} name */
  remove(name) {
    this.#unstored.delete(name);
    this.#withStorage((storage) => storage.removeItem(PREFIX + name));
  }

  /** @param {string} start */
  removeAll(start) {
    for (const name of this.names(start)) this.remove(name);
  }

  /**
   * Tells of the changes that other tabs make.
   * @param {string} start
   * @param {(name: string, isRemoved: boolean) => void} hear
   * @param {AbortSignal} signal
   */
  watch(start, hear, signal) {
    /** @param {StorageEvent} event */
    const listener = ({ key, newValue }) =>
      key?.startsWith(PREFIX + start) && hear(key.slice(PREFIX.length), !newValue);
    addEventListener("storage", listener, { signal });
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   */
  #withStorage(use) {
    try {
      return use(this.#storage());
    } catch {
      return undefined;
    }
  }
}
