/**
 * The address names the page, and holds that page's whole state as a link after the `#`. The tab remembers each page's
 * link too, so a page that is opened with no link goes on where it was.
 */
import { Refusal } from "../engine/refusal.js";
import { pageAddress, pageIn } from "../engine/site.js";
import { isRefusal } from "./lane.js";
import { say } from "./words.js";

const UNWRITTEN = "address.unwritten";
const RETRY_MILLISECONDS = 1000;

export class Address {
  #tab;
  #options;
  /** What the address should be. The browser's own can lag behind it. */
  #current;
  #retry = 0;
  #follower = () => {};

  /**
   * @param {import("./memory.js").Memory} tab
   * @param {{keepsHistory: boolean, onPage: () => void}} options onPage shows the page that the address now names
   */
  constructor(tab, options) {
    this.#tab = tab;
    this.#options = options;
    const { shown, meant } = tab.get(UNWRITTEN, { shown: "", meant: "" });
    this.#current = new URL(shown === location.href ? meant : location.href);
    addEventListener("popstate", (event) => this.#turn(event.state !== null));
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
   */
  replace(page, link = "") {
    this.#write(pageAddress(page, link, this.#current.search), false);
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

  /** @param {boolean} isOurEntry false for an address that the visitor has just typed or followed */
  #turn(isOurEntry) {
    const dialogs = [...document.querySelectorAll("dialog")].filter(({ open }) => open);
    for (const dialog of dialogs) dialog.close();
    // Back with a dialog open means "close it", so the page stays as it was.
    if (dialogs.length > 0 && isOurEntry) return this.#write(this.#current.href, true);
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
    clearTimeout(this.#retry);
    try {
      history[isStep && this.#options.keepsHistory ? "pushState" : "replaceState"]({}, "", address);
      this.#tab.remove(UNWRITTEN);
    } catch {
      // Safari throws after 100 changes in a short time. A reload before the next try still finds the state.
      this.#tab.set(UNWRITTEN, { shown: location.href, meant: address });
      this.#retry = setTimeout(() => this.#write(address, isStep), RETRY_MILLISECONDS);
    }
  }
}
