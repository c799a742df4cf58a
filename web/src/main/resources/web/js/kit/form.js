/** The fields that several forms share. Whether their values make sense is for the engine to say. */

import { byId, onClick } from "./dom.js";

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export const fieldOf = (form, name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export const numberIn = (form, name) =>
  fieldOf(form, name).value === "" || fieldOf(form, name).disabled ? null : Number(fieldOf(form, name).value);

/**
 * Reads how many boards to deal, and of what kind.
 * @param {HTMLFormElement} form
 */
export const readKind = (form) =>
  Object.fromEntries(["count", "heapCount", "largest"].map((name) => [name, numberIn(form, name)]));

/**
 * @param {HTMLFormElement} form
 * @param {() => unknown} action
 */
export function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * Lets a button open a hidden file chooser.
 * @param {string} buttonId
 * @param {string} inputId
 * @param {(files: File[]) => unknown} action
 */
export function onFiles(buttonId, inputId, action) {
  const input = byId(inputId, HTMLInputElement);
  onClick(buttonId, () => input.click());
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) action(files);
  });
}
