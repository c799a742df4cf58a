/** What the parts of a board share: how they tell it of a hand, and the controls that step through its choices. */

import { button, letter, make } from "../kit/dom.js";
import { say } from "../kit/words.js";

/** @typedef {import("./choices.js").Choice} Choice */

/**
 * What a part of the board draws.
 * @typedef {object} Sight
 * @property {import("../engine/answers.js").Position} position
 * @property {Map<number, Choice>} chosen by heap, oldest choice first
 * @property {boolean} open whether pieces can be chosen
 * @property {boolean} grouped whether the pieces are ringed in their groups
 * @property {number[][]} safe boards that are marked as lost, where boards have squares
 */

/**
 * @typedef {object} Hand
 * @property {() => Sight} sight
 * @property {(heap: number, choice?: Choice) => void} choose with no choice, it lets the heap go
 * @property {(take: number[]) => void} chooseAll in place of all that is chosen
 */

/**
 * @typedef {object} Part
 * @property {HTMLElement} element
 * @property {() => void} lay is called once for each position
 * @property {() => void} paint is called whenever the choice changes
 * @property {(heap: number) => HTMLElement | undefined} controlOf the element that takes a heap's keys, if it has the heap
 * @property {(chosen: Map<number, Choice>) => void} leave sends pieces on their way
 */

/** Up and down are as in any spinbutton. @type {Record<string, number>} */
export const STEPS = {
  ArrowUp: 1,
  ArrowDown: -1,
  End: Infinity,
  Home: -Infinity,
  Escape: -Infinity,
  Backspace: -Infinity,
};

/** Pieces come off the right of a heap, so left takes more. */
export const STEPS_FROM_THE_END = { ...STEPS, ArrowLeft: 1, ArrowRight: -1 };

/**
 * Returns the item so many places on from the present one. Before the first comes nothing at all.
 * @template T
 * @param {T[]} items
 * @param {number} present its index, or -1
 * @param {number} step
 * @returns {T | undefined}
 */
export const stepped = (items, present, step) => items[Math.min(items.length - 1, present + step)];

/**
 * @param {string} look a class
 * @param {Record<string, number>} steps by key
 * @param {(step: number, key: string) => void} onStep
 */
export function spinbutton(look, steps, onStep) {
  const control = make("div", { class: look, role: "spinbutton", tabindex: 0, "aria-valuemin": 0 });
  control.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !(event.key in steps)) return;
    onStep(steps[event.key], event.key);
    event.preventDefault();
  });
  return control;
}

/**
 * @param {HTMLElement} control
 * @param {{label: string, valuenow: number, valuemax: number, valuetext: string}} facts
 */
export function describe(control, facts) {
  for (const [name, value] of Object.entries(facts)) control.setAttribute(`aria-${name}`, String(value));
}

/** @type {(heap: number, size: number) => string} */
export const heapLabel = (heap, size) => say("Heap {heap}, {size} left", { heap: letter(heap), size });

/**
 * Makes the two buttons that do for a finger what the arrow keys do.
 * @param {[string, string][]} buttons the sign and the name of the one that steps back, and of the other
 * @param {(step: number) => void} onStep
 * @param {Node[]} between
 */
export function stepper(buttons, onStep, ...between) {
  const [back, on] = buttons.map(([sign, name], index) =>
    button(sign, () => onStep(index ? 1 : -1), { tabindex: "-1", "aria-label": name }),
  );
  return make("div", { class: "stepper", "data-repeats": "" }, back, ...between, on);
}

/**
 * Returns a row's own rule, if it has one, as an element that its heaps can name as their description.
 * @param {number} row
 * @param {string | null} text
 */
export const ruleOf = (row, text) =>
  text ? [make("p", { id: `rule-${row}`, class: "own-rule", translate: "yes" }, text)] : [];
