/** The banner that says what went wrong. It floats above the page, so that no control moves. */
import { byId, make } from "./dom.js";
import { say } from "./words.js";

/** Who put up each banner's message. @type {WeakMap<Element, unknown>} */
const owners = new WeakMap();

/**
 * @param {string} text
 * @param {{owner?: unknown, retry?: () => unknown}} options
 */
export function showTrouble(text, { owner, retry } = {}) {
  const banner = byId("trouble");
  const button = make("button", { type: "button" }, retry ? say("Try again") : say("Close"));
  button.addEventListener("click", () => {
    banner.replaceChildren();
    retry?.();
  });
  banner.replaceChildren(make("p", {}, text), button);
  owners.set(banner, owner);
}

/**
 * Takes the message down, unless it is somebody else's.
 * @param {unknown} owner
 */
export function clearTrouble(owner) {
  if (owners.get(byId("trouble")) === owner) byId("trouble").replaceChildren();
}
