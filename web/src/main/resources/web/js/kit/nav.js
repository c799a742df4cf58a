/** The way from page to page. */
import { pageAddress } from "../engine/site.js";
import { make } from "./dom.js";

/** @param {import("./page.js").Page} page */
export function offerPages({ address, settings }) {
  for (const link of document.querySelectorAll("nav a")) {
    const name = link.getAttribute("data-page") ?? "";
    // A link can be opened in another tab, which would be a way out of a kiosk.
    const control = settings.kiosk ? make("button", { type: "button", "data-page": name }, ...link.childNodes) : link;
    if (settings.kiosk) link.replaceWith(control);
    else link.setAttribute("href", pageAddress(name));
    if (name === address.page) control.setAttribute("aria-current", "page");
    control.addEventListener("click", (event) => {
      if (!settings.kiosk && event instanceof MouseEvent && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
      event.preventDefault();
      if (name === address.page) return;
      address.go(name);
      // The control that had the keyboard went with the old page.
      const current = document.querySelector("nav [aria-current]");
      if (document.activeElement === document.body && current instanceof HTMLElement) current.focus();
    });
  }
}
