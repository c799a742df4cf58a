/** A marked class: pupils against boards, the hardest boards, and the teacher's changes to its rows. */
import { button, byId, make, onClick, write } from "../kit/dom.js";
import { fieldOf, onSubmit } from "../kit/form.js";
import { download } from "../kit/give.js";
import { SIGNS } from "../kit/marks.js";
import { listed, say } from "../kit/words.js";

/** @typedef {import("../engine/answers.js").ClassView} ClassView */

/** @returns {[keyof import("../engine/answers.js").Tally, string][]} */
const totals = () => [
  ["right", say("Right")],
  ["withHelp", say("With help")],
  ["wrong", say("Wrong")],
];

/** @param {import("../engine/answers.js").Cell} cell */
function drawCell({ mark, markText, answer, help }) {
  const names = { hint: say("Hint"), why: say("Why?"), table: say("The binary table") };
  return make(
    "td",
    { class: mark, title: help.length ? `${markText} (${listed(help.map((kind) => names[kind]))})` : markText },
    make("span", { "aria-hidden": "true" }, `${SIGNS[mark]} `),
    make("span", { class: "unseen" }, `${markText} `),
    answer === "none" ? say("none") : (answer ?? ""),
  );
}

export class ClassTable {
  #desk;
  #lane;
  #dialog = byId("row", HTMLDialogElement);
  #name = fieldOf(byId("row-form", HTMLFormElement), "pupil");
  /** @type {ClassView | null} */
  #view = null;
  /** The result whose row the dialog is about. */
  #row = "";

  /** @param {import("./teach.js").Desk} desk */
  constructor(desk) {
    const semicolons = byId("semicolons", HTMLInputElement);
    this.#desk = desk;
    this.#lane = desk.page.lane({ report: (text) => write(this.#dialog.open ? "row-error" : "results-error", text) });
    // Spreadsheets expect semicolons wherever a comma is the decimal mark.
    semicolons.checked = (0.5).toLocaleString([document.documentElement.lang]).includes(",");
    onClick("save-csv", () => {
      const { fileName = "", csv, semicolonCsv } = this.#view ?? {};
      download(fileName, (semicolons.checked ? semicolonCsv : csv) ?? "", "text/csv");
    });
    onSubmit(byId("row-form", HTMLFormElement), () => this.#correct(this.#row, { name: this.#name.value }));
    onClick("row-remove", () => this.#correct(this.#row, { removed: true }));
    onClick("row-close", () => this.#dialog.close());
  }

  /**
   * @param {import("../engine/answers.js").KeptWork | undefined} work
   * @param {import("../kit/lane.js").Task} task
   */
  async show(work, { ask }) {
    const view = (this.#view = work
      ? await ask("work/mark", { texts: [work.results.join("\n")], work: work.link })
      : null);
    byId("class").hidden = !view;
    byId("class-table").replaceChildren(...(view ? [this.#draw(view)] : []));
    write("class-summary", view?.countsText ?? "");
    write("class-rules", view?.work?.rulesText ?? "");
    write("class-note", view?.note ?? "");
    byId("hardest-title").hidden = !view?.hardest.length;
    byId("hardest").replaceChildren(...(view?.hardest ?? []).map(({ text }) => make("li", {}, text)));
    byId("removed-title").hidden = !view?.removed.length;
    byId("removed").replaceChildren(
      ...(view?.removed ?? []).map(({ name, link }) =>
        make(
          "li",
          {},
          make("span", { translate: "no" }, name),
          button(say("Restore"), () => this.#correct(link, { removed: false })),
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
      const { name, link, attempt, attempts, cells } = pupil;
      const which =
        attempts > 1 ? [make("small", {}, say("{attempt} of {attempts} with this name", { attempt, attempts }))] : [];
      return row(
        [button(name, () => this.#edit(name, link), { class: "plain name", translate: "no" }), ...which],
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
   * @param {string} link
   */
  #edit(name, link) {
    [this.#name.value, this.#row] = [name, link];
    write("row-error", "");
    this.#dialog.showModal();
  }

  /**
   * @param {string} link
   * @param {object} change
   */
  #correct(link, change) {
    this.#lane.runInTurn(async ({ ask }) => {
      this.#desk.register.add([(await ask("work/correct", { link, ...change })).link]);
      this.#dialog.close();
      this.#desk.turnTo("results");
    });
  }
}
