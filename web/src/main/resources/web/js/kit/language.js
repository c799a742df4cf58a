/** Which language the pages speak, and the switch that changes it. */
import { languages } from "../engine/settings.js";
import { readFile } from "../engine/site.js";
import { byId, make } from "./dom.js";
import { ENGLISH, speak, spoken } from "./words.js";

const CHOICE = "language";

/** Kept, so that a kiosk can go back to its own language with the network down. */
const catalogues = new Map([[ENGLISH.language, ENGLISH]]);

/**
 * The visitor's choice comes first, then the address's, the site's and the browser's.
 * @param {import("./memory.js").Memory} device
 * @param {import("../engine/answers.js").Settings} settings
 */
export function wantedLanguage(device, settings) {
  const wishes = [
    device.get(CHOICE, ""),
    new URLSearchParams(location.search).get(CHOICE),
    settings.language,
    ...navigator.languages,
  ];
  const tags = wishes.map((wish) => String(wish).toLowerCase().split("-")[0]);
  return tags.find((tag) => Object.keys(languages).includes(tag)) ?? ENGLISH.language;
}

/** Returns the browser's languages, with their regions. On Linux it may name one that Intl refuses, such as "c". */
export function browserLocales() {
  return navigator.languages.flatMap((tag) => {
    try {
      return [new Intl.Locale(tag).toString()];
    } catch {
      return [];
    }
  });
}

/** @param {string} tag */
export const isLoaded = (tag) => catalogues.has(tag);

/** @param {string} tag */
export async function loadLanguage(tag) {
  catalogues.set(tag, JSON.parse(await (await readFile(`languages/${tag}.json`)).text()));
}

/** @param {string} tag of a language that is loaded; any other leaves the present one */
export function useLanguage(tag) {
  speak(catalogues.get(tag) ?? spoken());
  document.documentElement.lang = spoken().language;
}

/**
 * @param {import("./page.js").Page} page
 * @param {() => Promise<void>} showAgain
 */
export function offerLanguages({ device }, showAgain) {
  const choice = byId("language", HTMLSelectElement);
  choice.append(...Object.entries(languages).map(([tag, name]) => make("option", { value: tag, lang: tag }, name)));
  choice.value = spoken().language;
  choice.addEventListener("change", async () => {
    device.set(CHOICE, choice.value);
    await showAgain();
    byId("language").focus({ preventScroll: true });
  });
}
