/** What goes between a page and its visitor: files, links and codes. */
import { Refusal } from "../engine/refusal.js";
import { button, make } from "./dom.js";
import { say } from "./words.js";

const DOWNLOAD_MILLISECONDS = 60000;

/** Mail services take up to 25 MB of attachments, which grow by a third in a saved mail. */
const LARGEST_FILE = 40 << 20;

/**
 * @param {string} name
 * @param {string | Blob} content
 * @param {string} type
 */
export function download(name, content, type) {
  const url = URL.createObjectURL(new Blob([content], { type }));
  make("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_MILLISECONDS);
}

/**
 * Unlike `file.text()`, this reads the UTF-16 that Windows editors save.
 * @param {File} file
 * @returns {Promise<string>}
 */
export function textOf(file) {
  return read(file, "readAsText");
}

/**
 * Gives a file's bytes in base 64, as they travel in a request.
 * @param {File} file
 */
export async function bytesOf(file) {
  const address = await read(file, "readAsDataURL");
  // The address of an empty file may be "data:" alone.
  return address.includes(",") ? address.slice(address.lastIndexOf(",") + 1) : "";
}

/**
 * @param {File} file
 * @param {"readAsText" | "readAsDataURL"} how
 * @returns {Promise<string>}
 */
function read(file, how) {
  return new Promise((resolve, reject) => {
    if (file.size > LARGEST_FILE) return reject(new Refusal(say("that file is over 40 MB, too large to be read")));
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () =>
      reject(new Refusal(say("that is a folder, or a file that cannot be opened; choose the files inside it")));
    reader[how](file);
  });
}

/**
 * Makes a box with every way to pass something on: its link, its code alone, and perhaps a file.
 * @param {object} what
 * @param {string} what.label
 * @param {string} what.page the address that the code goes after
 * @param {string} what.code
 * @param {string | null} what.warning who can open the link, if not everyone can. The code is then offered first
 * @param {{name: string, text: string}} [what.file]
 */
export function sendingBox({ label, page, code, warning, file }) {
  const url = `${page}#${code}`;
  const input = make("input", { readonly: "", value: warning ? code : url });
  const outcome = make("span", { class: "quiet", role: "status" });
  /** @param {string} text */
  const copy = async (text) => {
    input.value = text;
    try {
      await navigator.clipboard.writeText(text);
      outcome.textContent = say("Copied.");
    } catch {
      // A school's server on plain HTTP gets no clipboard.
      input.focus();
      input.select();
      outcome.textContent = say("It is selected: copy it from the box.");
    }
  };
  const copies = [
    button(say("Copy link"), () => copy(url), { "data-copies": url }),
    button(say("Copy code"), () => copy(code), { "data-copies": code }),
  ];
  const actions = warning ? copies.reverse() : copies;
  actions[0].classList.add("primary");
  if (file) {
    actions.push(button(say("Save as a file"), () => download(file.name, file.text, "text/plain"), { class: "save" }));
  }
  const shared = warning ? { text: code } : { url };
  // Closing the share sheet rejects, and is no fault.
  if (navigator.canShare?.(shared)) actions.push(button(say("Share"), () => navigator.share(shared).catch(() => {})));
  input.addEventListener("focus", () => input.select());
  return make(
    "div",
    { class: "link-box" },
    make("div", { class: "fields" }, make("label", {}, label, input)),
    make("p", { class: "actions" }, ...actions, outcome),
    make("p", { class: "notice" }, warning ?? ""),
    make("p", { class: "quiet" }, say("A code or a file opens under “Paste a link or code”, on any nimscope page.")),
  );
}
