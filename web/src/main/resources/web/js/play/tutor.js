/** The tutor beside the board: proved or not, hints, the explanation and the live binary table. */
import { isMove } from "../board/choices.js";
import { drawColumns } from "../board/columns.js";
import { byId, enable, make, onClick, write } from "../kit/dom.js";
import { say } from "../kit/words.js";

/** @typedef {import("../engine/answers.js").Advice} Advice */
/** @typedef {import("../engine/answers.js").HelpKind} HelpKind */

/**
 * Help that is held back until it is asked for, and recorded before it is shown.
 * @typedef {{taken: HelpKind[], record: (kind: HelpKind, task: import("../kit/lane.js").Task) => Promise<unknown>}} Counted
 */

/** A game that is "over" has nothing left to advise on. @typedef {"free" | "none" | "over" | Counted} Help */

/** An explanation's table is the live one's twin, so the stylesheet is told when to show only the one. */
const noteTable = () => byId("advice").classList.toggle("with-table", !!byId("advice").querySelector(".columns"));

/** @param {Node[]} parts */
function advise(...parts) {
  byId("advice").replaceChildren(...parts);
  noteTable();
}

export class Tutor {
  /** @type {import("../engine/answers.js").Position | null} */
  #position = null;
  /** @type {Advice | null} */
  #advice = null;
  #hintsAsked = 0;
  /** @type {Help} */
  #help = "free";
  #tableIsHeld = false;
  /** @type {import("../engine/answers.js").Move} */
  #move = { take: [], cut: null };
  #adviceLane;
  #tableLane;

  /**
   * @param {import("../kit/page.js").Page} page
   * @param {import("../kit/lane.js").Lane} lane the board's, so that no answer slips in while help is being recorded
   */
  constructor(page, lane) {
    this.#adviceLane = page.lane();
    this.#tableLane = page.lane({ busy: byId("live-table") });
    /** @type {(id: string, kind: HelpKind, give: () => void) => void} */
    const offer = (id, kind, give) =>
      onClick(id, () => {
        const help = this.#help;
        if (typeof help === "string") return give();
        lane.runIfIdle((task) => help.record(kind, task).then(give));
      });
    offer("hint", "hint", () => this.#hint());
    offer("why", "why", () => this.#explain());
    offer("show-table", "table", () => {
      this.#holdTable(false);
      this.preview(this.#move);
      byId("binary", HTMLDetailsElement).open = true;
      byId("binary").querySelector("summary")?.focus();
    });
  }

  /** @param {import("./stage.js").Scene} scene */
  study({ position: shown, asked, waiting, help = "free" }) {
    const position = asked ?? shown;
    [this.#position, this.#help, this.#hintsAsked] = [position, help, 0];
    byId("tutor").hidden = help === "none";
    byId("proof").hidden = help !== "free" && help !== "over";
    this.#holdTable(typeof help === "string" ? help !== "free" : !help.taken.includes("table"));
    advise();
    write(
      "tutor-subject",
      asked ? say("This is about the board that was asked: {board}.", { board: asked.heaps.join(" ") }) : "",
    );
    this.#receive(null);
    this.#adviceLane.run(async ({ ask, ifItFails }) => {
      // While someone else is to move, nobody will ask.
      if (waiting || help === "none" || help === "over") return;
      ifItFails(() => write("proof", say("Not checked")));
      this.#receive(await ask("tutor", { heaps: position.heaps, ...position.rules }));
    });
  }

  /** @param {import("../engine/answers.js").Move} move what is chosen so far */
  preview(move) {
    this.#move = move;
    // Once pieces are chosen, the live table takes over from the explanation's.
    if (isMove(move) && !this.#tableIsHeld) {
      byId("advice").querySelector(".columns")?.remove();
      noteTable();
    }
    if (!this.#position || this.#tableIsHeld) return;
    const { heaps, rules } = this.#position;
    // The tutor may be speaking of the board before a split, which had a heap fewer.
    const chosen = isMove(move) ? move : { take: heaps.map(() => 0) };
    const table = byId("live-table");
    this.#tableLane.run(async ({ ask, ifItFails }) => {
      ifItFails(() => table.replaceChildren());
      const { columns, caption } = await ask("preview", { heaps, ...rules, ...chosen });
      table.replaceChildren(drawColumns(columns, caption));
    });
  }

  /** @param {boolean} held */
  #holdTable(held) {
    this.#tableIsHeld = byId("binary").hidden = held;
    byId("show-table").hidden = !held || typeof this.#help === "string";
    if (!held) return;
    this.#tableLane.cancel();
    byId("live-table").replaceChildren();
  }

  /** @param {Advice | null} advice */
  #receive(advice) {
    this.#advice = advice;
    this.#offerHint();
    enable("why", advice !== null);
    write("proof", this.#help === "over" ? say("Game over") : (advice?.certainty ?? say("Checking…")));
    byId("proof").classList.toggle("unproved", !advice?.provedBy);
  }

  #offerHint() {
    const ladder = this.#advice?.ladder ?? [];
    write("hint", (ladder[this.#hintsAsked] ?? ladder.at(-1))?.label ?? say("Hint"));
    enable("hint", this.#hintsAsked < ladder.length);
  }

  #hint() {
    const { shown = [] } = this.#advice?.ladder[this.#hintsAsked++] ?? {};
    // Those already there are left in place, so that a screen reader reads only the new one.
    if (this.#hintsAsked === 1) advise();
    byId("advice").append(...shown.slice(byId("advice").children.length).map((text) => make("p", {}, text)));
    this.#offerHint();
  }

  #explain() {
    const steps = this.#advice?.explanation ?? [];
    this.#hintsAsked = 0;
    this.#offerHint();
    advise(
      ...steps.flatMap(({ text, columns }) => [make("p", {}, text), ...(columns ? [drawColumns(columns, "")] : [])]),
    );
  }
}
