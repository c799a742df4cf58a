/** The markbook: a row for each pupil, and a column for each piece of work. */
import { button, byId, make, onClick, write } from "../kit/dom.js";
import { counted, say, sentences } from "../kit/words.js";
import { ClassForm } from "./class-form.js";
import { EVERYONE } from "./keeping.js";
import { PupilDialog } from "./pupil.js";

/** @typedef {import("../engine/answers.js").MarkbookView} View */

/** More titles than this do not fit side by side, and are turned on end. */
const MOST_LEVEL_TITLES = 8;

/** So many columns fit upright on A4 or letter paper. The next ones go on in a table of their own. */
const COLUMNS_ON_PAPER = 10;

const ARROWS = { up: "↑", down: "↓", same: "" };

/** @param {import("../engine/answers.js").Score} score */
function drawScore({ missing, right, change = "same", withHelp, unanswered, attempts, shared }) {
  if (missing) return make("td", { class: "missing", title: say("Not handed in") }, "–");
  if (right === undefined) return make("td");
  const remarks = [
    withHelp && [
      `+${withHelp}`,
      counted(withHelp, "{count} more was right with help.", "{count} more were right with help."),
    ],
    unanswered && ["…", counted(unanswered, "{count} board was not answered.", "{count} boards were not answered.")],
    attempts && [`×${attempts}`, say("This is the best of {attempts} attempts.", { attempts })],
    shared && ["=", say("The same attempt also came under another name.")],
  ].filter((remark) => Array.isArray(remark));
  const cell = make("td", { class: change }, `${right}${ARROWS[change]}`);
  if (remarks.length > 0) {
    cell.append(make("small", {}, remarks.map(([sign]) => sign).join(" ")));
    cell.title = sentences(...remarks.map(([, words]) => words));
  }
  return cell;
}

export class Markbook {
  #desk;
  #pupil;
  #choice = byId("class-choice", HTMLSelectElement);
  /** The class and the number of columns that were last drawn. */
  #drawn = "";

  /** @param {import("./teach.js").Desk} desk */
  constructor(desk) {
    const form = new ClassForm(desk);
    this.#desk = desk;
    this.#pupil = new PupilDialog(desk);
    this.#choice.addEventListener("change", () => desk.turnTo("markbook", this.#choice.value));
    onClick("add-class", () => form.open(null));
    onClick("edit-class", () => form.open(this.#chosen ?? null));
    onClick("save-markbook", () => desk.keeping.save(desk.opened().view.class));
    onClick("print-markbook", () => print());
    addEventListener("beforeprint", () => this.#layOutForPaper(), { signal: desk.page.signal });
    addEventListener("afterprint", () => byId("on-paper").replaceChildren(), { signal: desk.page.signal });
  }

  get #chosen() {
    const { view } = this.#desk.opened();
    return view.classes.find(({ id }) => id === view.class);
  }

  /**
   * Call it once the section is on show, since it scrolls to the latest work.
   * @param {View} markbook
   */
  show(markbook) {
    const { view } = this.#desk.opened();
    const { summary, news, columns, members, apart } = markbook;
    const hasRows = members.length + apart.length > 0;
    const choices = [...view.classes, { id: EVERYONE, title: say("All classes") }];
    this.#choice.replaceChildren(...choices.map(({ id, title }) => make("option", { value: id }, title)));
    this.#choice.value = view.class;
    byId("class-chooser").hidden = view.classes.length < 2;
    byId("edit-class").hidden = !this.#chosen;
    byId("no-class").hidden = view.classes.length > 0;
    for (const id of ["save-markbook", "print-markbook", "marks"]) byId(id).hidden = !hasRows;
    write("markbook-title", this.#chosen ? say("Markbook of {title}", { title: this.#chosen.title }) : say("Markbook"));
    write("markbook-summary", summary);
    byId("news").replaceChildren(
      ...news.map(({ text, names }) =>
        make("details", {}, make("summary", {}, text), make("p", { translate: "no" }, names.join(" · "))),
      ),
    );
    const box = byId("markbook-table");
    box.replaceChildren(this.#draw(markbook));
    const drawn = `${view.class} ${columns.length}`;
    if (drawn !== this.#drawn) box.scrollTo(box.scrollWidth, 0);
    this.#drawn = drawn;
  }

  #layOutForPaper() {
    const markbook = this.#desk.section() === "markbook" && this.#desk.opened().view.markbook;
    if (!markbook) return;
    const length = Math.max(1, Math.ceil(markbook.columns.length / COLUMNS_ON_PAPER));
    const starts = Array.from({ length }, (_, sheet) => sheet * COLUMNS_ON_PAPER);
    const tables = starts.map((from) => this.#draw(markbook, from, from + COLUMNS_ON_PAPER));
    byId("on-paper").replaceChildren(...tables);
    // Chromium leaves buttons out of the headings that it repeats on each sheet.
    for (const each of byId("on-paper").querySelectorAll("button")) each.replaceWith(...each.childNodes);
  }

  /** @param {View} markbook */
  #draw({ columns: all, members, apart }, from = 0, to = all.length) {
    const columns = all.slice(from, to);
    /** @type {(head: (Node | string)[], cells: Node[]) => Node} */
    const row = (head, cells) => make("tr", {}, make("th", { scope: "row" }, ...head), ...cells);
    const rows = [...members, ...apart].map(({ name, class: title, cells }, index) =>
      row(
        [
          button(name, () => this.#pupil.open(index), { class: "plain name", translate: "no" }),
          ...(title ? [make("small", { translate: "no" }, title)] : []),
        ],
        cells.slice(from, to).map(drawScore),
      ),
    );
    const head = columns.map(({ link, title, boards }) =>
      make(
        "th",
        { scope: "col" },
        button(title, () => this.#desk.turnTo("results", link), { class: "plain work", translate: "no", title }),
        make("small", {}, `/${boards}`),
      ),
    );
    const apartHead = make(
      "th",
      { scope: "rowgroup", colspan: columns.length + 1 },
      make("span", {}, say("Not matched to a pupil")),
    );
    const tenths = new Intl.NumberFormat(document.documentElement.lang, { maximumFractionDigits: 1 });
    const foot = [
      row(
        [say("Handed in")],
        columns.map(({ handedIn }) => make("td", {}, String(handedIn))),
      ),
      row(
        [say("Average")],
        columns.map(({ handedIn, right }) => make("td", {}, handedIn ? tenths.format(right / handedIn) : "")),
      ),
    ];
    return make(
      "table",
      { class: columns.length > MOST_LEVEL_TITLES ? "crowded" : "" },
      make("thead", {}, make("tr", {}, make("th", { scope: "col" }, say("Pupil")), ...head)),
      make("tbody", { class: "members" }, ...rows.slice(0, members.length)),
      make("tbody", { class: "totals" }, ...(columns.length > 0 ? foot : [])),
      make(
        "tbody",
        { class: "apart" },
        ...(apart.length > 0 ? [make("tr", {}, apartHead)] : []),
        ...rows.slice(members.length),
      ),
    );
  }
}
