/** The board, its buttons and its tutor, lent in turn to a game, a lesson, a drill or a retry. */
import { Board } from "../board/board.js";
import { isMove } from "../board/choices.js";
import { Typing } from "../board/typing.js";
import { byId, enable, letter, onClick, write } from "../kit/dom.js";
import { isRefusal } from "../kit/lane.js";
import { counted, ended, listed, say, sentences } from "../kit/words.js";
import { Tutor } from "./tutor.js";

/** @typedef {import("../kit/lane.js").Task} Task */
/** @typedef {import("../engine/answers.js").Position} Position */
/** @typedef {import("../engine/answers.js").Move} Move */
/** @typedef {import("../engine/answers.js").ShownMove} ShownMove */
/** @typedef {{label: string, action: (task: Task) => unknown}} Choice */

/**
 * @typedef {object} Scene
 * @property {Position} position
 * @property {string} status
 * @property {Position} [asked] the board that the tutor speaks of, where an answer has since been played on it
 * @property {boolean} [grouped] whether the pieces are shown, and chosen, in groups
 * @property {number[][]} [safe] lost boards to mark, where boards have squares
 * @property {boolean} [waiting] whether someone else is to move
 * @property {boolean} [history] whether undo and redo are offered
 * @property {(move: Move, task: Task) => unknown} [onMove]
 * @property {Choice} [next] the way on, when there is no move to make
 * @property {Choice} [other] a second button, such as "No move wins"
 * @property {Choice} [back] the way out of a retry
 * @property {boolean} [evenChoice] whether `next` and `other` must look alike, since they answer a question
 * @property {import("./tutor.js").Help} [help] the tutor helps freely unless this says otherwise
 * @property {ShownMove[]} [trail] the moves that led here, which stay in words for whoever missed the animation
 * @property {(move: Move) => void} [onChoice]
 */

/** A status longer than this is set smaller, so that it fits its place and the board stays where it is. */
const LONG_STATUS = 70;

/**
 * @param {Move} move
 * @param {Position | undefined} position
 */
function moveLabel({ take, cut }, position) {
  if (cut && take[cut[0]] === 0)
    return say("Split {heap} into {before} and {after}", { heap: letter(cut[0]), before: cut[1], after: cut[2] });
  if (cut && cut[1] > 0)
    return say("Take {amount}, leave {before} and {after}", { amount: take[cut[0]], before: cut[1], after: cut[2] });
  const stair = position?.layout === "stairs" ? take.findIndex(Boolean) : -1;
  if (stair >= 0) return say("Move {amount} down from {heap}", { amount: take[stair], heap: letter(stair) });
  const parts = take.flatMap((amount, heap) =>
    amount ? [say("{amount} from {heap}", { amount, heap: letter(heap) })] : [],
  );
  if (parts.length === 0) return say("Choose pieces");
  const total = take.reduce((sum, amount) => sum + amount);
  return parts.length > 2
    ? counted(parts.length, "Take {total} from {count} heap", "Take {total} from {count} heaps", { total })
    : say("Take {move}", { move: listed(parts) });
}

/**
 * Names the instructions that a scene needs.
 * @param {Scene} scene
 */
function waysToMove({ position: { layout, rows, places }, grouped }) {
  if (grouped) return ["groups"];
  if (layout !== "rows") return [layout];
  const alsoTakes = places.some(({ row, takes }) => rows[row].look === "splits" && takes.length > 0);
  return [...rows.map(({ look }) => look), ...(alsoTakes ? ["taking"] : [])];
}

/** A lesson's words can push its board off a small screen. The page then scrolls, but never past the lesson's title. */
function showWholeLesson() {
  if (byId("lesson-head").hidden) return;
  const outOfSight = byId("controls").getBoundingClientRect().bottom - innerHeight;
  const distance = Math.min(outOfSight, byId("lesson-head").getBoundingClientRect().top);
  if (distance > 0) scrollBy(0, distance);
}

export class Stage {
  /** @type {Scene | null} */
  #scene = null;
  /** Whether a move has been made, and the scene that follows it has yet to come. */
  #isMoving = false;
  #lane;
  #typedLane;
  #tutor;
  #typing;
  board;

