/** A review's chart: a bar for each board of the game, up or down for who is winning, as long as the win is far. */
import { make } from "../kit/dom.js";

import { say } from "../kit/words.js";

/** @param {import("../engine/answers.js").ChartPoint[]} points */
export function drawChart(points) {
  const longest = Math.max(1, ...points.map(({ movesLeft }) => Number(movesLeft)));
  const caption = make(
    "figcaption",
    { class: "quiet" },
    say("Who could win after each move. A longer bar is a longer way to the win."),
  );
  const reading = make("p", { class: "quiet" }, points.at(-1)?.text ?? "");
  const bars = points.map(({ side, movesLeft, text }) => {
    const kind = side === null ? "unproved" : `side-${side}${movesLeft === null ? " unmeasured" : ""}`;
    const bar = make("li", { class: kind }, make("span", { class: "unseen" }, text));
    bar.style.setProperty("--length", String(Number(movesLeft ?? longest) / longest));
    bar.addEventListener("pointerenter", () => (reading.textContent = text));
    return bar;
  });
  const [above, below] = [1, 2].map((wanted) =>
    make("p", { class: `leader side-${wanted}` }, points.find(({ side }) => side === wanted)?.leader ?? ""),
  );
  // The bars say the same to a screen reader, which should not hear it again at each move of the mouse.
  reading.setAttribute("aria-hidden", "true");
  return make("figure", { id: "chart", class: "outlook" }, above, make("ol", {}, ...bars), below, reading, caption);
}
