/** One piece of work, marked: pupils against boards, the hardest boards, and the teacher's changes to its rows. */
import { button, byId, make, onClick, write } from "../kit/dom.js";
import { fieldOf, onSubmit } from "../kit/form.js";
import { download } from "../kit/give.js";
import { say } from "../kit/words.js";
import { corrected, drawCell } from "./attempt.js";

/** @typedef {import("../engine/answers.js").ClassView} ClassView */

/** @returns {[keyof import("../engine/answers.js").Tally, string][]} */
const totals = () => [
  ["right", say("Right")],
  ["withHelp", say("With help")],
  ["wrong", say("Wrong")],
];

/**
 * Returns a time as a date field holds it, in the visitor's own time zone.
 * @param {number} time
 */
const dayOf = (time) => new Date(time - new Date(time).getTimezoneOffset() * 60000).toISOString().slice(0, 10);

export class ClassTable {
  #desk;
  #lane;
  #dialog = byId("row", HTMLDialogElement);
  #name = fieldOf(byId("row-form", HTMLFormElement), "pupil");
  /** @type {ClassView | null} */
  #view = null;
  #date = byId("work-date", HTMLInputElement);
  #lastEdit = 0;
  #work = "";
  /** The codes of the work on show, and of its results. @type {string[]} */
  #codes = [];
  /** The results whose row the dialog is about. @type {string[]} */
  #row = [];

  /** @param {import("./teach.js").Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    this.#lane = desk.page.lane({ report: (text) => write(this.#dialog.open ? "row-error" : "results-error", text) });
    onClick("save-csv", () => {
      const { fileName = "", csv, semicolonCsv } = this.#view ?? {};
      download(fileName, (desk.keeping.semicolons ? semicolonCsv : csv) ?? "", "text/csv");
      desk.register.noteSaved(this.#codes);
      desk.redraw();
    });
    this.#date.addEventListener("change", () => this.#date.checkValidity() && this.#redate());
    onSubmit(byId("row-form", HTMLFormElement), () => this.#correct(this.#row, { name: this.#name.value }));
    onClick("row-remove", () => this.#correct(this.#row, { removed: true }));
    onClick("row-close", () => this.#dialog.close());
  }

  /**
   * @param {import("../engine/answers.js").KeptWork | undefined} work
   * @param {import("./teach.js").Opened} opened
   * @param {import("../kit/lane.js").Task} task
   */
  async show(work, { codesAt, view: register }, { ask }) {
    const codes = codesAt(work?.indexes ?? []);
    // The class lists and assignments help to tell which results are one pupil's.
    const isResult = new Set(register.results);
    const results = codesAt(register.named.filter((index) => !isResult.has(index) || work?.indexes.includes(index)));
    const view = work ? await ask("work/mark", { texts: [results.join("\n")], work: work.link }) : null;
    [this.#view, this.#work, this.#codes] = [view, work?.link ?? "", codes];
    if (document.activeElement !== this.#date) this.#date.value = work?.time ? dayOf(work.time) : "";
    byId("class").hidden = !view;
    byId("class-table").replaceChildren(...(view ? [this.#draw(view)] : []));
    write("class-summary", view?.countsText ?? "");
    write("class-rules", view?.work?.rulesText ?? "");
    write("class-note", view?.note ?? "");
    byId("hardest-title").hidden = !view?.hardest.length;
    byId("hardest").replaceChildren(...(view?.hardest ?? []).map(({ text }) => make("li", {}, text)));
    byId("removed-title").hidden = !view?.removed.length;
    byId("removed").replaceChildren(
      ...(view?.removed ?? []).map(({ name, links }) =>
        make(
          "li",
          {},
          make("span", { translate: "no" }, name),
          button(say("Restore"), () => this.#correct(links, { removed: false })),
        ),
      ),
    );
  }

  /** @param {ClassView} view */
  #draw({ boards, pupils }) {
    /** @type {(head: (Node | string)[], cells: Node[]) => Node} */
    const row = (head, cells) => make("tr", {}, make("th", { scope: "row" }, ...head), ...cells);
    /** @param {number} count */
    const figure = (count) => make("td", {}, String(count));
    const head = [
      make("th", { scope: "col" }, say("Pupil")),
      ...boards.map(({ number, heaps }) =>
        make("th", { scope: "col" }, `${number}`, make("small", {}, heaps.join(" "))),
      ),
      ...totals().map(([, label]) => make("th", { scope: "col" }, label)),
    ];
    const body = pupils.map((pupil) => {
      const { name, links, attempt, attempts, cells } = pupil;
      const which =
        attempts > 1 ? [make("small", {}, say("{attempt} of {attempts} with this name", { attempt, attempts }))] : [];
      return row(
        [button(name, () => this.#edit(name, links), { class: "plain name", translate: "no" }), ...which],
        [...cells.map(drawCell), ...totals().map(([total]) => figure(pupil[total]))],
      );
    });
    const foot = totals().map(([total, label]) =>
      row(
        [label],
        boards.map((board) => figure(board[total])),
      ),
    );
    return make(
      "table",
      {},
      make("thead", {}, make("tr", {}, ...head)),
      make("tbody", {}, ...body),
      make("tfoot", {}, ...foot),
    );
  }

  /**
   * @param {string} name
   * @param {string[]} links
   */
  #edit(name, links) {
    [this.#name.value, this.#row] = [name, links];
    write("row-error", "");
    this.#dialog.showModal();
  }

  /**
   * @param {string[]} links
   * @param {object} change
   */
  #correct(links, change) {
    this.#lane.runInTurn(async (task) => {
      if (await this.#desk.keep(await corrected(links, change, task), task)) this.#dialog.close();
    });
  }

  #redate() {
    const { register, opened, redraw } = this.#desk;
    // Noon is on the same day whatever the clocks do.
    const change = { work: this.#work, time: new Date(`${this.#date.value}T12:00`).getTime() };
    // A date that is typed changes with each key, faster than the register is read again.
    this.#lastEdit = Math.max(this.#lastEdit + 1, opened().view.nextEdit);
    const edit = this.#lastEdit;
    this.#lane.runInTurn(async ({ ask }) => {
      register.add([(await ask("register/date", { ...change, edit })).link], { hasNames: false });
      redraw();
    });
  }
}
