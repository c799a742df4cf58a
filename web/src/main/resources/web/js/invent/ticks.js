/** The boxes that say what a move may take and leave. A row is one digit of an octal code, and its boxes are that digit's bits. */

import { byId, make } from "../kit/dom.js";
import { say } from "../kit/words.js";

/** Enough for the best-known games. One more row comes whenever the last is ticked, up to the most that the engine shows. */
const FEWEST_ROWS = 5;
const MOST_ROWS = 25;

export class Ticks {
  /** @type {HTMLInputElement[][]} */
  #rows = [];

  /** @param {(digits: number[]) => void} onChange */
  constructor(onChange) {
    byId("ticks").addEventListener("change", () => {
      const digits = this.#rows.map((boxes) =>
        boxes.reduce((digit, box) => digit + (box.checked ? Number(box.value) : 0), 0),
      );
      this.#fill(digits);
      onChange(digits);
    });
    this.show([]);
  }

  /** @param {number[]} digits one for each amount from 0, of a game that came from elsewhere */
  show(digits) {
    this.#rows = [];
    byId("ticks").replaceChildren();
    this.#fill(digits);
  }

  /**
   * Rows are not taken away, so that nothing moves under a finger.
   * @param {number[]} digits
   */
  #fill(digits) {
    const used = digits.map(Boolean).lastIndexOf(true) + 1;
    while (this.#rows.length < Math.min(MOST_ROWS, Math.max(FEWEST_ROWS, used + 1))) this.#addRow(this.#rows.length);
    this.#rows.forEach((boxes, amount) =>
      boxes.forEach((box) => (box.checked = (digits[amount] & Number(box.value)) > 0)),
    );
  }

  /** @param {number} amount */
  #addRow(amount) {
    const names = [
      say("Take {amount} and leave nothing", { amount }),
      say("Take {amount} and leave one heap", { amount }),
      say("Take {amount} and leave two heaps", { amount }),
    ];
    // Taking nothing is a move only if it splits.
    const boxes = names.map((name, bit) =>
      amount === 0 && bit < 2
        ? null
        : make("input", { type: "checkbox", id: `tick-${amount}-${bit}`, value: 2 ** bit, "aria-label": name }),
    );
    this.#rows.push(boxes.filter((box) => box !== null));
    const cells = boxes.map((box) => make("td", {}, ...(box ? [make("label", {}, box)] : [])));
    byId("ticks").append(make("tr", {}, make("th", { scope: "row" }, String(amount)), ...cells));
  }
}
