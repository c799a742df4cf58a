/** The pages' markup, which the document holds as templates. */
import { byId } from "./dom.js";
import { say } from "./words.js";

/** @param {string} id */
export const hasMarkup = (id) => document.getElementById(id) instanceof HTMLTemplateElement;

/**
 * Returns a fresh copy of a template.
 * @param {string} id
 * @param {boolean} kiosk whether to leave out what lies between the comments "unless kiosk" and "end"
 */
export function markupOf(id, kiosk) {
  const template = byId(id, HTMLTemplateElement);
  const content = document.importNode(template.content, true);
  const comments = document.createTreeWalker(content, NodeFilter.SHOW_COMMENT);
  while (kiosk && comments.nextNode()) {
    const start = comments.currentNode;
    if (start.nodeValue?.trim() !== "unless kiosk") continue;
    while (start.nextSibling && !(start.nextSibling instanceof Comment)) start.nextSibling.remove();
  }
  translate(content);
  return { content, title: say(template.title) };
}

/**
 * Each run of text is a sentence of the catalogue, and so is each of a few attributes. tools/page-sentences.js finds the same.
 * @param {Node} parent
 */
function translate(parent) {
  for (const node of parent.childNodes) {
    if (node instanceof Text) {
      node.data = node.data.replace(/\S(.*\S)?/s, (text) => say(text.replace(/\s+/g, " ")));
    } else if (node instanceof Element && node.getAttribute("translate") !== "no") {
      for (const attribute of node.attributes) {
        if (["aria-label", "placeholder"].includes(attribute.name)) attribute.value = say(attribute.value);
      }
      translate(node);
    }
  }
}
