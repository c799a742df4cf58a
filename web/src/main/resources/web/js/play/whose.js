/** The question for a pupil who opens work that somebody has already started on this device. */
import { choose } from "../kit/confirm.js";
import { make } from "../kit/dom.js";
import { say, sentences } from "../kit/words.js";
import { timeOf } from "./your-games.js";

/** @typedef {import("../engine/answers.js").KeptItem} KeptItem */

/**
 * Returns the attempt that the pupil claims; or else "next-pupil" if the last one never said that they had left, and
 * "afresh" if they did.
 * @param {KeptItem[]} claims
 */
export function askWhose(claims) {
  const hasLeft = claims.every(({ aside }) => aside);
  const question = sentences(
    say("This work has been started here."),
    hasLeft
      ? say("Starting afresh keeps those answers for their owner.")
      : say("Starting afresh keeps those answers for their owner, and clears the lessons done and the wins."),
  );
  /** @type {{id: string, label: string | Node, value: KeptItem | "afresh" | "next-pupil"}[]} */
  const answers = claims.map((claim, index) => ({
    id: index === 0 ? "question-no" : `question-no-${index + 1}`,
    label: make("span", {}, say("It is mine: go on"), make("small", {}, claim.progressText, " ", timeOf(claim))),
    value: claim,
  }));
  const label = say("I am the next pupil: start afresh");
  /** @type {(typeof answers)[number]} */
  const afresh = { id: "question-yes", label, value: hasLeft ? "afresh" : "next-pupil" };
  // The likelier answer comes first.
  return choose(question, hasLeft ? [afresh, ...answers] : [...answers, afresh], "whose");
}
