/** A practice drill, or work that a teacher has set. */
import { confirmLoss } from "../kit/confirm.js";
import { byId, make, onClick, write } from "../kit/dom.js";
import { fieldOf, fillRules, onSubmit, readKind, readRules } from "../kit/form.js";
import { SIGNS, markText } from "../kit/marks.js";
import { say, sentences } from "../kit/words.js";
import { Attempts } from "./attempts.js";
import { HandIn } from "./hand-in.js";
import { ATTEMPT, LAST_DRILL } from "./kept.js";

/** @typedef {import("../kit/lane.js").Task} Task */
/** @typedef {import("../engine/answers.js").DrillView} DrillView */

export class Drills {
  #room;
  #game;
  #attempts;
  #handIn;
  #form = byId("drill-form", HTMLFormElement);
  #link = "";
  #gameRules = "";
  /** The link of the boards on show. */
  work = "";

  /**
   * @param {import("./play.js").Room} room
   * @param {import("./game.js").Game} game
   */
  constructor(room, game) {
    const { page, lane, stage } = room;
    this.#room = room;
    this.#game = game;
    this.#attempts = new Attempts(page);
    this.#handIn = page.settings.kiosk ? null : new HandIn(page, () => this.#link);
    /** @param {object} wanted */
    const deal = (wanted) =>
      lane.run(async (task) => {
        const view = await task.ask("drill/new", wanted);
        byId("drill-rules", HTMLDetailsElement).open = false;
        this.#show(view, true);
        stage.present();
      });
    onSubmit(this.#form, () => deal({ ...readRules(this.#form), ...readKind(this.#form) }));
    onClick("practise", async () => {
      const answers = { yes: say("Leave it"), no: say("Stay") };
      if (await confirmLoss(say("Leave this work? Hand it in first if you have not."), answers))
        deal(readRules(this.#form));
    });
    // Two tabs on one piece of work show the same attempt, so that neither answers a board that the other has left.
    /** @param {string} name */
    const follow = (name) => room.section === "drill" && name === ATTEMPT + this.work;
    page.device.watch(
      ATTEMPT,
      (name) => follow(name) && lane.run(async (task) => this.#show(await this.#latest(this.work, task), false)),
      page.signal,
    );
  }

  /**
   * @param {string} link
   * @param {Task} task
   * @param {boolean} isStep
   */
  async open(link, task, isStep) {
    const { rules } = (await this.#game.current(task)).position;
    this.#gameRules = JSON.stringify(rules);
    // A practice set is come back to only while the game's rules stay as they were.
    const left = this.#room.page.tab.get(LAST_DRILL, { link: "", gameRules: "" });
    const wanted = link || (left.gameRules === "" || left.gameRules === this.#gameRules ? left.link : "");
    if (!wanted) return this.#show(await task.ask("drill/new", rules), isStep);
    const view = await this.#latest(wanted, task);
    const mayBeAnothers = view.resumed && view.isSetWork && !this.#attempts.isThisTabs(view);
    this.#show(view, isStep);
    if (mayBeAnothers) this.#askWhose(view);
  }

  /**
   * @param {string} link
   * @param {Task} task
   */
  async #latest(link, { ask }) {
    const view = await ask("drill/view", { link });
    const kept = this.#attempts.at(view.work);
    return kept ? ask("drill/view", { link, kept: [kept] }) : view;
  }

  /** @param {DrillView} view */
  async #askWhose({ asked, count, work }) {
    const question = sentences(
      say("This work has been started here. Boards answered: {asked} of {boards}.", { asked, boards: count }),
      say("Starting afresh clears those answers and the lessons done."),
    );
    const answers = { yes: say("I am the next pupil: start afresh"), no: say("It is mine: go on") };
    if (await confirmLoss(question, answers)) this.#room.nextPupil(`drill/${work}`);
  }

  /**
   * @param {DrillView} view
   * @param {boolean} isStep
   */
  #keep(view, isStep) {
    const { state, isSetWork } = view;
    const address = this.#attempts.keep(view);
    const isSpent = state === "finished" && !isSetWork;
    if (view.link !== this.#link) this.#handIn?.withdraw(view.attempt);
    [this.#link, this.work] = [view.link, view.work];
    this.#room.page.tab.set(
      LAST_DRILL,
      isSpent ? null : { link: address, gameRules: isSetWork ? "" : this.#gameRules },
    );
    this.#room.enter("drill", address, isStep);
  }

  /**
   * @param {number[] | null} take null says that no move wins
   * @param {Task} task
   */
  async #answer(take, task) {
    const view = await task.ask("drill/answer", { link: this.#link, take });
    // Kept before it is acted out, so that a reload meanwhile does not take the answer back.
    this.#keep(view, false);
    await this.#room.stage.actOut({ ...view, help: "none" }, view.shown, task);
    this.#show(view, false);
  }

  /**
   * @param {DrillView} view
   * @param {boolean} isStep
   */
  #show(view, isStep) {
    const { link, rulesText, position, state, status, shown } = view;
    const handIn = this.#handIn;
    /** @type {(label: string, route: "next" | "again") => import("./stage.js").Choice} */
    const go = (label, route) => ({
      label,
      action: async (task) => this.#show(await task.ask(`drill/${route}`, { link }), route === "again"),
    });
    /** @type {import("./tutor.js").Counted} */
    const recorded = {
      taken: view.helpTaken,
      record: async (kind, { ask }) => this.#keep(await ask("drill/help", { link: this.#link, kind }), false),
    };
    /** @type {Record<DrillView["state"], Partial<import("./stage.js").Scene>>} */
    const scenes = {
      asking: {
        onMove: (take, task) => this.#answer(take, task),
        other: { label: say("No move wins"), action: (task) => this.#answer(null, task) },
        help: view.helpOpen ? recorded : "none",
      },
      answered: { asked: position, next: go(say("Next board"), "next") },
      finished: {
        asked: position,
        next:
          view.isSetWork && handIn
            ? { label: say("Hand it in"), action: () => handIn.open() }
            : go(say("Another set"), "again"),
      },
    };
    this.#keep(view, isStep);
    this.#room.stage.show({
      position: shown.at(-1)?.position ?? position,
      start: position.heaps,
      rulesText,
      status,
      trail: shown,
      ...scenes[state],
    });
    this.#fillCard(view);
  }

  /** @param {DrillView} view */
  #fillCard(view) {
    const { title, isSetWork, helpAllowed, marks, number, scoreText, notice, position } = view;
    write("drill-title", title || say("Practice"));
    write("drill-score", scoreText);
    write("drill-notice", notice ?? "");
    write(
      "drill-help",
      helpAllowed
        ? say("An answer after a hint, Why or the table counts as “with help”.")
        : say("This work is without help."),
    );
    const items = marks.map((mark, index) =>
      make(
        "li",
        { class: mark, "aria-current": String(index + 1 === number) },
        make("span", { "aria-hidden": "true" }, mark === "unanswered" ? String(index + 1) : SIGNS[mark]),
        make("span", { class: "unseen" }, markText(mark)),
      ),
    );
    byId("drill-marks").replaceChildren(...items);
    byId("drill-rules").hidden = isSetWork;
    byId("work-actions").hidden = !isSetWork;
    if (byId("drill-rules", HTMLDetailsElement).open) return;
    fillRules(this.#form, position.rules);
    for (const name of /** @type {const} */ (["count", "heapCount", "largest"])) {
      fieldOf(this.#form, name).value = String(view[name] ?? "");
    }
  }
}
