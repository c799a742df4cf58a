/** Puts a question to the visitor, such as before something that they have made is thrown away. */
import { byId, make } from "./dom.js";

/**
 * @template T
 * @param {string} question
 * @param {{id: string, label: string | Node, value: T}[]} answers each says what it does; the first is the safest
 * @param {string} [look] a class for the dialog
 * @returns {Promise<T | undefined>} nothing, if it was closed without an answer
 */
export function choose(question, answers, look = "") {
  const dialog = make(
    "dialog",
    { id: "question", class: `question ${look}`, "aria-labelledby": "question-text" },
    make("p", { id: "question-text" }, question),
  );
  const buttons = answers.map(({ id, label }) => make("button", { type: "button", id }, label));
  buttons[0].classList.add("primary");
  dialog.append(make("p", { class: "actions" }, ...buttons));
  for (const button of buttons) button.addEventListener("click", () => dialog.close(button.id));
  byId("page").append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(answers.find(({ id }) => id === dialog.returnValue)?.value);
    }),
  );
}

/**
 * @param {string} question
 * @param {{yes: string, no: string}} answers each says what it does
 */
export async function confirmLoss(question, { yes, no }) {
  const answers = [
    { id: "question-no", label: no, value: false },
    { id: "question-yes", label: yes, value: true },
  ];
  return (await choose(question, answers)) ?? false;
}
