/**
 * A move being typed. The keys are only gathered here and shown. The engine reads them, as it does at the terminal, so a
 * move is played as it was typed or else refused.
 */
import { byId, letter, write } from "../kit/dom.js";
import { say } from "../kit/words.js";

/** After this long a pause, a letter begins a new move even if the last was begun too early. */
const PAUSE_MILLISECONDS = 1000;

/**
 * @typedef {object} TypingOptions
 * @property {() => "open" | "waiting" | "none"} turn whether a move can be made now, soon, or not at all
 * @property {(text: string) => void} onChange
 * @property {(text: string) => void} onEnter given "" if nothing is typed and a heap has the keyboard
 * @property {AbortSignal} signal
 */

export class Typing {
  #board;
  #options;
  #text = "";
  /** When the last key of a move that was begun too early was struck. Its other keys must not pass for a move. */
  #tooEarlyAt = 0;

  /**
   * @param {import("./board.js").Board} board
   * @param {TypingOptions} options
   */
  constructor(board, options) {
    this.#board = board;
    this.#options = options;
    document.addEventListener("keydown", (event) => this.#key(event), { capture: true, signal: options.signal });
  }

  get text() {
    return this.#text;
  }

  clear() {
    this.#tooEarlyAt = 0;
    this.#show("");
  }

  /** The board has changed, so what was half typed was meant for another. */
  interrupt() {
    if (this.#text) this.#tooEarlyAt = performance.now();
    this.#show("");
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    // An input method sends full-width letters.
    const key = event.key.normalize("NFKC");
    const focused = document.activeElement;
    const isElsewhere = focused?.closest("input, textarea, select:not([data-passes-letters])");
    if (isElsewhere || document.querySelector("dialog[open]") || !byId("heaps").offsetParent) return;
    if (event.ctrlKey || event.metaKey || event.altKey || this.#options.turn() === "none") return;
    const isUnderWay = this.#text !== "" || this.#tooEarlyAt > 0;
    if (key === "Enter" && (isUnderWay || this.#board.hasKeyboard)) this.#enter();
    else if (key === "Escape" && isUnderWay) this.#retype("");
    else if (key === "Backspace" && isUnderWay) this.#retype(this.#text.slice(0, -1));
    else if (/^[\p{L}\d#]$/u.test(key) || (key.length === 1 && isUnderWay)) this.#type(key);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {string} key */
  #type(key) {
    const isLetter = /\p{L}/u.test(key);
    const beginsAnew = isLetter && performance.now() - this.#tooEarlyAt > PAUSE_MILLISECONDS;
    if (this.#options.turn() === "waiting" || (this.#tooEarlyAt > 0 && !beginsAnew)) {
      this.#tooEarlyAt = performance.now();
      return this.#objectToEarlyKeys();
    }
    // A number by itself is for the heap that has the keyboard. Past Z, a heap's own number must be kept apart from it.
    const heap =
      !this.#text && /\d/.test(key) && this.#board.focused >= 0
        ? letter(this.#board.focused).replace(/\d$/, "$&:")
        : "";
    if (isLetter) this.#board.focus(key.toUpperCase().charCodeAt(0) - "A".charCodeAt(0));
    this.#retype(this.#text + heap + key.toUpperCase());
  }

  #enter() {
    const [text, wasEarly] = [this.#text, this.#tooEarlyAt > 0];
    this.clear();
    if (wasEarly) this.#objectToEarlyKeys();
    else this.#options.onEnter(text);
  }

  #objectToEarlyKeys() {
    write("objection", say("That was begun before your turn, so it is not played. Type it again."));
  }

  /** @param {string} text */
  #retype(text) {
    this.clear();
    this.#show(text);
    this.#options.onChange(text);
  }

  /** @param {string} text */
  #show(text) {
    this.#text = text;
    write("typed", text);
  }
}
