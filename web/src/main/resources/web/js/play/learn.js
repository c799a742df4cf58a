/**
 * The course. The engine keeps the pupil's progress and the board in play in one string. A move is made on this tab's
 * string, which is the board on show. The device's says which lessons are done, and where to go on another day.
 */
import { drawColumns } from "../board/columns.js";
import { confirmLoss } from "../kit/confirm.js";
import { byId, enable, make, onClick, write } from "../kit/dom.js";
import { say } from "../kit/words.js";
import { drawChart } from "./chart.js";
import { PROGRESS } from "./kept.js";

/** @typedef {import("../kit/lane.js").Task} Task */
/** @typedef {import("../engine/answers.js").CourseView} CourseView */
/** @typedef {import("../engine/answers.js").CourseAction} CourseAction */

/**
 * Returns how a lesson's board is drawn. The queen has squares of her own, which stand in for a chart.
 * @param {CourseView} view
 */
const lookOf = ({ picture, chart }) => ({
  grouped: picture === "groups" || picture === "columns",
  safe: chart?.cells.filter(({ outcome }) => outcome === "loss").map(({ heaps }) => heaps),
});

export class Course {
  #room;
  #pictureLane;
  #board = "";

  /** @param {import("./play.js").Room} room */
  constructor(room) {
    const { page, lane } = room;
    this.#room = room;
    this.#pictureLane = page.lane();
    const startAfresh = () => {
      page.tab.remove(PROGRESS);
      if (room.section === "learn") lane.run((task) => this.#turnTo("view", {}, task));
    };
    onClick("lesson-hint", () => lane.runIfIdle(async (task) => this.#showHints(await this.#ask("hint", {}, task))));
    onClick("lessons-clear", async () => {
      const answers = { yes: say("Clear it"), no: say("Keep it") };
      if (!(await confirmLoss(say("Clear your progress, and start again from the first lesson?"), answers))) return;
      page.device.remove(PROGRESS);
      startAfresh();
    });
    page.device.watch(PROGRESS, (_, isRemoved) => isRemoved && startAfresh(), page.signal);
  }

  /**
   * @param {string} _link the course has none
   * @param {Task} task
   * @param {boolean} isStep
   */
  async open(_link, task, isStep) {
    const { tab, device } = this.#room.page;
    if (!device.get(PROGRESS, "")) tab.remove(PROGRESS);
    const view = await this.#ask("view", {}, task);
    this.#room.enter("learn", "", isStep);
    this.#frame(view);
    this.#draw(view);
  }

  /**
   * @param {CourseAction} route
   * @param {object} more
   * @param {Task} task
   */
  async #ask(route, more, { ask }) {
    const { tab, device } = this.#room.page;
    const kept = device.get(PROGRESS, null);
    const view = await ask(`course/${route}`, { state: tab.get(PROGRESS, kept), kept, ...more });
    for (const memory of [tab, device]) memory.set(PROGRESS, view.state);
    return view;
  }

  /**
   * @param {CourseAction} route
   * @param {object} more
   * @param {Task} task
   */
  async #act(route, more, task) {
    const view = await this.#ask(route, more, task);
    this.#pictureLane.cancel();
    this.#frame(view);
    const from = { ...view, position: view.before, ...lookOf(view) };
    await this.#room.stage.actOut({ ...from, help: "none" }, view.shown, task);
    this.#draw(view);
  }

  /**
   * Acts on a button of the list, from which the board may be out of sight.
   * @param {CourseAction} route
   * @param {object} more
   * @param {Task} task
   */
  async #turnTo(route, more, task) {
    await this.#act(route, more, task);
    this.#room.stage.present();
    if (byId("table").classList.contains("marking")) this.#focusMarking();
  }

  /** @param {CourseView} view */
  #frame({ lesson, number, count }) {
    // The last board's chart must not stay while a move is acted out on the next.
    const board = `${lesson.number}.${number}`;
    if (board !== this.#board) this.#showChart(null);
    this.#board = board;
    write("lesson-title", `${lesson.number}. ${lesson.title}`);
    write("lesson-count", say("Board {number} of {boards}", { number, boards: count }));
    write("lesson-idea", lesson.idea);
    // Until the moves are acted out, the board on show is not the one that the instruction is about.
    byId("lesson-prompt").classList.add("waiting");
    byId("lesson-head").classList.toggle("extra", lesson.optional);
    byId("lesson-idea").classList.toggle("read", lesson.part === "family" && number > 1);
    for (const id of ["lesson-notes", "lesson-table"]) byId(id).replaceChildren();
  }

