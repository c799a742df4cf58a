/** Where the register is kept: asks whose browser this is, says what is in no saved file, and saves it. */
import { confirmLoss } from "../kit/confirm.js";
import { byId, onClick, write } from "../kit/dom.js";
import { download } from "../kit/give.js";
import { browserLocales } from "../kit/language.js";
import { counted, say } from "../kit/words.js";
import { regionWantsSemicolons } from "./region.js";

/** @typedef {import("../kit/lane.js").Task} Task */

const SEMICOLONS = "teach.semicolons.1";

/** The value of `class` that asks the engine for all the classes. */
export const EVERYONE = "all";

export class Keeping {
  #desk;
  #lane;
  #semicolons = byId("semicolons", HTMLInputElement);

  /** @param {import("./teach.js").Desk} desk */
  constructor(desk) {
    const { page, register } = desk;
    this.#desk = desk;
    this.#lane = page.lane({ busy: byId("save-all") });
    this.#semicolons.checked = page.device.get(SEMICOLONS, regionWantsSemicolons(browserLocales()[0] ?? "en"));
    this.#semicolons.addEventListener("change", () => page.device.set(SEMICOLONS, this.semicolons));
    onClick("save-all", () => this.save(EVERYONE));
    for (const choice of byId("who-choices").querySelectorAll("button")) {
      onClick(choice.id, () => byId("who", HTMLDialogElement).close(choice.value));
    }
    onClick("keep-here", () => {
      register.admit(true);
      desk.redraw();
    });
  }

  get semicolons() {
    return this.#semicolons.checked;
  }

  /**
   * Asks, unless that is known, whether a teacher is here. No name may go into the register before she has said so.
   * @param {string} [whose] says whose result a link holds. That pupil may be the one who has opened it
   * @returns {Promise<"teacher" | "pupil" | "nobody">}
   */
  async whoIsHere(whose) {
    const { register } = this.#desk;
    if (register.takesNames) return "teacher";
    const dialog = byId("who", HTMLDialogElement);
    write("who-whose", whose ?? "");
    byId("who-pupil").hidden = !whose;
    byId("who-own").hidden = byId("who-site").hidden = !register.canStore;
    byId("who-disk").hidden = register.canStore;
    dialog.returnValue = "";
    if (!dialog.open) dialog.showModal();
    await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
    write("who-whose", "");
    const answer = dialog.returnValue;
    if (answer !== "own" && answer !== "teacher") return answer === "pupil" ? answer : "nobody";
    register.admit(answer === "own");
    return "teacher";
  }

  /** @param {string} classId */
  save(classId) {
    const { register, redraw } = this.#desk;
    this.#lane.runIfIdle(async ({ ask }) => {
      const { codes, added } = register.contents;
      const request = { codes, added, class: classId, semicolons: this.semicolons };
      const { csv, fileName, holds } = await ask("register/csv", request);
      const saved = holds.map((index) => codes[index]);
      download(fileName, csv, "text/csv");
      register.noteSaved(saved);
      redraw();
      if (classId === EVERYONE && !register.canStore) await this.#clearStorage(saved);
    });
  }

  /**
   * An earlier release stored the register under file: too. A page cannot tell whether a download was cancelled.
   * @param {string[]} saved
   */
  async #clearStorage(saved) {
    const { register, redraw } = this.#desk;
    const inFile = new Set(saved);
    const stored = register.stored.filter((code) => inFile.has(code));
    const question = say("Has the file been saved? It will be the only copy.");
    const answers = { yes: say("Yes: clear this browser"), no: say("Not yet") };
    if (stored.length === 0 || !(await confirmLoss(question, answers))) return;
    register.unstore(stored);
    redraw();
  }

  /** @param {import("./teach.js").Opened} opened */
  show({ view, codesAt, codes }) {
    const { register } = this.#desk;
    const named = codesAt(view.named);
    const stored = new Set(register.stored);
    const hasStoredNames = named.some((code) => stored.has(code));
    const results = register.unsaved(codesAt(view.results)).length;
    const others = register.unsaved(register.canStore ? named : codes).length;
    register.noteNames(named);
    byId("unkept").hidden = !register.isFull;
    byId("keeping").hidden = register.canStore && named.length === 0;
    byId("keeping").classList.toggle("urgent", !register.isOwn && hasStoredNames);
    byId("keep-here").hidden = register.isOwn || !register.canStore;
    byId("save-all").hidden = codes.length === 0;
    write("where-kept", this.#whereKept(register.canStore ? hasStoredNames : stored.size > 0));
    write("unsaved", codes.length === 0 ? "" : unsavedText(results, others));
  }

  /** @param {boolean} isStored */
  #whereKept(isStored) {
    const { canStore, isOwn, isPromised } = this.#desk.register;
    if (!canStore) {
      return isStored
        ? say(
            "An earlier nimscope stored your register here, where other pages on this computer can read it. Save everything, and it is cleared.",
          )
        : say(
            "A page that is opened from a disk stores no names. Save everything before you leave, and open that file under “Read results” next time.",
          );
    }
    if (!isOwn) {
      return isStored
        ? say(
            "An earlier nimscope stored names in this browser. If it is not your own, save everything, and delete them below.",
          )
        : say("Names and marks are not stored in this browser. They go when you close or reload this page.");
    }
    return isPromised
      ? say("This browser keeps the names and marks, and has promised not to clear them by itself.")
      : say(
          "This browser keeps the names and marks, but may clear them by itself. Safari does so after seven days without a visit.",
        );
  }
}

/**
 * @param {number} results
 * @param {number} all
 */
function unsavedText(results, all) {
  if (results > 0)
    return counted(results, "{count} result is in no saved file.", "{count} results are in no saved file.");
  return all > 0 ? say("Your latest changes are in no saved file.") : say("Everything is in a saved file.");
}
