/** A heap whose pieces come off its end. The stylesheet makes a row of it, or a pile on a stair. */

import { letter, make } from "../kit/dom.js";
import { say } from "../kit/words.js";
import { choicesIn, isSame, numbersIn } from "./choices.js";
import { STEPS_FROM_THE_END, describe, heapLabel, ruleOf, spinbutton, stepped, stepper } from "./controls.js";
import { piecesOf, runsOf } from "./runs.js";

export class HeapRow {
  element;
  #heap;
  #hand;
  #pieces = spinbutton("pieces", STEPS_FROM_THE_END, (step) => this.#step(step));
  #label = make("div", { class: "label", "aria-hidden": "true" });
  #amount = make("span", { "aria-hidden": "true" });

  /**
   * @param {number} heap
   * @param {import("./controls.js").Hand} hand
   */
  constructor(heap, hand) {
    this.#heap = heap;
    this.#hand = hand;
    const { look, ruleText } = hand.sight().position.rows[heap];
    const name = { heap: letter(heap) };
    const buttons = stepper(
      [
        ["−", say("Take one fewer from {heap}", name)],
        ["+", say("Take one more from {heap}", name)],
      ],
      (step) => this.#step(step),
      this.#amount,
    );
    this.element = make(
      "div",
      { class: `heap with-${look}` },
      ...ruleOf(heap, ruleText),
      this.#label,
      this.#pieces,
      buttons,
    );
    this.element.style.setProperty("--stair", String(heap));
    if (ruleText) this.#pieces.setAttribute("aria-describedby", `rule-${heap}`);
    this.#pieces.addEventListener("click", ({ target }) =>
      this.#tap([...this.#pieces.children].findIndex((piece) => piece === target)),
    );
  }

  /** @param {number} heap */
  controlOf(heap) {
    return heap === this.#heap ? this.#pieces : undefined;
  }

  /** A stair can come to hold more than it started with. */
  lay() {
    const { heaps, rows } = this.#hand.sight().position;
    const places = Math.max(heaps[this.#heap], rows[this.#heap].size);
    while (this.#pieces.children.length < places) this.#pieces.append(make("span"));
  }

  paint() {
    const { position, chosen, open, grouped } = this.#hand.sight();
    const heap = this.#heap;
    const [size, most, amount] = [position.heaps[heap], position.most[heap], chosen.get(heap)?.amount ?? 0];
    this.#label.replaceChildren(make("b", {}, letter(heap)), String(size));
    this.#amount.textContent = String(amount);
    describe(this.#pieces, {
      label: heapLabel(heap, size),
      valuenow: amount,
      valuemax: most,
      valuetext: say("take {amount}", { amount }),
    });
    const numbered = new Set(
      position.rows[heap].look === "amounts" ? position.places[heap].takes.flatMap(numbersIn) : [],
    );
    const places = piecesOf(runsOf(size, amount, grouped));
    [...this.#pieces.children].forEach((piece, index) => {
      const place = places[index];
      const within = open && size - index <= most;
      const state = place ? `piece${place.chosen ? " chosen" : ""}${within ? " within" : ""}` : "piece gone";
      if (piece.className !== state) piece.className = state;
      if (place?.ringed) piece.setAttribute("data-group", String(place.size));
      else piece.removeAttribute("data-group");
      if (numbered.has(size - index)) piece.setAttribute("data-amount", String(size - index));
      else piece.removeAttribute("data-amount");
      piece.toggleAttribute("data-first", Boolean(place?.ringed) && place.at === 0);
      piece.toggleAttribute("data-last", Boolean(place?.ringed) && place.at === place.size - 1);
    });
  }

  /** @param {Map<number, import("./choices.js").Choice>} leaving */
  leave(leaving) {
    const { position, grouped } = this.#hand.sight();
    piecesOf(runsOf(position.heaps[this.#heap], leaving.get(this.#heap)?.amount ?? 0, grouped)).forEach(
      ({ chosen }, index) => this.#pieces.children[index].classList.toggle("leaving", chosen),
    );
  }

  /** @param {number} step */
  #step(step) {
    const { position, chosen } = this.#hand.sight();
    const choices = choicesIn(position, this.#heap);
    const present = choices.findIndex((choice) => isSame(choice, chosen.get(this.#heap)));
    this.#hand.choose(this.#heap, stepped(choices, present, step));
  }

  /**
   * A tap chooses a group, or else a piece and those after it, or as many of those as are allowed. The same tap again lets
   * them go.
   * @param {number} index
   */
  #tap(index) {
    const { position, chosen, grouped } = this.#hand.sight();
    const [size, now] = [position.heaps[this.#heap], chosen.get(this.#heap)?.amount ?? 0];
    const piece = piecesOf(runsOf(size, now, grouped))[index];
    if (!piece) return;
    const wanted = grouped ? now + (piece.chosen ? -piece.size : piece.size) : size - index;
    const choices = choicesIn(position, this.#heap);
    const choice = choices.filter(({ amount }) => amount <= wanted).at(-1) ?? choices[0];
    this.#hand.choose(this.#heap, wanted === 0 || choice?.amount === now ? undefined : choice);
  }
}
