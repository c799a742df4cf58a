/** A game against the computer or a friend. */
import { byId, enable, onClick } from "../kit/dom.js";
import { say, sentences } from "../kit/words.js";
import { showOptions } from "./game-options.js";
import { GAME_IN_HAND, WINS } from "./kept.js";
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
    onClick("review", () => this.#openReview(true));
  }

  /**
   * Returns the game in hand, even while another section is shown.
   * @param {Task} task
   * @returns {Promise<View>}
   */
  async current({ ask }) {
    if (this.#view) return this.#view;
    const { link } = this.#inHand;
    if (link) return (this.#view ??= await ask("game/view", { link }));
    const { firstGame } = await ask("welcome", { wins: this.#room.page.device.get(WINS, null) });
    return (this.#view ??= await ask("game/new", firstGame));
  }

  /**
   * @param {string} link
   * @param {Task} task
   * @param {boolean} isStep true if a button asked for it, and false if the address did
   */
  async open(link, task, isStep) {
    const { stage, enter } = this.#room;
    const inHand = this.#inHand;
    const wanted = link || (await this.current(task)).link;
    const isChosen = isStep && link !== "";
    // A game that the visitor has only arrived at, as by a bookmark, may not be the one that they came for.
    const greet = !isChosen && (wanted !== inHand.link || inHand.greet);
    const view = await this.#keep({ link: wanted, greet }, task);
    // A friend's link opens on the move that they have just made.
    if (view.players === "two-players" && view.lastMove && view.standing === "news" && view.link !== inHand.link) {
      const { before, ...move } = view.lastMove;
      enter("game", view.link, isStep);
      await stage.actOut(
        { ...view, position: before, help: helpIn(view) },
        [{ ...move, position: view.position }],
        task,
      );
    }
    await this.#show(view, task, isStep);
    this.#review.restore(view, (retry) => this.#openReview(retry));
  }

  /**
   * Turns to another game, in place of whatever the page is doing.
   * @param {{link: string}} game
   * @param {{review?: boolean, claim?: boolean}} options claim says that it is this pupil's, though it was put aside
   */
  begin({ link }, { review = false, claim = false } = {}) {
    this.#room.lane.run(async (task) => {
      const shown = this.#show(await this.#keep({ link, claim }, task), task, true);
      this.#room.stage.present();
      await shown;
      if (review) this.#openReview(true);
    });
  }

  /**
   * Lets go of a game that has been deleted, so that turning to the board does not bring it back.
   * @param {string} link
   */
  forget(link) {
    if (link !== this.#inHand.link) return;
    this.#room.page.tab.remove(GAME_IN_HAND);
    this.#view = null;
  }

  /**
   * @param {import("../engine/answers.js").GameAction} action
   * @param {object} more
   * @param {Task} task
   */
  async act(action, more, task) {
    const from = (await this.current(task)).link;
    const { link } = await task.ask(`game/${action}`, { link: from, ...more });
    await this.#show(await this.#keep({ link, from, greet: this.#inHand.greet }, task), task, true);
  }

  /**
   * Gives each player a device, and returns what to send to the other.
   * @param {string} address
   * @param {Task} task
   */
  async send(address, task) {
    const from = (await this.current(task)).link;
    const sent = await task.ask("game/send", { link: from, address });
    const view = await this.#keep({ link: sent.link, from, sent: true }, task);
    await this.#show(view, task, false);
    // A tab that was left open may have been behind the game.
    return view.link === sent.link ? sent : null;
  }

  /** This tab's game, and whether the greeting is still above it. */
  get #inHand() {
    return this.#room.page.tab.get(GAME_IN_HAND, { link: "", greet: true });
  }

  /**
   * Every game passes through here before it is shown, so nothing is seen that has not been kept.
   * @param {{link: string, from?: string, greet?: boolean, sent?: boolean, claim?: boolean}} request
   * @param {Task} task
   */
  async #keep(request, task) {
    const { page, kept } = this.#room;
    const view = await kept.ask("kept/game", { ...request, kiosk: page.settings.kiosk }, task);
    this.#view = view;
    page.tab.set(GAME_IN_HAND, { link: view.link, greet: Boolean(request.greet && view.greeting) });
    return view;
  }

  /**
   * Shows a game, and lets the computer move if it is its turn.
   * @param {import("../engine/answers.js").KeptGame} view
   * @param {Task} task
   * @param {boolean} isStep whether Back should return to the game as it was
   */
  async #show(view, task, isStep) {
    this.#room.enter("game", view.link, isStep);
    this.#welcome.show(view);
    this.#draw(view);
    if (!view.computerToMove) return;
    task.ifItFails(() =>
      this.#draw(view, {
        status: sentences(view.newsText, say("The computer could not move.")),
        waiting: false,
        next: { label: say("Ask it again"), action: (again) => this.#show(view, again, false) },
      }),
    );
    const { link, take, cut } = await task.ask("game/reply", { link: view.link });
    await task.wait(this.#room.stage.board.animate({ take, cut }));
    await this.#show(await this.#keep({ link, from: view.link, greet: this.#inHand.greet }, task), task, false);
  }

  /** @param {boolean} retry whether to offer the move that threw the game away */
  #openReview(retry) {
    const view = this.#view;
    if (view) this.#review.open(view, retry, () => this.#draw(view));
  }

  /**
   * @param {"undo" | "redo"} action
   * @param {(view: View) => boolean} isPossible
   */
  #step(action, isPossible) {
    this.#room.lane.runInTurn(async (task) => {
      const view = await this.current(task);
      // The press may have cut the computer's reply short.
      await (isPossible(view) ? this.act(action, {}, task) : view.computerToMove && this.open("", task, false));
    });
  }

  /**
   * @param {View} view
   * @param {Partial<import("./stage.js").Scene>} [instead]
   */
  #draw(view, instead) {
    const { position, status, winner, computerToMove, friendToMove } = view;
    const step = winner === "you" ? this.#welcome.nextStep : null;
    /** @type {import("./stage.js").Choice} */
    const again = { label: say("Play again"), action: (task) => this.act("rematch", {}, task) };
    /** @type {import("./stage.js").Choice} */
    const send = { label: say("Send link"), action: () => setTimeout(() => byId("send").click()) };
    const mustSend = view.awaitsSending && !this.#room.page.settings.kiosk;
    this.#room.stage.show({
      position,
      status,
      waiting: computerToMove,
      history: true,
      help: friendToMove ? "none" : helpIn(view),
      onMove: winner || computerToMove || friendToMove ? undefined : (move, task) => this.act("move", move, task),
      next: mustSend ? send : winner ? again : undefined,
      other: mustSend && winner ? again : undefined,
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
