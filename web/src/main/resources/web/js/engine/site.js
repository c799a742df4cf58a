/** Where the site's pages and files are: in a folder, or all inside nimscope.html. */
import { pause } from "../kit/dom.js";
import { say } from "../kit/words.js";
import { EngineTrouble } from "./refusal.js";
import { build, hasServer } from "./settings.js";

/** @type {Record<string, Blob | string> | undefined} */
const packedFiles = Reflect.get(globalThis, "nimscopeFiles");

/** The waits before each try at a file. They outlast a hiccup, and do not keep a visitor with no network waiting. */
const TRIES_MILLISECONDS = [0, 300, 1200];

export const isOneFile = packedFiles !== undefined;

/** @param {string} path from the top of the site. The build after it keeps a cache from giving an older one's file */
export function fileAddress(path) {
  return packedFiles
    ? URL.createObjectURL(new Blob([packedFiles[path]], { type: "text/javascript" }))
    : new URL(`${path}?${build}`, location.href).href;
}

/**
 * @param {string} path from the top of the site
 * @returns {Promise<Blob>}
 */
export async function readFile(path) {
  if (packedFiles) return new Blob([packedFiles[path]]);
  for (const wait of TRIES_MILLISECONDS) {
    if (wait) await pause(wait);
    const response = await fetch(fileAddress(path)).catch(() => null);
    if (response?.status === 404) {
      throw new EngineTrouble(
        say("the site's file {path} is missing; whoever runs the site should copy its whole folder again", { path }),
      );
    }
    const file = response?.ok && (await response.blob().catch(() => null));
    if (file) return file;
  }
  throw new EngineTrouble(say("the site's file {path} could not be fetched; check the network", { path }));
}

/**
 * The whole address of a page, fit for a link or for sending to someone.
 * @param {string} name such as "index" or "focal"
 * @param {string} [link] the page's state, which goes after the #
 * @param {string} [query] options to keep, such as ?kiosk
 */
export function pageAddress(name, link = "", query = "") {
  const address = new URL(packedFiles ? location.href : `${name}.html`, location.href);
  address.search = query;
  if (packedFiles) address.searchParams.set("page", name);
  address.hash = link;
  return address.href;
}

/** @param {URL} address */
export function pageIn(address) {
  return (packedFiles ? address.searchParams.get("page") : address.pathname.replace(/.*\/|\.html$/g, "")) || "index";
}

/** Browsers allow this only on HTTPS and localhost, and not in every private window. The pages work without it. */
export function keepOfflineCopy() {
  if (!packedFiles) navigator.serviceWorker?.register(hasServer ? "sw.js?served" : "sw.js").catch(() => {});
}
