/**
 * What every page is started with.
 * @typedef {object} Page
 * @property {import("../engine/answers.js").Settings} settings
 * @property {import("./address.js").Address} address
 * @property {(options?: import("./lane.js").LaneOptions) => import("./lane.js").Lane} lane makes a way to the engine
 * @property {import("./memory.js").Memory} tab lasts until the tab is closed
 * @property {import("./memory.js").Memory} device lasts from one day to the next, except on a kiosk
 * @property {import("../teach/register.js").Register} register the teacher's work, results and class lists
 * @property {AbortSignal} signal aborts when the visit ends; give it to listeners outside the page's own markup
 */
export {};
