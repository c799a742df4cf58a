/** Two ways to set the same switches: the console's own registers, and boxes that take decimal numbers. */
import { byId, letter, make, write } from "../kit/dom.js";
import { NumberBox } from "../kit/number-box.js";
import { say } from "../kit/words.js";
import { flipFlops, pushButtons } from "./registers.js";

/** @typedef {import("../engine/answers.js").Switches} Switches */
/** A register's new setting, or `amount` for the right MIR in decimal. @typedef {Partial<Switches> & {amount?: number}} Change */

const GROUPS = 8;

export class Controls {
  #registers;
  #boxes;
  #groups = Array.from({ length: GROUPS }, (_, group) =>
    make("input", {
      type: "radio",
      name: "group",
      translate: "no",
      value: group,
      "data-letter": letter(group),
      "aria-label": letter(group),
    }),
  );
  #step = "";

  /**
   * @param {(change: Change) => void} onChange given no change when a box holds what no switch can
   * @param {() => void} onEnter
   */
  constructor(onChange, onEnter) {
    /**
     * @param {string} id
     * @param {keyof Change} setting
     * @param {string} name
     * @param {number} most
     */
    const box = (id, setting, name, most) =>
      new NumberBox(byId(id, HTMLInputElement), {
        name,
        most,
        onChange: (value) => onChange(value === null ? {} : { [setting]: value }),
      });
    this.#boxes = {
      ff2: box("easy-n", "ff2", "n", 99),
      ff3: box("easy-m", "ff3", "m", GROUPS),
      right: box("easy-amount", "amount", say("Pieces"), 99),
    };
    const kinds = { ff2: flipFlops, ff3: flipFlops, left: pushButtons, right: pushButtons };
    this.#registers = Object.entries(kinds).map(([name, build]) => ({
      name: /** @type {keyof Switches} */ (name),
      set: build(name, (value) => {
        if (name !== "left") this.#forgetObjections();
        onChange({ [name]: value });
      }),
    }));
    byId("easy-group").append(...this.#groups);
    this.#groups.forEach((radio, left) => radio.addEventListener("change", () => onChange({ left })));
    byId("easy").addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
      onEnter();
      // The next number that is typed replaces this one.
      event.target.select();
    });
  }

  /** Why the button cannot be pressed with the boxes as they stand, or "". */
  get objection() {
    return Object.values(this.#boxes).find((box) => box.objection)?.objection ?? "";
  }

  /**
   * Offers the boxes that a step has a use for.
   * @param {string} step
   */
  offer(step) {
    if (step !== this.#step) this.#forgetObjections();
    this.#step = step;
    for (const field of byId("easy").children) {
      const wanted = field.getAttribute("data-steps")?.split(" ").includes(step);
      if (!wanted && field.contains(document.activeElement)) byId("activate").focus({ preventScroll: true });
      field.toggleAttribute("hidden", !wanted);
    }
  }

  /**
   * @param {Switches} switches
   * @param {number | null} amount the right MIR in decimal, if it is a number
   */
  show(switches, amount) {
    const meanings = {
      ff2: `n = ${switches.ff2}`,
      ff3: `m = ${switches.ff3}`,
      left: switches.left < GROUPS ? say("group {group}", { group: letter(switches.left) }) : say("no group"),
      right: amount ?? say("no number"),
    };
    for (const { name, set } of this.#registers) {
      set(switches[name]);
      write(`${name}-reads`, `${switches[name].toString(8).padStart(4, "0")}: ${meanings[name]}`);
    }
    this.#groups.forEach((radio, group) => (radio.checked = group === switches.left));
    this.#boxes.ff2.show(switches.ff2);
    this.#boxes.ff3.show(switches.ff3);
    this.#boxes.right.show(amount);
  }

  #forgetObjections() {
    for (const box of Object.values(this.#boxes)) box.forgetObjection();
  }
}
