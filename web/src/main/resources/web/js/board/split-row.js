/** A row that moves can split: pins that fall anywhere, or pieces that are cut apart. Its heaps stay side by side. */

import { letter, make } from "../kit/dom.js";
import { say } from "../kit/words.js";
import { choicesIn, holds, isSame } from "./choices.js";
import { STEPS, describe, heapLabel, ruleOf, spinbutton, stepped, stepper } from "./controls.js";

/** @typedef {import("./choices.js").Choice} Choice */

const STEPS_ALONG = { ...STEPS, ArrowLeft: -1, ArrowRight: 1 };

/**
 * @param {Choice | undefined} choice
 * @param {number} size
 */
function choiceText(choice, size) {
  if (!choice) return say("take {amount}", { amount: 0 });
  const { amount, before } = choice;
  const blanks = { amount, before, after: size - before - amount };
  return amount
    ? say("take {amount}, with {before} to the left and {after} to the right", blanks)
    : say("split into {before} and {after}", blanks);
}

/**
 * Returns what a tap on a pin leaves chosen. A neighbour joins those that are chosen, and a chosen pin stands up again,
 * if the pins that would then be chosen make a move. Otherwise the tap starts afresh, with the least that takes that pin.
 * @param {Choice[]} choices
 * @param {Choice | undefined} now
 * @param {number} pin
 */
function afterTap(choices, now, pin) {
  if (now?.amount) {
    const [first, last] = [now.before, now.before + now.amount - 1];
    /** @type {(from: number, to: number) => Choice | undefined} */
    const run = (from, to) =>
      choices.find((choice) => from <= to && isSame(choice, { before: from, amount: to - from + 1 }));
    if (holds(now, pin)) return pin === first ? run(first + 1, last) : pin === last ? run(first, last - 1) : undefined;
    const joined = pin === first - 1 ? run(pin, last) : pin === last + 1 ? run(first, pin) : undefined;
    if (joined) return joined;
  }
  const taking = choices.filter((choice) => holds(choice, pin));
  const least = taking.filter(({ amount }) => amount === taking[0].amount);
  // As nearly around the pin as can be.
  return least[Math.floor(least.length / 2)];
}

export class SplitRow {
  element;
  #row;
  #hand;
  #line = make("div", { class: "line", "data-repeats": "" });
  /** From left to right. @type {Map<number, HTMLElement>} */
  #heaps = new Map();
  /** A move changes one row, and the others may have thousands of pieces. */
  #drawn = "";

