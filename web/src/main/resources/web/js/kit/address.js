/**
 * The address names the page, and holds that page's whole state as a link after the `#`. The tab remembers each page's
 * link too, so a page that is opened with no link goes on where it was.
 */
import { Refusal } from "../engine/refusal.js";
import { pageAddress, pageIn } from "../engine/site.js";
import { isRefusal } from "./lane.js";
import { say } from "./words.js";

const UNWRITTEN = "address.unwritten";
/** Counts the pupils at this tab. Each entry of its history has the count that it was made under. */
const VISITOR = "address.visitor";
const RETRY_MILLISECONDS = 1000;

/** A page, the link after the `#`, and the options after the `?`. @typedef {{page: string, link: string, query: string}} Place */

/** @type {(address: URL) => Place} */
const placeIn = (address) => ({ page: pageIn(address), link: address.hash.slice(1), query: address.search });

export class Address {
  #tab;
  #options;
  /** What the address should be. The browser's own can lag behind it. */
  #current;
  #retry = 0;
  #follower = () => {};

  /**
   * @param {import("./memory.js").Memory} tab
   * @param {{kiosk: import("./kiosk.js").Kiosk, onPage: () => void}} options onPage shows the page that the address now
   *   names
   */
  constructor(tab, options) {
    this.#tab = tab;
    this.#options = options;
    const { shown, meant } = tab.get(UNWRITTEN, { shown: "", meant: "" });
    this.#current = new URL(shown === location.href ? meant : location.href);
    if (this.#isAnothers(history.state)) this.#current.hash = "";
  }

  /** Shows the first page, and from then on follows the browser. Each entry that these pages have written has a state. */
  start() {
    const { kiosk, onPage } = this.#options;
    const here = () => placeIn(new URL(location.href));
    addEventListener("popstate", ({ state }) => kiosk.arrive(here(), state === null) || this.#turn(state));
    // Back can wake this document as it was left, from the browser's back/forward cache.
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted && !kiosk.arrive(here(), false) && this.#isAnothers(history.state)) this.replace(this.page);
    });
    const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (!kiosk.arrive(here(), history.state === null && load?.type !== "back_forward")) onPage();
  }

  get page() {
    return pageIn(this.#current);
  }

  get link() {
    return this.#current.hash.slice(1);
  }

  /**
   * @param {string} page
   * @param {string} [link]
   */
  go(page, link = "") {
    this.#write(pageAddress(page, link, this.#current.search), true);
    this.#options.onPage();
  }

  /**
   * Goes to a page, and leaves no way back to this one.
   * @param {string} page
   * @param {string} [link]
   * @param {string} [query]
   */
  replace(page, link = "", query = this.#current.search) {
    this.#write(pageAddress(page, link, query), false);
    this.#options.onPage();
  }

  /**
   * @param {string} link
   * @param {boolean} isStep whether Back should return to the address before
   */
  remember(link, isStep) {
    this.#tab.set(`${this.page}.address`, link);
    const address = new URL(`#${link}`, this.#current).href;
    if (address !== this.#current.href || history.state === null) this.#write(address, isStep && link !== this.link);
  }

  /**
   * Shows the state in the address, now and whenever Back or Forward changes it. A damaged link is replaced in the
   * history, so that Back does not run into it again.
   * @param {import("./lane.js").Lane} lane
   * @param {(link: string, task: import("./lane.js").Task) => Promise<unknown>} show given "" for a fresh start; it
   *   calls `remember` once the link has opened
   */
  follow(lane, show) {
    this.#follower = () =>
      lane.run(async (task) => {
        const last = this.#tab.get(`${this.page}.address`, "");
        const link = this.link || last;
        try {
          await show(link, task);
        } catch (error) {
          if (!isRefusal(error) || !link) throw error;
          await show(link === last ? "" : last, task);
          throw new Refusal(say("that link cannot be opened: {reason}", { reason: error.message }));
        }
      });
    this.#follower();
  }

  /** A page cannot clear the tab's history. From now on, Back and Forward stay out of all that is in it. */
  closeHistory() {
    this.#tab.set(VISITOR, this.#tab.get(VISITOR, 0) + 1);
    for (const name of this.#tab.names("")) if (name.endsWith(".address")) this.#tab.remove(name);
  }

  /** @param {{visitor?: number} | null} state */
  #isAnothers(state) {
    return state !== null && (state.visitor ?? 0) < this.#tab.get(VISITOR, 0);
  }

  /** @param {{visitor?: number} | null} state null for an address that the visitor has just typed or followed */
  #turn(state) {
    const dialogs = [...document.querySelectorAll("dialog")].filter(({ open }) => open);
    for (const dialog of dialogs) dialog.close();
    // Back with a dialog open means "close it", so the page stays as it was.
    if (dialogs.length > 0 && state !== null) return this.#write(this.#current.href, true);
    if (this.#isAnothers(state)) return this.#write(this.#current.href, false);
    const before = this.page;
    clearTimeout(this.#retry);
    this.#tab.remove(UNWRITTEN);
    this.#current = new URL(location.href);
    if (this.page === before) this.#follower();
    else this.#options.onPage();
  }

  /**
   * @param {string} address
   * @param {boolean} isStep
   */
  #write(address, isStep) {
    this.#current = new URL(address);
    const { kiosk } = this.#options;
    kiosk.note(placeIn(this.#current));
    clearTimeout(this.#retry);
    try {
      history[isStep && !kiosk.isOn ? "pushState" : "replaceState"](
        { visitor: this.#tab.get(VISITOR, 0) },
        "",
        address,
      );
      this.#tab.remove(UNWRITTEN);
    } catch {
      // Safari throws after 100 changes in a short time. A reload before the next try still finds the state.
      this.#tab.set(UNWRITTEN, { shown: location.href, meant: address });
      this.#retry = setTimeout(() => this.#write(address, isStep), RETRY_MILLISECONDS);
    }
  }
}
