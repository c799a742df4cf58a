/** The console's switches: rows of toggles, and columns of one-of-eight push buttons. */
import { byId, make } from "../kit/dom.js";
import { say } from "../kit/words.js";

/**
 * @param {string} id
 * @param {(value: number) => void} onChange
 * @returns {(value: number) => void} sets the toggles
 */
export function flipFlops(id, onChange) {
  const toggles = Array.from({ length: 16 }, (_, place) => {
    const weight = 2 ** (15 - place);
    return make("input", {
      type: "checkbox",
      role: "switch",
      value: weight,
      "aria-label": say("{register}, toggle worth {weight}", { register: id.toUpperCase(), weight }),
    });
  });
  const labelled = toggles.map((toggle) => make("label", {}, toggle, toggle.value));
  // A lone toggle, then five groups of three: an octal digit each.
  byId(id).append(
    ...[0, 1, 4, 7, 10, 13].map((first) =>
      make("div", { class: "triad" }, ...labelled.slice(first, first ? first + 3 : 1)),
    ),
  );
  byId(id).addEventListener("change", () => onChange(sumOf(toggles, (toggle) => Number(toggle.value))));
  return (value) => toggles.forEach((toggle) => (toggle.checked = (value & Number(toggle.value)) !== 0));
}

/**
 * @param {string} id
 * @param {(value: number) => void} onChange
 * @returns {(value: number) => void} sets the buttons
 */
export function pushButtons(id, onChange) {
  const columns = [4, 3, 2, 1, 0].map((power) =>
    Array.from({ length: 8 }, (_, digit) =>
      make("input", {
        type: "radio",
        name: `${id}-${power}`,
        value: digit,
        "data-weight": 8 ** power,
        "aria-label": digit,
      }),
    ),
  );
  const buttons = columns.flat();
  byId(id).append(
    ...columns.map((column, index) =>
      make(
        "div",
        { class: "column", role: "radiogroup", "aria-label": say("column {number} of 5", { number: index + 1 }) },
        ...column,
      ),
    ),
  );
  byId(id).addEventListener("change", () =>
    onChange(sumOf(buttons, (button) => Number(button.value) * Number(button.dataset.weight))),
  );
  return (value) =>
    buttons.forEach(
      (button) => (button.checked = Math.floor(value / Number(button.dataset.weight)) % 8 === Number(button.value)),
    );
}

/**
 * @param {HTMLInputElement[]} inputs
 * @param {(input: HTMLInputElement) => number} worth
 */
function sumOf(inputs, worth) {
  return inputs.reduce((sum, input) => sum + (input.checked ? worth(input) : 0), 0);
}
