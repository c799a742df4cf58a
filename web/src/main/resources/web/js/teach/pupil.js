/** One row of the markbook: its attempts, board by board, and for a name that matched nobody, whose it is. */
import { confirmLoss } from "../kit/confirm.js";
import { button, byId, make, onClick, write } from "../kit/dom.js";
import { listed, say } from "../kit/words.js";
import { corrected, drawCell } from "./attempt.js";
import { EVERYONE } from "./keeping.js";

/** @typedef {import("../engine/answers.js").PupilView} View */

export class PupilDialog {
  #desk;
  #lane;
  #dialog = byId("pupil", HTMLDialogElement);
  #whose = byId("whose", HTMLSelectElement);
  #name = "";

  /** @param {import("./teach.js").Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    this.#lane = desk.page.lane({ report: (text) => write(this.#dialog.open ? "pupil-error" : "results-error", text) });
    onClick("assign-name", () => this.#assign({}));
    onClick("pupil-close", () => this.#dialog.close());
  }

  /** @param {number} row of the markbook as it was drawn */
  open(row) {
    const { codes, added, view } = this.#desk.opened();
    this.#lane.run(async ({ ask }) => {
      const pupil = await ask("register/pupil", { codes, added, class: view.class, row });
      const classes = view.classes.filter(({ id }) => id === view.class || pupil.inDoubt || view.class === EVERYONE);
      this.#whose.replaceChildren(
        make("option", { value: "" }, say("Choose a pupil")),
        ...classes.map(({ id, title, pupils }) =>
          make("optgroup", { label: title }, ...pupils.map((name) => make("option", { "data-class": id }, name))),
        ),
      );
      this.#name = pupil.name;
      write("pupil-title", pupil.name);
      write("pupil-apart", pupil.apartText ?? "");
      write("pupil-error", "");
      byId("assign").hidden = !pupil.apartText;
      // A name that two pupils answer to cannot be given to one of them for good.
      byId("assign-name").hidden = pupil.inDoubt;
      byId("no-attempts").hidden = pupil.attempts.length > 0;
      byId("attempts").replaceChildren(...pupil.attempts.map((attempt) => this.#draw(attempt, pupil)));
      if (!this.#dialog.open) this.#dialog.showModal();
    });
  }

  /**
   * @param {View["attempts"][number]} attempt
   * @param {View} pupil
   */
  #draw({ title, names, link, links, boards, cells, right, sharedText, undo }, { name, apartText }) {
    const heads = boards.map((heaps) => make("th", { scope: "col" }, heaps.join(" ")));
    const table = make("table", { translate: "no" }, make("tr", {}, ...heads), make("tr", {}, ...cells.map(drawCell)));
    const others = names.filter((each) => each !== name);
    const actions = [
      apartText && button(say("Assign only this attempt"), () => this.#assign({ result: link }), { class: "assign" }),
      undo && button(say("Take the assignment back"), () => this.#note(undo), { class: "plain undo" }),
      button(say("Remove this attempt"), () => this.#remove(links), { class: "plain remove" }),
    ];
    return make(
      "li",
      {},
      make("h3", {}, say("{title}: {right} of {boards} right", { title, right, boards: boards.length })),
      make(
        "p",
        { class: "quiet" },
        others.length > 0 ? say("It was handed in as {names}.", { names: listed(names) }) : "",
      ),
      make("p", { class: "notice" }, sharedText ?? ""),
      make("div", { class: "class-table", role: "group", "aria-label": title, tabindex: 0 }, table),
      make("p", { class: "actions" }, ...actions.filter((action) => action instanceof Node)),
    );
  }

  /** @param {{result?: string}} only */
  #assign(only) {
    const chosen = this.#whose.selectedOptions[0];
    if (this.#whose.reportValidity()) {
      this.#note({ typed: this.#name, class: chosen.getAttribute("data-class"), pupil: chosen.value, ...only });
    }
  }

  /** @param {object} assignment */
  #note(assignment) {
    this.#change(async ({ ask }) => {
      const { link } = await ask("register/assign", { ...assignment, edit: this.#desk.opened().view.nextEdit });
      return [link];
    });
  }

  /** @param {string[]} links */
  async #remove(links) {
    const question = say("Remove this attempt? You can restore it under “Read results”.");
    if (!(await confirmLoss(question, { yes: say("Remove"), no: say("Keep") }))) return;
    this.#change((task) => corrected(links, { removed: true }, task));
  }

  /** @param {(task: import("../kit/lane.js").Task) => Promise<string[]>} makeCodes */
  #change(makeCodes) {
    this.#lane.runIfIdle(async (task) => {
      if (await this.#desk.keep(await makeCodes(task), task)) this.#dialog.close();
    });
  }
}
