/**
 * Beside two heaps: the way to take the same from both, and the queen whose square is their two sizes. Her board is for the
 * eye and the finger. The keyboard and a screen reader have every move in the heaps.
 */

import { letter, make, setNumbers } from "../kit/dom.js";
import { say } from "../kit/words.js";
import { choicesIn, numbersIn } from "./choices.js";
import { STEPS_FROM_THE_END, describe, spinbutton, stepped, stepper } from "./controls.js";

/**
 * @param {string} look
 * @param {number[]} square
 */
function marker(look, square) {
  return place(make("i", { class: look }), square);
}

/**
 * @param {HTMLElement} element
 * @param {number[]} square
 */
function place(element, [x, y]) {
  setNumbers(element, { x, y });
  return element;
}

export class Queen {
  element;
  #hand;
  #both = spinbutton("both", STEPS_FROM_THE_END, (step) => this.#step(step));
  #amount = make("span", { "aria-hidden": "true" });
  #squares = make("div", { class: "chessboard" });
  #marks = make("div");
  #queen = make("i", { class: "her-majesty" });
  #target = make("i", { class: "target" });

  /** @param {import("./controls.js").Hand} hand */
  constructor(hand) {
    this.#hand = hand;
    const [files, ranks] = hand.sight().position.rows.map(({ size }) => size + 1);
    const buttons = stepper(
      [
        ["−", say("Take one fewer from both")],
        ["+", say("Take one more from both")],
      ],
      (step) => this.#step(step),
      this.#amount,
    );
    this.#both.append(make("span", { translate: "yes" }, say("The same from both")));
    this.#squares.append(this.#marks, this.#target, this.#queen);
    this.#squares.addEventListener("click", ({ clientX, clientY }) => {
      const box = this.#squares.getBoundingClientRect();
      this.#tap(((clientX - box.left) / box.width) * files, ((box.bottom - clientY) / box.height) * ranks);
    });
    const axes = ["across", "up"].map((way, heap) => make("p", { class: `axis ${way}` }, `${letter(heap)} →`));
    const board = make("div", { class: "queens-board", "aria-hidden": "true" }, axes[1], this.#squares, axes[0]);
    setNumbers(board, { files, ranks });
    this.element = make(
      "div",
      { class: "queens-part" },
      make("div", { class: "heap together" }, this.#both, buttons),
      board,
    );
  }

  controlOf() {
    return undefined;
  }

  /** Each legal move, as its two amounts. */
  get #takes() {
    const { position } = this.#hand.sight();
    return [
      ...choicesIn(position, 0).map(({ amount }) => [amount, 0]),
      ...choicesIn(position, 1).map(({ amount }) => [0, amount]),
      ...position.together.flatMap(numbersIn).map((amount) => [amount, amount]),
    ];
  }

  /** @param {number[]} take */
  #squareAfter(take) {
    return this.#hand.sight().position.heaps.map((size, heap) => size - take[heap]);
  }

  #take(chosen = this.#hand.sight().chosen) {
    return [0, 1].map((heap) => chosen.get(heap)?.amount ?? 0);
  }

  lay() {
    const { position, open, safe } = this.#hand.sight();
    const onTheBoard = safe.filter((square) => square.every((size, heap) => size <= position.rows[heap].size));
    this.#marks.replaceChildren(
      ...onTheBoard.map((square) => marker("safe", square)),
      ...(open ? this.#takes : []).map((take) => marker("in-reach", this.#squareAfter(take))),
    );
    place(this.#queen, position.heaps);
  }

  paint() {
    const take = this.#take();
    const amount = Math.min(...take);
    const most = this.#hand.sight().position.together.at(-1)?.[1] ?? 0;
    this.#amount.textContent = String(amount);
    describe(this.#both, {
      label: say("The same from both"),
      valuenow: amount,
      valuemax: most,
      valuetext: say("take {amount}", { amount }),
    });
    place(this.#target, this.#squareAfter(take)).hidden = !take.some(Boolean);
  }

  /** @param {Map<number, import("./choices.js").Choice>} leaving */
  leave(leaving) {
    place(this.#queen, this.#squareAfter(this.#take(leaving)));
  }

  /** @param {number} step */
  #step(step) {
    const amounts = this.#hand.sight().position.together.flatMap(numbersIn);
    const amount = stepped(amounts, amounts.indexOf(Math.min(...this.#take())), step) ?? 0;
    this.#hand.chooseAll([amount, amount]);
  }

  /**
   * Chooses the nearest square that she can reach, since on a large board a finger covers several. Her own lets go.
   * @param {number} x in squares from the left edge
   * @param {number} y from the bottom
   */
  #tap(x, y) {
    /** @param {number[]} take */
    const distance = (take) => {
      const [across, up] = this.#squareAfter(take);
      return Math.hypot(across + 0.5 - x, up + 0.5 - y);
    };
    const [nearest] = [[0, 0], ...this.#takes].sort((one, other) => distance(one) - distance(other));
    this.#hand.chooseAll(nearest.join() === this.#take().join() ? [0, 0] : nearest);
  }
}
