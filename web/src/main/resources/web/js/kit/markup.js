/** The pages' markup, which the document holds as templates. */
import { byId } from "./dom.js";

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
  return { content, title: template.title };
}
