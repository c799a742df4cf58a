/** The fields of a form that give the rules: a menu of the family, a box for any other game, and those that only Nim has. */

import { make } from "./dom.js";
import { fieldOf, numberIn } from "./form.js";
import { markupOf } from "./markup.js";
import { say } from "./words.js";

/** The menu's value for a game that is typed. Nim's is "". */
const TYPED = "other";

/**
 * Puts the fields where the form has left a place for them, and keeps them in step with their menu.
 * @param {HTMLFormElement} form
 * @param {import("../engine/answers.js").FamilyGame[]} family
 */
export function offerRules(form, family) {
  form.querySelector("[data-rule-fields]")?.replaceWith(markupOf("rule-fields", false).content);
  const menu = fieldOf(form, "family");
  menu.append(
    make("option", { value: "" }, say("Nim")),
    ...family.map(({ game, title, fixesHeaps }) =>
      make("option", { value: game, class: fixesHeaps ? "fixes-heaps" : "" }, say(title)),
    ),
    make("option", { value: TYPED }, say("Another game")),
  );
  menu.addEventListener("change", () => showGameFields(form));
  showGameFields(form);
}

/** @param {HTMLFormElement} form */
export function showGameFields(form) {
  const chosen = fieldOf(form, "family").value;
  const wanted = {
    nim: chosen === "",
    family: chosen !== "",
    typed: chosen === TYPED,
    "any-heaps": !form.querySelector(".fixes-heaps:checked"),
  };
  for (const [kind, isWanted] of Object.entries(wanted)) {
    for (const part of form.querySelectorAll(`[data-for=${kind}]`)) {
      part.toggleAttribute("hidden", !isWanted);
      // A hidden field that is required would stop the form.
      part.querySelector("input")?.toggleAttribute("disabled", !isWanted);
    }
  }
}

/** @param {HTMLFormElement} form */
export function readRules(form) {
  const [chosen, misere] = [fieldOf(form, "family").value, fieldOf(form, "misere").checked];
  if (chosen) return { game: chosen === TYPED ? fieldOf(form, "game").value : chosen, misere };
  return { maxTake: numberIn(form, "maxTake"), maxHeaps: numberIn(form, "maxHeaps"), misere };
}

/**
 * @param {HTMLFormElement} form
 * @param {import("../engine/answers.js").Rules} rules
 */
export function fillRules(form, { game = "", maxTake, maxHeaps = 1, misere }) {
  const menu = fieldOf(form, "family");
  menu.value = game;
  // A menu takes no value that it does not offer.
  if (menu.value !== game) [menu.value, fieldOf(form, "game").value] = [TYPED, game];
  fieldOf(form, "maxTake").value = String(maxTake ?? "");
  fieldOf(form, "maxHeaps").value = String(maxHeaps);
  fieldOf(form, "misere").checked = misere;
  showGameFields(form);
}
