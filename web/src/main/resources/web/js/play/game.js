/** A game against the computer or a friend. */
import { byId, enable, onClick } from "../kit/dom.js";
import { say, sentences } from "../kit/words.js";
import { showOptions } from "./game-options.js";
import { LAST_GAME } from "./kept.js";
import { Review } from "./review.js";

/** @typedef {import("../kit/lane.js").Task} Task */
/** @typedef {import("../engine/answers.js").GameView} View */

/** @type {(view: View) => import("./tutor.js").Help} */
const helpIn = ({ tutor, winner }) => (!tutor ? "none" : winner ? "over" : "free");

export class Game {
  #room;
  #welcome;
  #review;
  /** @type {View | null} */
  #view = null;

  /**
   * @param {import("./play.js").Room} room
   * @param {import("./welcome.js").Welcome} welcome
   */
  constructor(room, welcome) {
    this.#room = room;
    this.#welcome = welcome;
    this.#review = new Review(room);
    // These two are pressed in runs, faster than their buttons can be switched on and off.
    byId("undo").addEventListener("click", () => this.#step("undo", (view) => view.canUndo));
    byId("redo").addEventListener("click", () => this.#step("redo", (view) => view.canRedo));
    onClick("review", () => {
      const view = this.#view;
      if (view) this.#review.open(view, () => this.#draw(view));
    });
  }

  /**
   * Returns the game in hand, even while another section is shown.
   * @param {Task} task
   * @returns {Promise<View>}
   */
  async current(task) {
    if (this.#view) return this.#view;
    const link = this.#room.page.tab.get(LAST_GAME, "");
    const { firstGame } = await this.#welcome.refresh(task);
    return (this.#view ??= await (link ? task.ask("game/view", { link }) : task.ask("game/new", firstGame)));
  }

  /**
   * @param {string} link
   * @param {Task} task
   * @param {boolean} isStep
   */
  async open(link, task, isStep) {
    const { page, stage, enter } = this.#room;
    const kept = page.tab.get(LAST_GAME, null) ?? page.device.get(LAST_GAME, null);
    if (link && !this.#view) await this.#welcome.refresh(task);
    const view = await (link ? task.ask("game/view", { link, kept }) : this.current(task));
    // A friend's link opens on the move that they have just made.
    if (view.players === "two-players" && view.lastMove && view.link !== kept) {
      const { before, ...move } = view.lastMove;
      this.#view = view;
      enter("game", view.link, isStep);
      await stage.actOut(
        { ...view, position: before, help: helpIn(view) },
        [{ ...move, position: view.position }],
        task,
      );
    }
    await this.show(view, task, isStep);
  }

  /**
   * Turns to another game, in place of whatever the page is doing.
   * @param {View} view
   */
  begin(view) {
    byId("welcome").hidden = true;
    this.#room.lane.run((task) => {
      const shown = this.show(view, task, true);
      this.#room.stage.present();
      return shown;
    });
  }

  /**
   * Shows a game, and lets the computer move if it is its turn.
   * @param {View} view
   * @param {Task} task
   * @param {boolean} isStep whether Back should return to the game as it was
   */
  async show(view, task, isStep) {
    const { tab, device } = this.#room.page;
    this.#view = view;
    tab.set(LAST_GAME, view.link);
    // A board that has only been dealt must not take the place of a game that the player may come back to.
    if (view.canUndo || view.canRedo || view.here !== "both") device.set(LAST_GAME, view.link);
    this.#room.enter("game", view.link, isStep);
    this.#draw(view);
    if (!view.computerToMove) return;
    task.ifItFails(() =>
      this.#draw(view, {
        status: sentences(view.newsText, say("The computer could not move.")),
        waiting: false,
        next: { label: say("Ask it again"), action: (again) => this.show(view, again, false) },
      }),
    );
    const replied = await task.ask("game/reply", { link: view.link });
    await task.wait(this.#room.stage.board.animate(replied.take));
    await this.#showPlayed(replied, task, false);
  }

  /**
   * @param {import("../engine/answers.js").GameAction} action
   * @param {object} more
   * @param {Task} task
   */
  async act(action, more, task) {
    const { link } = await this.current(task);
    const view = await task.ask(`game/${action}`, { link, ...more });
    await (action === "move" ? this.#showPlayed(view, task, true) : this.show(view, task, true));
  }

  /**
   * Only a win that was played here counts, and not one that a link shows.
   * @param {View} view
   * @param {Task} task
   * @param {boolean} isStep
   */
  async #showPlayed(view, task, isStep) {
    if (view.winner === "you") await this.#welcome.refresh(task, view.link);
    await this.show(view, task, isStep);
  }

  /**
   * @param {"undo" | "redo"} action
   * @param {(view: View) => boolean} isPossible
   */
  #step(action, isPossible) {
    this.#room.lane.runInTurn(async (task) => {
      const view = await this.current(task);
      // The press may have cut the computer's reply short.
      await (isPossible(view) ? this.act(action, {}, task) : view.computerToMove && this.show(view, task, false));
    });
  }

  /**
   * @param {View} view
   * @param {Partial<import("./stage.js").Scene>} [instead]
   */
  #draw(view, instead) {
    const { position, start, rulesText, status, winner, computerToMove, friendToMove } = view;
    const step = winner === "you" ? this.#welcome.nextStep : null;
    /** @type {import("./stage.js").Choice} */
    const again = { label: say("Play again"), action: (task) => this.act("rematch", {}, task) };
    /** @type {import("./stage.js").Choice} */
    const send = { label: say("Send link"), action: () => setTimeout(() => byId("send").click()) };
    this.#room.stage.show({
      position,
      start,
      rulesText,
      status,
      waiting: computerToMove,
      history: true,
      help: friendToMove ? "none" : helpIn(view),
      onMove: winner || computerToMove || friendToMove ? undefined : (take, task) => this.act("move", { take }, task),
      next: winner ? again : friendToMove && !this.#room.page.settings.kiosk ? send : undefined,
      back: step ? { label: step.label, action: (task) => this.#room.start(step, task) } : undefined,
      ...instead,
    });
    enable("undo", view.canUndo);
    enable("redo", view.canRedo);
    enable("review", view.canReview && (view.moves.length > 0 || winner !== null) && !computerToMove);
    showOptions(view);
    this.#review.list(view);
  }
}
