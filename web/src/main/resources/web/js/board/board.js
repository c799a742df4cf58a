/** The board: which parts draw a position, and what has been chosen on them so far. */

import { letter, pause, setNumbers, wantsStillness } from "../kit/dom.js";
import { counted, say } from "../kit/words.js";
import { chosenBy, moveOf, numbersIn } from "./choices.js";
import { HeapRow } from "./heap-row.js";
import { Queen } from "./queen.js";
import { SplitRow } from "./split-row.js";

/** @typedef {import("../engine/answers.js").Position} Position */
/** @typedef {import("../engine/answers.js").Move} Move */
/** @typedef {import("./controls.js").Sight} Sight */

/**
 * @typedef {object} BoardOptions
 * @property {(move: Move) => void} onChoice told what is chosen, whenever that changes
 * @property {(news: string) => void} onHand told when the visitor changes it here, and not by typing. The news is of a
 *   heap that had to be let go, or ""
 */

const LEAVING_MILLISECONDS = 800;

/** So many heaps, of a line each, fit a phone's screen together with their buttons. */
const FEW_HEAPS = 8;

/** @type {Position} */
const NO_BOARD = {
  heaps: [],
  most: [],
  rules: { misere: false },
  layout: "rows",
  rows: [],
  places: [],
  together: [],
  rulesText: "",
};

