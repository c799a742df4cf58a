/** A practice drill, or work that a teacher has set. */
import { byId, make, onClick, write } from "../kit/dom.js";
import { fieldOf, onSubmit, readKind } from "../kit/form.js";
import { SIGNS, markText } from "../kit/marks.js";
import { fillRules, offerRules, readRules } from "../kit/rule-fields.js";
import { say } from "../kit/words.js";
import { HandIn } from "./hand-in.js";
import { ATTEMPTS_HELD, DRILL_IN_HAND } from "./kept.js";
import { askWhose } from "./whose.js";

/** @typedef {import("../kit/lane.js").Task} Task */
/** @typedef {import("../engine/answers.js").DrillView} DrillView */
/** @typedef {import("../engine/answers.js").KeptDrill} KeptDrill */

export class Drills {
  #room;
  #game;
  #handIn;
  #form = byId("drill-form", HTMLFormElement);
  /** @type {KeptDrill | null} */
  #view = null;
  #gameRules = "";

  /**
   * @param {import("./play.js").Room} room
   * @param {import("./game.js").Game} game
   */
  constructor(room, game) {
    const { page, lane, stage } = room;
    this.#room = room;
    this.#game = game;
    this.#handIn = page.settings.kiosk ? null : new HandIn(room, () => this.#view?.link ?? "");
    /** @param {object} wanted */
    const deal = (wanted) =>
      lane.run(async (task) => {
        const view = await task.ask("drill/new", wanted);
        byId("drill-rules", HTMLDetailsElement).open = false;
        await this.#goOn(view, task, true);
        stage.present();
      });
    offerRules(this.#form, page.settings.family);
    onSubmit(this.#form, () => deal({ ...readRules(this.#form), ...readKind(this.#form) }));
    onClick("practise", () => deal(readRules(this.#form)));
    // Two tabs on one attempt stay in step, so that neither answers a board that the other has left.
    room.kept.watch((name) => {
      const view = this.#view;
      if (room.section === "drill" && name === view?.name) lane.run((task) => this.open(view.address, task, false));
    });
  }

  /** The link of the boards on show. */
  get work() {
    return this.#view?.work ?? "";
  }

  /**
   * @param {string} link
   * @param {Task} task
   * @param {boolean} isStep
   */
  async open(link, task, isStep) {
    const { page, kept } = this.#room;
    const { rules } = await this.#game.current(task);
    this.#gameRules = JSON.stringify(rules);
    const left = page.tab.get(DRILL_IN_HAND, { link: "", gameRules: "" });
    const last = { last: left.link || null, rulesChanged: left.gameRules !== this.#gameRules };
    const wanted = link || (await kept.ask("kept/last-drill", last, task)).link;
    if (!wanted) return this.#goOn(await task.ask("drill/new", rules), task, isStep);
    const view = await this.#keep({ link: wanted }, task, isStep);
    this.#show(view);
    if (view.claims.length > 0) this.#askWhose(view);
  }

  /**
   * Makes an attempt this tab's own, so that it is not asked whose it is.
   * @param {number} attempt
   */
  hold(attempt) {
    const { tab } = this.#room.page;
    tab.set(ATTEMPTS_HELD, [...new Set([...tab.get(ATTEMPTS_HELD, []), attempt])]);
  }

  /** @param {KeptDrill} view */
  async #askWhose(view) {
    const { lane, nextPupil } = this.#room;
    const answer = await askWhose(view.claims);
    if (answer === "next-pupil") nextPupil(view.work);
    else if (answer === "afresh") lane.run((task) => this.#goOn(view, task, false));
    else if (answer) lane.run((task) => this.open(answer.link, task, false));
  }

  /**
   * Keeps what the pupil in this tab has just done.
   * @param {DrillView} view
   * @param {Task} task
   * @param {boolean} isStep
   */
  #keepOwn({ link, attempt }, task, isStep) {
    this.hold(attempt);
    return this.#keep({ link }, task, isStep);
  }

  /**
   * @param {DrillView} view
   * @param {Task} task
   * @param {boolean} isStep
   */
  async #goOn(view, task, isStep) {
    this.#show(await this.#keepOwn(view, task, isStep));
  }

  /**
   * @param {{link: string}} request
   * @param {Task} task
   * @param {boolean} isStep
   */
  async #keep(request, task, isStep) {
    const { page, kept, enter } = this.#room;
    const view = await kept.ask("kept/drill", { ...request, held: page.tab.get(ATTEMPTS_HELD, []) }, task);
    const isSettled = view.claims.length === 0;
    if (isSettled) this.hold(view.attempt);
    // Until the pupil has said whose answers those are, a reload must ask again. Where nothing can be stored, the
    // address has to hold the answers too.
    const address = !isSettled ? view.work : kept.isStored ? view.address : view.link;
    if (view.link !== this.#view?.link) this.#handIn?.withdraw(view.attempt);
    this.#view = view;
    page.tab.set(DRILL_IN_HAND, { link: address, gameRules: this.#gameRules });
    enter("drill", address, isStep);
    return view;
  }

  /**
   * @param {import("../engine/answers.js").Move | null} move null says that no move wins
   * @param {Task} task
   */
  async #answer(move, task) {
    // Kept before it is acted out, so that a reload meanwhile does not take the answer back.
    const view = await this.#keepOwn(await task.ask("drill/answer", { link: this.#view?.link, ...move }), task, false);
    await this.#room.stage.actOut({ ...view, help: "none" }, view.shown, task);
    this.#show(view);
  }

  /** @param {DrillView} view */
  #show(view) {
    const { link, position, state, status, shown } = view;
    const handIn = this.#handIn;
    /** @type {(label: string, route: "next" | "again") => import("./stage.js").Choice} */
    const go = (label, route) => ({
      label,
      action: async (task) => this.#goOn(await task.ask(`drill/${route}`, { link }), task, route === "again"),
    });
    /** @type {import("./tutor.js").Counted} */
    const recorded = {
      taken: view.helpTaken,
      record: async (kind, task) => {
        await this.#keepOwn(await task.ask("drill/help", { link: this.#view?.link, kind }), task, false);
      },
    };
    /** @type {Record<DrillView["state"], Partial<import("./stage.js").Scene>>} */
    const scenes = {
      asking: {
        onMove: (move, task) => this.#answer(move, task),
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
    this.#room.stage.show({
      position: shown.at(-1)?.position ?? position,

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
