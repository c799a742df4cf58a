/** The 1955 console. Every switch and press goes to the engine, which sends back all there is to show. */
import { confirmLoss } from "../kit/confirm.js";
import { byId, enable, onClick, pause, wantsStillness, write } from "../kit/dom.js";
import { say, sentences } from "../kit/words.js";
import { Controls } from "./controls.js";
import { drawScope, groupAt } from "./scope.js";

/** @typedef {import("../kit/lane.js").Task} Task */

/** @typedef {import("../engine/answers.js").ConsoleView} ConsoleView */

/** A phone has a second button beside the switches, which lie a screen below the first. */
const BUTTONS = ["activate", "activate-too"];

/** A fresh console has rules on its switches that can be played. */
const FIRST_SWITCHES = { ff2: 3, ff3: 2 };
const RULES_MILLISECONDS = 1100;
const FILL_MILLISECONDS = 330;
/** Texts of more characters than these are set smaller, to fit the places that they have. */
const LONG_WORDS = 230;
const LONG_NEXT_PRESS = 100;

/** @param {import("../kit/page.js").Page} page */
export function startWhirlwind(page) {
  new ConsolePage(page).start();
}

class ConsolePage {
  #page;
  /** Presses and new games. The switches stand still while one is under way. */
  #presses;
  /** Asks what the switches now mean. */
  #switching;
  #controls = new Controls(
    (change) => this.#moveSwitch(change),
    () => byId("activate").click(),
  );
  /** @type {ConsoleView | null} */
  #view = null;
  /** What the visitor has set since that view. @type {import("./controls.js").Change} */
  #unsent = {};

  /** Whether a press that is made while the last is under way is kept for after it. */
  #keepsPresses = false;

  /** @param {import("../kit/page.js").Page} page */
  constructor(page) {
    this.#page = page;
    this.#presses = page.lane({ busy: byId("activate") });
    this.#switching = page.lane();
  }

  start() {
    for (const id of BUTTONS) onClick(id, () => this.#press());
    onClick("reset", () => this.#leaveGame(say("Starting again ends this game."), say("Start again"), { reset: true }));
    for (const [id, tape] of Object.entries({ engine: false, tape: true })) {
      const question = say("A change of opponent ends this game.");
      onClick(id, () => tape !== this.#view?.tape && this.#leaveGame(question, say("Change opponent"), { tape }));
    }
    for (const button of byId("ready").querySelectorAll("button")) {
      onClick(button.id, () =>
        this.#leaveGame(say("A new game ends this one."), say("Start the new game"), { ready: button.value }),
      );
    }
    const scope = byId("scope", HTMLCanvasElement);
    scope.addEventListener("click", (event) => {
      if (this.#view?.step === "remove") this.#moveSwitch({ left: groupAt(scope, event) });
    });
    this.#page.address.follow(this.#presses, async (link, task) => {
      this.#holdSwitches(task);
      this.#show(await task.ask("whirlwind", link ? { link } : { switches: FIRST_SWITCHES }), false);
    });
  }

  /** @param {import("./controls.js").Change} change */
  #moveSwitch(change) {
    if (this.#presses.isBusy) return;
    this.#unsent = { ...this.#unsent, ...("right" in change && { amount: undefined }), ...change };
    this.#switching.run(async (task) => {
      // The visitor is still reading what the last press brought.
      const { newsText = "", typed = null } = this.#view ?? {};
      this.#show({ ...(await task.ask("whirlwind", this.#withSwitches({}))), newsText, typed }, false);
    });
    if (this.#view) this.#sayNextPress(this.#view);
  }

  #press() {
    if (this.#presses.isBusy && !this.#keepsPresses) return;
    const unsent = this.#unsent;
    this.#presses.runInTurn(async (task) => {
      this.#unsent = unsent;
      const request = this.#withSwitches({ press: true });
      this.#holdSwitches(task);
      // A press made while the machine thinks was not meant for the board that it will leave.
      this.#keepsPresses = this.#view?.step !== "machine";
      if (!this.#keepsPresses) write("next-press", say("The machine is working…"));
      this.#show(await task.ask("whirlwind", request), true);
    });
  }

  /**
   * Hands the switches over to a task, which puts them back as they were if it fails.
   * @param {Task} task
   */
  #holdSwitches(task) {
    this.#switching.cancel();
    [this.#unsent, this.#keepsPresses] = [{}, false];
    task.ifItFails(() => this.#view && this.#draw(this.#view));
  }

  /**
   * @param {string} question
   * @param {string} yes
   * @param {object} request
   */
  async #leaveGame(question, yes, request) {
    if (this.#view?.atStake && !(await confirmLoss(question, { yes, no: say("Keep playing") }))) return;
    const body = this.#withSwitches(request);
    this.#presses.run(async (task) => {
      this.#holdSwitches(task);
      const view = await task.ask("whirlwind", body);
      if (view.setUp && !wantsStillness()) await this.#replay(view.setUp, task);
      this.#show(view, true);
    });
  }

  /**
   * Lets the visitor watch the switches set themselves.
   * @param {ConsoleView[]} presses
   * @param {Task} task
   */
  async #replay(presses, task) {
    for (const view of presses) {
      this.#draw(view);
      byId("room").dataset.settingUp = view.step;
      write("task", byId("setting-up").textContent ?? "");
      await task.wait(pause(view.step === "read-rules" ? RULES_MILLISECONDS : FILL_MILLISECONDS));
    }
  }

  /** @param {object} request */
  #withSwitches(request) {
    const { amount, ...switches } = this.#unsent;
    return { link: this.#view?.link, switches, amount, ...request };
  }

  /**
   * @param {ConsoleView} view
   * @param {boolean} isStep whether it is more than a switch being moved
   */
  #show(view, isStep) {
    [this.#view, this.#unsent] = [view, {}];
    this.#page.address.remember(view.link, isStep);
    this.#draw(view);
    if (isStep) write("heard", sentences(view.typed, byId("scope").getAttribute("aria-label")));
  }

  /** @param {ConsoleView} view */
  #draw(view) {
    const { guidance } = view;
    delete byId("room").dataset.settingUp;
    drawScope(byId("scope", HTMLCanvasElement), view.groups);
    byId("engine").setAttribute("aria-pressed", String(!view.tape));
    byId("tape").setAttribute("aria-pressed", String(view.tape));
    // The paper rolls on, since an old objection would make a legal press look refused. A result stays until a new game.
    write("paper", view.typed ?? (view.step === "read-rules" ? view.result : null) ?? "");
    write("remark", view.newsText);
    write("task", guidance.brief);
    byId("words").classList.toggle("long", view.newsText.length + guidance.brief.length > LONG_WORDS);
    write("how-to", sentences(guidance.byHand, guidance.howTo));
    this.#controls.offer(view.step);
    this.#controls.show(view.switches, view.amount);
    this.#sayNextPress(view);
  }

  /** @param {ConsoleView} view */
  #sayNextPress(view) {
    const { objection } = this.#controls;
    for (const id of ["next-press", "next-press-too"]) write(id, objection || view.guidance.nextPress);
    byId("next-press").classList.toggle("long", !objection && view.guidance.nextPress.length > LONG_NEXT_PRESS);
    byId("next-press").classList.toggle("objection", objection !== "");
    for (const id of BUTTONS) enable(id, objection === "");
  }
}
