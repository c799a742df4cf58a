/** How the spreadsheets of a region split a CSV file. */

/** They write 0.5 with a point, and their spreadsheets expect semicolons all the same. */
const SWISS = ["CH", "LI"];

/**
 * Spreadsheets expect semicolons wherever a comma is the decimal mark.
 * @param {string} tag the browser's language and region, such as pt-BR
 */
export function regionWantsSemicolons(tag) {
  const { language, region } = new Intl.Locale(tag).maximize();
  if (!region) return false;
  const own = new Intl.NumberFormat(`${language}-${region}`);
  // The browser has no numbers for English in France, say. Those of the region's main language serve then.
  const main = new Intl.NumberFormat(new Intl.Locale("und", { region }).maximize().toString());
  const numbers = own.resolvedOptions().locale.endsWith(region) ? own : main;
  return SWISS.includes(region) || numbers.format(0.5).includes(",");
}
