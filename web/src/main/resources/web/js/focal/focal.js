/** The 1970 Teletype. The keys struck so far are the whole game, and the engine turns them into paper. */
import { confirmLoss } from "../kit/confirm.js";
import { byId, onClick, write } from "../kit/dom.js";
import { say } from "../kit/words.js";
import { Printer } from "./printer.js";
/** What FOCAL itself types when a program has stopped. */
const READY = "*";

/** @param {import("../kit/page.js").Page} page */
export function startFocal(page) {
  const lane = page.lane({ busy: byId("return") });
  const printer = new Printer(page);
  const input = byId("keys", HTMLInputElement);
  /** @type {import("../engine/answers.js").Printout | null} */
  let printout = null;

  /**
   * @param {{link?: string, keys: string}} struck the game so far, and the keys that follow
   * @param {import("../kit/lane.js").Task} task
   * @param {boolean} isStep whether a key has just been struck, or the page is only catching up
   */
  async function show(struck, task, isStep) {
    printout = await task.ask("focal", struck);
    page.address.remember(printout.link, isStep);
    printer.load(printout.paper + (printout.stopped ? READY : ""), isStep || !struck.link);
    write("hint", printout.hint);
  }

  byId("keyboard").addEventListener("submit", (event) => {
    event.preventDefault();
    const line = input.value;
    // A bare Return answers 0, which nobody means for a question that is not on the paper yet.
    if (!line && printer.isTyping) return printer.skipAhead();
    // A comma or a space after an answer ends it already, and a Return on top would answer the next question too.
    const keys = line + (/\S[, ]$/.test(line) ? "" : "\n");
    const struck = printout?.stopped ? { keys: "" } : { link: printout?.link, keys };
    lane.runIfIdle((task) => {
      input.value = "";
      task.ifItFails(() => (input.value ||= line));
      return show(struck, task, true);
    });
  });
  // Each key on the screen is a whole answer, so a second key corrects the first.
  for (const key of byId("answers").querySelectorAll("button")) {
    key.addEventListener("click", () => (input.value = key.value));
  }
  // The keys must not take the caret from the answer, or Enter would strike one of them again.
  byId("keyboard").addEventListener("mousedown", (event) => {
    if (!(event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    input.focus({ preventScroll: true });
  });
  // A phone's own keyboard would cover the paper.
  if (matchMedia("(pointer: coarse)").matches) input.inputMode = "none";
  else input.focus({ preventScroll: true });

  onClick("restart", async () => {
    const answers = { yes: say("Tear it off"), no: say("Keep playing") };
    if (printout?.playing && !(await confirmLoss(say("New paper ends this game."), answers))) return;
    lane.run((task) => show({ keys: "" }, task, true));
  });

  page.address.follow(lane, (link, task) => show({ link: link || undefined, keys: "" }, task, false));
}