export class Board {
  /** @type {Sight} */
  #sight = { position: NO_BOARD, chosen: new Map(), open: false, grouped: false, safe: [] };
  /** @type {import("./controls.js").Part[]} */
  #parts = [];
  #element;
  #options;
  /** Tells the stylesheet how wide a piece has come out, for the number on it. Older browsers have no container units. */
  #gauge = new ResizeObserver(([{ contentRect }]) =>
    this.#element.style.setProperty("--piece-width", `${contentRect.width}px`),
  );

  /**
   * @param {HTMLElement} element is filled with the heaps
   * @param {BoardOptions} options
   */
  constructor(element, options) {
    this.#element = element;
    this.#options = options;
    // A browser's translator would take the heap A for a word.
    element.setAttribute("translate", "no");
  }

  get move() {
    return moveOf(this.#sight.position, this.#sight.chosen);
  }

  /** The heap that has the keyboard, or -1. */
  get focused() {
    return this.#sight.position.heaps.findIndex((_, heap) => this.#controlOf(heap) === document.activeElement);
  }

  /** Whether the keyboard is on anything that chooses pieces. */
  get hasKeyboard() {
    return (
      this.#element.contains(document.activeElement) && document.activeElement?.getAttribute("role") === "spinbutton"
    );
  }

  /**
   * @param {Position} position
   * @param {Pick<Sight, "open" | "grouped" | "safe">} how
   */
  show(position, how) {
    const [before, focused] = [this.#sight.position, this.focused];
    this.#sight = { position, chosen: new Map(), ...how };
    /** @param {Position} position */
    const frameOf = ({ layout, rows }) => JSON.stringify([layout, rows]);
    const isNew = frameOf(position) !== frameOf(before);
    if (isNew) this.#build(position);
    for (const part of this.#parts) part.lay();
    // A row that a move has split is drawn afresh, which loses the keyboard.
    if (!isNew && focused >= 0) this.focus(focused);
    if (isNew) this.#watchPieceWidth();
    this.#paint();
  }

  /** @param {Move | null} move a legal one, or nothing */
  choose(move) {
    this.#sight.chosen = move ? chosenBy(this.#sight.position, move) : new Map();
    this.#paint();
  }

  /** @param {number} heap */
  hasMoves(heap) {
    const { takes = [], cuts = [] } = this.#sight.position.places[heap] ?? {};
    return takes.length + cuts.length > 0;
  }

  /** @param {number} heap by default, the first that has a move */
  focus(
    heap = Math.max(
      0,
      this.#sight.position.heaps.findIndex((_, each) => this.hasMoves(each)),
    ),
  ) {
    this.#controlOf(heap)?.focus({ preventScroll: true });
  }

  /** @param {Move} move */
  async animate(move) {
    if (wantsStillness()) return;
    for (const part of this.#parts) part.leave(chosenBy(this.#sight.position, move));
    await pause(LEAVING_MILLISECONDS);
  }

  /** @param {number} heap */
  #controlOf(heap) {
    return this.#parts[this.#sight.position.places[heap]?.row]?.controlOf(heap);
  }

  /** @param {Position} position */
  #build({ layout, rows }) {
    const sizes = rows.map(({ size }) => size);
    const largest = Math.max(7, ...sizes);
    const pieces = sizes.reduce((sum, size) => sum + size);
    const heaps = this.#element;
    const across = largest <= 25 ? largest : largest <= 50 ? 25 : 50;
    const narrow = largest <= 20 ? 10 : largest <= 60 ? 20 : largest <= 100 ? 25 : 40;
    heaps.className = `heaps ${layout}`;
    heaps.classList.toggle("dense", largest > 10 && layout !== "stairs");
    heaps.classList.toggle("few", layout === "stairs" || (largest <= 10 && rows.length <= FEW_HEAPS));
    const measures = {
      across,
      heaps: rows.length,
      lines: Math.ceil(largest / across),
      "across-narrow": narrow,
      // On a phone, a row that splits stays in one line for as long as it can, and numbered pieces stay large enough to read.
      "across-rows": largest <= 42 ? Math.min(14, largest) : narrow,
      "across-numbered": largest <= 60 ? 10 : narrow,
      // All the pieces may come to lie on one stair, in a pile about as wide as it is high. Past four stairs, each is narrower.
      "across-pile": Math.max(2, Math.round(Math.sqrt(Math.max(9, pieces)) * Math.min(1, 4 / rows.length))),
    };
    setNumbers(heaps, measures);
    /** @type {import("./controls.js").Hand} */
    const hand = {
      sight: () => this.#sight,
      choose: (heap, choice) => this.#byHand(() => this.#add(heap, choice)),
      chooseAll: (take) =>
        this.#byHand(() => {
          this.#sight.chosen = chosenBy(this.#sight.position, { take, cut: null });
          return "";
        }),
    };
    this.#parts = [
      ...rows.map(({ look }, row) =>
        look === "pins" || look === "splits" ? new SplitRow(row, hand) : new HeapRow(row, hand),
      ),
      ...(layout === "queen" ? [new Queen(hand)] : []),
    ];
    heaps.replaceChildren(...this.#parts.map(({ element }) => element));
  }

  #watchPieceWidth() {
    this.#gauge.disconnect();
    const piece = this.#element.querySelector(".pieces > *");
    if (piece) this.#gauge.observe(piece);
  }

  /** @param {() => string} change returns its news */
  #byHand(change) {
    if (!this.#sight.open) return;
    this.#options.onHand(change());
    this.#paint();
  }

  /**
   * Makes a choice in one heap. If the heaps that are then chosen make no move, it lets go of the one that was chosen
   * first, and returns the words for that.
   * @param {number} heap
   * @param {import("./choices.js").Choice} [choice]
   */
  #add(heap, choice) {
    const { chosen, position } = this.#sight;
    chosen.delete(heap);
    if (choice) chosen.set(heap, choice);
    const [first, ...others] = this.move.take;
    const isTogether =
      others.every((amount) => amount === first) && position.together.flatMap(numbersIn).includes(first);
    if (chosen.size <= (position.rules.maxHeaps ?? 1) || isTogether) return "";
    const [oldest] = chosen.keys();
    chosen.delete(oldest);
    const name = { heap: letter(oldest) };
    if (position.together.length > 0)
      return say("A move from both heaps takes the same from each, so {heap} is no longer chosen.", name);
    return counted(
      chosen.size,
      "A move takes from only {count} heap, so {heap} is no longer chosen.",
      "A move takes from at most {count} heaps, so {heap} is no longer chosen.",
      name,
    );
  }

  #paint() {
    for (const part of this.#parts) part.paint();
    this.#options.onChoice(this.move);
  }
}
