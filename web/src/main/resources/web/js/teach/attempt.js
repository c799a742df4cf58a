/** What the table of one piece of work and a pupil's attempts share: how an answer is drawn, and how a row is corrected. */
import { make } from "../kit/dom.js";
import { SIGNS } from "../kit/marks.js";
import { listed, say } from "../kit/words.js";

/** @param {import("../engine/answers.js").Cell} cell */
export function drawCell({ mark, markText, answer, help }) {
  const names = { hint: say("Hint"), why: say("Why?"), table: say("The binary table") };
  return make(
    "td",
    { class: mark, title: help.length ? `${markText} (${listed(help.map((kind) => names[kind]))})` : markText },
    make("span", { "aria-hidden": "true" }, `${SIGNS[mark]} `),
    make("span", { class: "unseen" }, `${markText} `),
    answer === "none" ? say("none") : (answer ?? ""),
  );
}

/**
 * Returns the codes that rename, remove or restore an attempt.
 * @param {string[]} links one for each name that it came under
 * @param {object} change
 * @param {import("../kit/lane.js").Task} task
 */
export function corrected(links, change, { ask }) {
  return Promise.all(links.map(async (link) => (await ask("work/correct", { link, ...change })).link));
}
