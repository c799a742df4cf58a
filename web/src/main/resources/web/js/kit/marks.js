/** How an answer's mark is drawn, for the pupil and the teacher alike. */

import { say } from "./words.js";

/** @typedef {import("../engine/answers.js").Mark} Mark */

/** @param {Mark} mark */
export const markText = (mark) =>
  ({ right: say("right"), helped: say("right with help"), wrong: say("wrong"), unanswered: say("not answered") })[mark];

/** @type {Record<Mark, string>} */
export const SIGNS = { right: "✓", helped: "✓?", wrong: "✗", unanswered: "–" };
