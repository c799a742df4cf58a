/**
 * Users' sentences, as in the engine's Words.java: each stands whole and in English where it is used. A blank is a name in
 * braces.
 */

/** @typedef {Record<string, string | number>} Blanks */

/**
 * As the build compiles a PO file. `pluralForms` has a digit for each count from 0 to 199: the form that it takes.
 * @typedef {{language: string, messages: Record<string, string[]>, pluralForms: string}} Catalogue
 */

/** @type {Catalogue} */
export const ENGLISH = { language: "en", messages: {}, pluralForms: "" };

let catalogue = ENGLISH;

export const spoken = () => catalogue;

/** @param {Catalogue} next */
export function speak(next) {
  catalogue = next;
}

/** @type {(sentence: string, blanks: Blanks) => string} */
const filled = (sentence, blanks) => sentence.replace(/\{(\w+)\}/g, (_, name) => String(blanks[name]));

/**
 * @param {string} english
 * @param {Blanks} blanks
 */
export function say(english, blanks = {}) {
  return filled(catalogue.messages[english]?.[0] ?? english, blanks);
}

/**
 * Says a sentence whose form goes by a count, which fills the blank {count}.
 * @param {number} count
 * @param {string} one
 * @param {string} many
 * @param {Blanks} blanks
 */
export function counted(count, one, many, blanks = {}) {
  const form = Number(catalogue.pluralForms[count < 200 ? count : 100 + (count % 100)]);
  return filled(catalogue.messages[one]?.[form] ?? (count === 1 ? one : many), { ...blanks, count });
}

/**
 * Returns items as in "A, B and C".
 * @param {string[]} items
 */
export function listed(items) {
  if (items.length < 2) return items.join("");
  return say("{items} and {last}", { items: items.slice(0, -1).join(say(", ")), last: items[items.length - 1] });
}

/**
 * Returns a clause, such as the engine's refusal, as a sentence of its own.
 * @param {string} clause
 */
export const ended = (clause) => say("{clause}.", { clause: clause.charAt(0).toUpperCase() + clause.slice(1) });

/**
 * Puts whole sentences one after another. Empty ones are left out.
 * @param {(string | null | undefined | false)[]} all
 */
export const sentences = (...all) => all.filter(Boolean).join(" ");