  /**
   * @param {import("../kit/page.js").Page} page
   * @param {import("../kit/lane.js").Lane} lane runs what the buttons do
   */
  constructor(page, lane) {
    this.#lane = lane;
    this.#typedLane = page.lane();
    this.#tutor = new Tutor(page, lane);
    this.board = new Board(byId("heaps"), {
      onChoice: (move) => this.#offer(move),
      onHand: (news) => {
        this.#forgetTyping();
        write("let-go", news);
      },
    });
    this.#typing = new Typing(this.board, {
      turn: () => (this.#isMoving || this.#scene?.waiting ? "waiting" : this.#scene?.onMove ? "open" : "none"),
      onChange: (text) => this.#followTyping(text),
      onEnter: (text) => this.#move(text),
      signal: page.signal,
    });
    byId("confirm").addEventListener("click", () => this.#move(this.#typing.text));
    for (const name of /** @type {const} */ (["other", "back", "next"])) {
      onClick(name, () => lane.runIfIdle((task) => this.#scene?.[name]?.action(task)));
    }
  }

  /** @param {Scene} scene */
  show(scene) {
    const focused = document.activeElement;
    const wasOnTable = Boolean(focused?.closest("#table"));
    const playing = Boolean(scene.onMove || scene.waiting);
    const { position, grouped = false, safe = [] } = scene;
    [this.#scene, this.#isMoving] = [scene, false];
    this.#typedLane.cancel();
    this.#typing.interrupt();
    write("rules", position.rulesText);
    byId("rules").classList.toggle(
      "shared",
      position.rows.some(({ ruleText }) => ruleText),
    );
    write("status", scene.status);
    this.#clearRemarks();
    byId("status").classList.toggle("long", scene.status.length > LONG_STATUS);
    write("next", scene.next?.label ?? "");
    write("back", scene.back?.label ?? "");
    write("other", scene.other?.label ?? "");
    const shown = { confirm: playing, other: scene.other, next: scene.next, back: scene.back, history: scene.history };
    for (const [id, wanted] of Object.entries(shown)) byId(id).hidden = !wanted;
    byId("keys").classList.toggle("idle", !playing);
    const ways = waysToMove(scene);
    for (const how of byId("keys").querySelectorAll("[data-way]"))
      how.toggleAttribute("hidden", !ways.includes(how.getAttribute("data-way") ?? ""));
    byId("controls").classList.toggle("even", Boolean(scene.evenChoice));
    write("trail", sentences(...(scene.trail ?? []).map(({ text }) => ended(text))));
    this.#tutor.study(scene);
    this.board.show(position, { open: Boolean(scene.onMove), grouped, safe });
    if (!scene.waiting) showWholeLesson();
    // The keyboard goes to where the next thing to do is, unless it is on undo, redo or a heap still in play.
    if (!wasOnTable || (scene.history && focused?.closest("#history"))) return;
    if (!playing && scene.next) byId("next").focus({ preventScroll: true });
    else if (this.board.focused >= 0 ? !this.board.hasMoves(this.board.focused) : !this.board.hasKeyboard)
      this.board.focus();
  }

  /**
   * Plays moves on the board one after another. The caller then shows the scene that they lead to.
   * @param {Pick<Scene, "position" | "help" | "grouped" | "safe">} from
   * @param {ShownMove[]} moves
   * @param {Task} task
   */
  async actOut({ position, help, grouped, safe }, moves, { wait }) {
    for (const [index, move] of moves.entries()) {
      const before = moves[index - 1]?.position ?? position;
      this.show({ position: before, status: ended(move.text), waiting: true, help, grouped, safe });
      await wait(this.board.animate(move));
    }
  }

  /** Brings the board into view and gives it the keyboard, after something elsewhere on the page has changed it. */
  present() {
    this.board.focus();
    if (byId("table").getBoundingClientRect().top < 0) scrollTo(0, 0);
    showWholeLesson();
  }

  /** @param {string} typed the move, or "" for the pieces that are chosen */
  #move(typed) {
    const { onMove } = this.#scene ?? {};
    const chosen = this.board.move;
    if (!onMove || !(typed || isMove(chosen))) return;
    this.#lane.runIfIdle(async (task) => {
      this.#forgetTyping();
      this.#isMoving = true;
      try {
        const move = typed ? await this.#read(typed, task, true) : chosen;
        if (move) await onMove(move, task);
      } finally {
        this.#isMoving = false;
      }
    });
  }

  /** @param {string} typed */
  #followTyping(typed) {
    this.#clearRemarks();
    // A letter by itself only takes the keyboard to its heap, for the arrow keys.
    if (typed) this.#typedLane.run((task) => /\d/.test(typed) && this.#read(typed, task, /\d$/.test(typed)));
    else this.board.choose(null);
  }

  /**
   * Has the engine read a typed move, and shows it on the board; or shows why it is none.
   * @param {string} typed
   * @param {Task} task
   * @param {boolean} isComplete whether it could be all of the move
   */
  async #read(typed, { ask }, isComplete) {
    const { heaps, rules } = /** @type {Scene} */ (this.#scene).position;
    const { take, cut, objection } = await ask("preview", { heaps, ...rules, typed }).catch((error) => {
      if (!isRefusal(error)) throw error;
      return { take: [], cut: null, objection: error.message };
    });
    if (objection && !isComplete) return null;
    const move = objection ? null : { take, cut };
    this.board.choose(move);
    write("objection", objection ? ended(objection) : "");
    return move;
  }

  #forgetTyping() {
    this.#typedLane.cancel();
    this.#typing.clear();
    this.#clearRemarks();
  }

  #clearRemarks() {
    for (const id of ["objection", "let-go"]) write(id, "");
  }

  /** @param {Move} move */
  #offer(move) {
    write("confirm", moveLabel(move, this.#scene?.position));
    enable("confirm", isMove(move));
    this.#tutor.preview(move);
    this.#scene?.onChoice?.(move);
  }
}
