/** A lesson's chart: a game's small boards in order, to mark or to look things up in. */

import { button, byId, make } from "../kit/dom.js";
import { say } from "../kit/words.js";

/** @typedef {import("../engine/answers.js").Chart} Chart */

/** @param {Chart["cells"][number]} cell */
function drawCell({ heaps, outcome, value, current, reached }) {
  // A sign goes with each colour, for whoever cannot tell them apart.
  const sign = value ?? { loss: "★", win: "·", unknown: current ? "?" : "" }[outcome];
  const look = ["cell", outcome, current ? "current" : "", reached ? "reached" : ""].join(" ");
  return make(
    "span",
    { class: look, "aria-hidden": "true" },
    make("small", {}, heaps.join(" ")),
    make("b", {}, String(sign)),
  );
}

/**
 * Lets the arrow keys move among the cells, of which only one takes the Tab key.
 * @param {HTMLElement[]} buttons
 * @param {Chart} chart
 */
function offerArrows(buttons, { across, grid }) {
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: grid ? across : -across, ArrowDown: grid ? -across : across };
  buttons.forEach((cell, index) => {
    cell.addEventListener("focus", () => buttons.forEach((each) => (each.tabIndex = each === cell ? 0 : -1)));
    cell.addEventListener("keydown", (event) => {
      if (!(event.key in steps)) return;
      buttons[index + steps[event.key]]?.focus();
      event.preventDefault();
    });
  });
}

/**
 * @param {Chart | null} chart
 * @param {((answer: number) => void) | null} onAnswer null if it is only to look at
 */
export function drawChart(chart, onAnswer) {
  const holder = byId("lesson-chart");
  const focused = holder.contains(document.activeElement) ? document.activeElement?.id : undefined;
  holder.replaceChildren();
  if (!chart) return;
  const picks = chart.answers.length === 0 ? onAnswer : null;
  const controls = chart.cells.map((cell, index) => {
    if (!picks) return make("span", { role: "img", "aria-label": cell.text }, drawCell(cell));
    const isFound = cell.outcome === "loss";
    const attributes = {
      id: `cell-${index}`,
      tabindex: index ? "-1" : "0",
      "aria-label": cell.text,
      "aria-disabled": String(isFound),
    };
    const control = button("", () => isFound || picks(index), attributes);
    control.append(drawCell(cell));
    return control;
  });
  if (picks) offerArrows(controls, chart);
  // A grid's rows go up.
  if (chart.grid)
    controls.forEach(
      ({ style }, index) => (style.gridRow = String(Math.ceil((controls.length - index) / chart.across))),
    );
  const cells = make(
    "div",
    { class: chart.grid ? "cells grid" : "cells", role: "group", "aria-label": say("The chart") },
    ...controls,
  );
  cells.style.setProperty("--across", String(chart.across));
  const answers = chart.answers.map((label, answer) =>
    button(label, () => onAnswer?.(answer), { id: `answer-${answer}`, class: "primary" }),
  );
  holder.append(
    cells,
    make("p", { class: "actions" }, ...answers),
    make("ul", { class: "options" }, ...chart.options.map((text) => make("li", {}, text))),
  );
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}