  /**
   * @param {number} row
   * @param {import("./controls.js").Hand} hand
   */
  constructor(row, hand) {
    this.#row = row;
    this.#hand = hand;
    const { look, ruleText } = hand.sight().position.rows[row];
    const name = { number: row + 1 };
    const buttons = stepper(
      [
        ["‹", say("Previous move in row {number}", name)],
        ["›", say("Next move in row {number}", name)],
      ],
      (step) => this.#step([...this.#heaps.keys()], step),
    );
    this.element = make("div", { class: `heap split-row ${look}` }, ...ruleOf(row, ruleText), this.#line, buttons);
  }

  /** @param {number} heap */
  controlOf(heap) {
    return this.#heaps.get(heap);
  }

  lay() {
    const { heaps, places, rows } = this.#hand.sight().position;
    const own = [...places.keys()].filter((heap) => places[heap].row === this.#row && heaps[heap] > 0);
    own.sort((one, other) => places[one].offset - places[other].offset);
    const wanted = JSON.stringify(own.map((heap) => [heap, heaps[heap], places[heap]]));
    if (wanted === this.#drawn) return;
    this.#drawn = wanted;
    this.#heaps = new Map(own.map((heap) => [heap, this.#draw(heap)]));
    this.#line.replaceChildren();
    let filled = 0;
    /** @param {number} offset */
    const leaveGapUpTo = (offset) =>
      this.#line.append(...Array.from({ length: offset - filled }, () => make("span", { class: "piece gone" })));
    for (const [heap, element] of this.#heaps) {
      leaveGapUpTo(places[heap].offset);
      this.#line.append(element);
      filled = places[heap].offset + heaps[heap];
    }
    leaveGapUpTo(rows[this.#row].size);
  }

  /** @param {number} heap */
  #draw(heap) {
    const { position } = this.#hand.sight();
    const size = position.heaps[heap];
    const choices = choicesIn(position, heap);
    const { look, ruleText } = position.rows[this.#row];
    const control = spinbutton("run", STEPS_ALONG, (step, key) =>
      ["ArrowUp", "ArrowDown"].includes(key) ? this.#changeAmount(heap, step) : this.#step([heap], step),
    );
    control.classList.toggle("stuck", choices.length === 0);
    control.classList.toggle(
      "only-cuts",
      choices.every(({ amount }) => amount === 0),
    );
    if (ruleText) control.setAttribute("aria-describedby", `rule-${this.#row}`);
    const cuts = new Map(choices.filter(({ amount }) => amount === 0).map((choice) => [choice.before, choice]));
    // Once made, the room for the cuts stays, so that the board does not shrink under the finger.
    if (cuts.size > 0 || look === "splits") this.#line.classList.add("with-cuts");
    for (let index = 0; index < size; index++) {
      const piece = make("span", { class: "piece", "data-toggles": "" });
      if (index === 0)
        piece.append(
          make(
            "span",
            { class: letter(heap).length > size ? "tag tight" : "tag" },
            make("b", {}, letter(heap)),
            size > 1 ? ` ${size}` : "",
          ),
        );
      if (cuts.has(index)) piece.append(make("i", { class: "cut", "data-toggles": "" }));
      piece.addEventListener("click", ({ target }) => {
        const now = this.#hand.sight().chosen.get(heap);
        const isCut = target instanceof Element && target.matches(".cut");
        const whole = isCut ? cuts.get(index) : choices.find(({ amount, before }) => amount > 0 && before === index);
        if (look === "pins" && !isCut) this.#hand.choose(heap, afterTap(choices, now, index));
        else if (whole) this.#hand.choose(heap, isSame(whole, now) ? undefined : whole);
      });
      control.append(piece);
    }
    return control;
  }

  paint() {
    const { position, chosen, open } = this.#hand.sight();
    this.#line.classList.toggle("open", open);
    for (const [heap, control] of this.#heaps) {
      const [size, choice] = [position.heaps[heap], chosen.get(heap)];
      describe(control, {
        label: heapLabel(heap, size),
        valuenow: choice?.amount ?? 0,
        valuemax: position.most[heap],
        valuetext: choiceText(choice, size),
      });
    }
    this.#mark(chosen, "chosen");
  }

  /** @param {Map<number, Choice>} leaving */
  leave(leaving) {
    this.#mark(leaving, "leaving");
  }

  /**
   * @param {Map<number, Choice>} chosen
   * @param {"chosen" | "leaving"} look the class for the pieces that are taken
   */
  #mark(chosen, look) {
    for (const [heap, control] of this.#heaps) {
      [...control.children].forEach((piece, index) => {
        const isTaken = holds(chosen.get(heap), index);
        for (const each of ["chosen", "leaving"]) piece.classList.toggle(each, isTaken && each === look);
        piece.classList.toggle("cut-off", isSame(chosen.get(heap), { amount: 0, before: index }));
      });
    }
  }

  /**
   * @param {number[]} heaps those whose moves to step through
   * @param {number} step
   */
  #step(heaps, step) {
    const { position, chosen } = this.#hand.sight();
    const all = heaps.flatMap((heap) => choicesIn(position, heap).map((choice) => ({ heap, choice })));
    const present = all.findIndex(({ heap, choice }) => isSame(choice, chosen.get(heap)));
    const next = stepped(all, present, step);
    if (next) this.#hand.choose(next.heap, next.choice);
    else if (present >= 0) this.#hand.choose(all[present].heap);
  }

  /**
   * Goes to the next amount, as near as can be to the same place. A heap with one amount steps along instead, so that
   * these two keys, which are all that some screen readers send, always do something.
   * @param {number} heap
   * @param {number} step
   */
  #changeAmount(heap, step) {
    const { position, chosen } = this.#hand.sight();
    const [choices, now] = [choicesIn(position, heap), chosen.get(heap)];
    const amounts = [...new Set(choices.map(({ amount }) => amount))];
    if (!now || amounts.length === 1) return this.#step([heap], step);
    const amount = stepped(amounts, amounts.indexOf(now.amount), step);
    /** @param {Choice} choice */
    const distance = ({ before }) => Math.abs(before - now.before);
    const [nearest] = choices
      .filter((choice) => choice.amount === amount)
      .sort((one, other) => distance(one) - distance(other));
    this.#hand.choose(heap, nearest);
  }
}
