/** The heaps, and choosing pieces from them by click, touch or the arrow keys. */
import { button, letter, make, pause, wantsStillness } from "../kit/dom.js";
import { counted, say } from "../kit/words.js";
import { piecesOf, runsOf } from "./runs.js";

/** @typedef {import("../engine/answers.js").Position} Position */

/**
 * @typedef {object} BoardOptions
 * @property {(take: number[]) => void} onChoice told the pieces chosen from each heap, whenever they change
 * @property {(news: string) => void} onHand told when the visitor changes them here, and not by typing. The news is of a
 *   heap that had to be let go, or ""
 */

const LEAVING_MILLISECONDS = 800;
/** So many heaps, of a line each, fit a phone's screen together with their buttons. */
const FEW_HEAPS = 8;

export class Board {
  /** @type {Position} */
  #position = { heaps: [], most: [], rules: { maxTake: null, maxHeaps: 1, misere: false } };
  /** The heaps with pieces chosen, and how many, oldest choice first. @type {Map<number, number>} */
  #chosen = new Map();
  /** @type {{label: HTMLElement, pieces: HTMLElement, stepper: HTMLElement, amount: HTMLElement}[]} */
  #rows = [];
  #sizes = "";
  #open = false;
  #grouped = false;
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
    element.classList.add("heaps");
    // A browser's translator would take the heap A for a word.
    element.setAttribute("translate", "no");
  }

  get take() {
    return this.#position.heaps.map((_, heap) => this.#chosen.get(heap) ?? 0);
  }

  /** The heap that has the keyboard, or -1. */
  get focused() {
    return this.#rows.findIndex(({ pieces }) => pieces === document.activeElement);
  }

  /**
   * @param {Position} position
   * @param {object} how
   * @param {number[]} how.start the heaps at their fullest, which fix the layout for a whole game
   * @param {boolean} how.open whether pieces can be chosen
   * @param {boolean} how.grouped whether the pieces are ringed in their groups
   */
  show(position, { start, open, grouped }) {
    if (start.join() !== this.#sizes) this.#build(start);
    [this.#position, this.#open, this.#grouped] = [position, open, grouped];
    this.choose([]);
  }

  /** @param {number[]} take a legal move, or nothing */
  choose(take) {
    this.#chosen = new Map([...take.entries()].filter(([, amount]) => amount > 0));
    this.#paint();
  }

  /** @param {number} heap by default, the first that has pieces */
  focus(heap = Math.max(0, this.#position.heaps.findIndex(Boolean))) {
    this.#rows[heap]?.pieces.focus({ preventScroll: true });
  }

  /** @param {number[]} take */
  async animate(take) {
    if (wantsStillness()) return;
    take.forEach((amount, heap) =>
      piecesOf(runsOf(this.#position.heaps[heap], amount, this.#grouped)).forEach(({ chosen }, index) =>
        this.#rows[heap].pieces.children[index].classList.toggle("leaving", chosen),
      ),
    );
    await pause(LEAVING_MILLISECONDS);
  }

  /** @param {number[]} start */
  #build(start) {
    const largest = Math.max(7, ...start);
    const heaps = this.#element;
    const across = largest <= 25 ? largest : largest <= 50 ? 25 : 50;
    heaps.classList.toggle("dense", largest > 10);
    heaps.classList.toggle("few", largest <= 10 && start.length <= FEW_HEAPS);
    heaps.style.setProperty("--across", String(across));
    heaps.style.setProperty("--heaps", String(start.length));
    heaps.style.setProperty("--lines", String(Math.ceil(largest / across)));
    heaps.style.setProperty(
      "--across-narrow",
      String(largest <= 20 ? 10 : largest <= 60 ? 20 : largest <= 100 ? 25 : 40),
    );
    this.#sizes = start.join();
    this.#rows = start.map((size, heap) => this.#row(size, heap));
    heaps.replaceChildren(
      ...this.#rows.map(({ label, pieces, stepper }) => make("div", { class: "heap" }, label, pieces, stepper)),
    );
    this.#gauge.disconnect();
    const piece = heaps.querySelector(".pieces > *");
    if (piece) this.#gauge.observe(piece);
  }

  /**
   * @param {number} size
   * @param {number} heap
   */
  #row(size, heap) {
    const drawn = Array.from({ length: size }, () => make("span"));
    const pieces = make("div", { class: "pieces", role: "spinbutton", tabindex: 0, "aria-valuemin": 0 }, ...drawn);
    pieces.addEventListener("keydown", (event) => this.#key(heap, event));
    pieces.addEventListener("click", ({ target }) =>
      this.#tap(
        heap,
        drawn.findIndex((piece) => piece === target),
      ),
    );
    const name = { heap: letter(heap) };
    const [fewer, more] = [-1, 1].map((step) =>
      button(step > 0 ? "+" : "−", () => this.#set(heap, this.take[heap] + step), {
        tabindex: "-1",
        "aria-label": step > 0 ? say("Take one more from {heap}", name) : say("Take one fewer from {heap}", name),
      }),
    );
    const amount = make("span", { "aria-hidden": "true" });
    return {
      label: make("div", { class: "label", "aria-hidden": "true" }),
      pieces,
      amount,
      stepper: make("div", { class: "stepper", "data-repeats": "" }, fewer, amount, more),
    };
  }

  /**
   * A tap chooses a group, or else a piece and those after it. The same tap again lets them go.
   * @param {number} heap
   * @param {number} index
   */
  #tap(heap, index) {
    const [size, now] = [this.#position.heaps[heap], this.take[heap]];
    const piece = piecesOf(runsOf(size, now, this.#grouped))[index];
    if (!piece) return;
    const fromThere = Math.min(this.#position.most[heap], size - index);
    if (this.#grouped) this.#set(heap, piece.chosen ? now - piece.size : now + piece.size);
    else this.#set(heap, fromThere === now ? 0 : fromThere);
  }

  /**
   * @param {number} heap
   * @param {KeyboardEvent} event
   */
  #key(heap, event) {
    const now = this.take[heap];
    /** @type {Record<string, number>} */
    const amounts = {
      ArrowUp: now + 1,
      ArrowLeft: now + 1,
      ArrowDown: now - 1,
      ArrowRight: now - 1,
      Home: 0,
      End: Infinity,
      Escape: 0,
      Backspace: 0,
    };
    if (event.ctrlKey || event.metaKey || event.altKey || !(event.key in amounts)) return;
    this.#set(heap, amounts[event.key]);
    event.preventDefault();
  }

  /**
   * @param {number} heap
   * @param {number} wanted
   */
  #set(heap, wanted) {
    if (!this.#open) return;
    const amount = Math.min(wanted, this.#position.most[heap]);
    this.#chosen.delete(heap);
    if (amount > 0) this.#chosen.set(heap, amount);
    const { maxHeaps = 1 } = this.#position.rules;
    this.#options.onHand(this.#chosen.size > maxHeaps ? this.#dropOldest() : "");
    this.#paint();
  }

  /** Lets go of the heap that was chosen first, and returns the words for that. */
  #dropOldest() {
    const [oldest] = this.#chosen.keys();
    this.#chosen.delete(oldest);
    return counted(
      this.#chosen.size,
      "A move takes from only {count} heap, so {heap} is no longer chosen.",
      "A move takes from at most {count} heaps, so {heap} is no longer chosen.",
      { heap: letter(oldest) },
    );
  }

  #paint() {
    const { heaps, most } = this.#position;
    const take = this.take;
    this.#rows.forEach(({ label, pieces, amount }, heap) => {
      const size = heaps[heap];
      label.replaceChildren(make("b", {}, letter(heap)), String(size));
      amount.textContent = String(take[heap]);
      pieces.setAttribute("aria-label", say("Heap {heap}, {size} left", { heap: letter(heap), size }));
      pieces.setAttribute("aria-valuenow", String(take[heap]));
      pieces.setAttribute("aria-valuemax", String(most[heap]));
      pieces.setAttribute("aria-valuetext", say("take {amount}", { amount: take[heap] }));
      const places = piecesOf(runsOf(size, take[heap], this.#grouped));
      [...pieces.children].forEach((piece, index) => {
        const place = places[index];
        const within = this.#open && size - index <= most[heap];
        const state = place ? `piece${place.chosen ? " chosen" : ""}${within ? " within" : ""}` : "piece gone";
        if (piece.className !== state) piece.className = state;
        if (place?.ringed) piece.setAttribute("data-group", String(place.size));
        else piece.removeAttribute("data-group");
        piece.toggleAttribute("data-first", Boolean(place?.ringed) && place.at === 0);
        piece.toggleAttribute("data-last", Boolean(place?.ringed) && place.at === place.size - 1);
      });
    });
    this.#options.onChoice(take);
  }
}