  /** @param {CourseView | null} view */
  #showChart(view) {
    const chart = view?.chart && (view.chart.alone || view.position.layout !== "queen") ? view.chart : null;
    byId("table").classList.toggle("marking", Boolean(chart?.alone));
    /** @param {number} answer */
    const mark = (answer) => this.#room.lane.runIfIdle((task) => this.#act("mark", { answer }, task));
    drawChart(chart, view?.stage === "marking" ? mark : null);
  }

  /** @param {CourseView} view */
  #draw(view) {
    const { position, text, stage, realGame } = view;
    /** @type {(label: string, route: CourseAction, more?: object) => import("./stage.js").Choice} */
    const choice = (label, route, more = {}) => ({ label, action: (task) => this.#act(route, more, task) });
    const retry = view.canRetry ? choice(say("Try again"), "retry") : undefined;
    const goOn = view.next ? choice(view.next, "next") : undefined;
    /** @type {import("./stage.js").Scene["onMove"]} */
    const onMove = (move, task) => this.#act("move", move, task);
    /** @type {Record<CourseView["stage"], Partial<import("./stage.js").Scene>>} */
    const scenes = {
      choosing: {
        next: choice(say("I go first"), "choose", { first: "you" }),
        other: choice(say("Computer goes first"), "choose", { first: "computer" }),
        evenChoice: true,
      },
      playing: { onMove, other: view.canChooseAgain ? choice(say("Choose again"), "retry") : undefined },
      marking: {},
      slipped: { onMove, other: retry },
      won: realGame
        ? { next: { label: realGame.label, action: (task) => this.#room.start(realGame, task) }, other: goOn }
        : { next: goOn },
      lost: { next: retry },
    };
    write("lesson-prompt", view.prompt);
    byId("lesson-prompt").classList.remove("waiting");
    const wasOnTable = byId("table").contains(document.activeElement);
    this.#showChart(view);
    this.#room.stage.show({
      position,
      status: text,
      help: "none",
      ...lookOf(view),
      trail: view.shown,
      onChoice: (move) => this.#drawTable(view, move),
      ...scenes[stage],
    });
    // The chart, or the button, that had the keyboard may have gone.
    if (wasOnTable && !byId("lesson-chart").contains(document.activeElement) && view.chart?.alone) this.#focusMarking();
    this.#showHints(view);
    this.#list(view);
  }

  #focusMarking() {
    const next = byId("lesson-chart").querySelector("button") ?? byId("next");
    next.focus({ preventScroll: true });
  }

  /** @param {CourseView} view */
  #showHints({ hints, canHint, moral, stage, picture }) {
    const notes = [...hints, ...(moral ? [moral] : [])].map((text) => make("p", {}, text));
    byId("lesson-notes").replaceChildren(...notes);
    notes.at(-1)?.scrollIntoView({ block: "nearest" });
    byId("lesson-hint").hidden = picture === "unaided" || !["playing", "choosing", "marking"].includes(stage);
    enable("lesson-hint", canHint);
  }

  /**
   * Counts the groups that a choice would leave, so the pupil sees a move's effect before making it.
   * @param {CourseView} view
   * @param {import("../engine/answers.js").Move} move
   */
  #drawTable({ picture, position: { heaps, rules } }, move) {
    if (!["columns", "values"].includes(picture) || !heaps.some(Boolean)) return;
    this.#pictureLane.run(async ({ ask }) => {
      const { columns } = await ask("preview", { heaps, ...rules, ...move });
      byId("lesson-table").replaceChildren(drawColumns(columns, ""));
    });
  }

  /** @param {CourseView} view */
  #list({ lessons, lesson, complete }) {
    for (const [id, wanted] of [
      ["lessons-done", "main"],
      ["family-lessons-done", "family"],
    ]) {
      const counted = lessons.filter(({ part }) => part === wanted);
      write(
        id,
        say("{done} of {lessons} done", { done: counted.filter(({ done }) => done).length, lessons: counted.length }),
      );
    }
    // A newcomer sees only the second course's name. The course in hand comes first.
    const [first, second] = [byId("first-course"), byId("second-course", HTMLDetailsElement)];
    second.open ||= complete || lesson.part === "family";
    const [upper, lower] = lesson.part === "family" ? [second, first] : [first, second];
    if (upper.nextElementSibling !== lower) upper.after(lower);
    const items = lessons.map(({ id, title, done, current }, index) => {
      const button = make(
        "button",
        { type: "button", id: `lesson-${id}`, class: done ? "done" : "", "aria-current": String(current) },
        make("b", { "aria-hidden": "true" }, done ? "✓" : String(index + 1)),
        title,
        make("span", { class: "unseen" }, " ", done ? say("(done)") : ""),
      );
      button.addEventListener("click", () => this.#room.lane.run((task) => this.#turnTo("open", { lesson: id }, task)));
      return make("li", {}, button);
    });
    for (const [part, id] of Object.entries({ main: "lessons", extra: "extra-lessons", family: "family-lessons" })) {
      byId(id).replaceChildren(...items.filter((_, index) => lessons[index].part === part));
    }
  }
}
