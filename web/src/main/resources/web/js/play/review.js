/** A game's list of moves, its review, and a second try at the move that threw it away. */
import { byId, make } from "../kit/dom.js";
import { say } from "../kit/words.js";
import { REVIEW_IN_HAND } from "./kept.js";
import { drawChart } from "./review-chart.js";

/** @typedef {import("../kit/lane.js").Task} Task */
/** @typedef {import("../engine/answers.js").GameView} View */

/** @param {View} view */
const opening = ({ start, rules }) => JSON.stringify([start, rules]);

/**
 * @param {number} proved
 * @param {number} moves
 */
const progress = (proved, moves) =>
  make(
    "label",
    { id: "reviewing", class: "reviewing" },
    say("Reviewing… Moves marked so far: {proved} of {moves}.", { proved, moves }),
    make("progress", proved ? { value: proved, max: moves } : {}),
  );

export class Review {
  #room;
  #lane;
  /** The game that was last reviewed. @type {{view: View, marks: import("../engine/answers.js").MarkedMove[]} | null} */
  #last = null;

  /** @param {import("./play.js").Room} room */
  constructor(room) {
    this.#room = room;
    this.#lane = room.page.lane({ busy: byId("review") });
  }

  /**
   * Lists a game's moves. Those that were reviewed keep their marks as play goes on, but a review under way ends.
   * @param {View} view
   */
  list(view) {
    const isCut = this.#lane.isBusy;
    this.#lane.cancel();
    this.#listMoves(view, null);
    if (this.#inHand.link !== view.link) this.#room.page.tab.remove(REVIEW_IN_HAND);
    if (!isCut && this.#last?.view.link === view.link && byId("verdict").querySelector("figure")) return;
    byId("verdict").replaceChildren(
      ...(view.winner ? [make("p", {}, say("Review the game to see where it turned."))] : []),
    );
  }

  /**
   * Opens a review again that was open before the page was drawn afresh, as for another language or a reload.
   * @param {View} view
   * @param {(retry: boolean) => void} open
   */
  restore(view, open) {
    const { link, retry } = this.#inHand;
    if (link !== view.link) return;
    if (this.#last?.view.link === link) this.#remember(view, false);
    else open(retry);
  }

  get #inHand() {
    return this.#room.page.tab.get(REVIEW_IN_HAND, { link: "", retry: false });
  }

  /**
   * @param {View} view
   * @param {boolean} retry whether the second try is on the board
   */
  #remember({ link }, retry) {
    this.#room.page.tab.set(REVIEW_IN_HAND, { link, retry });
  }

  /**
   * A first look comes at once. If it leaves moves unproved, the whole time is then spent on those.
   * @param {View} view
   * @param {boolean} retry whether to offer a second try
   * @param {() => void} backToGame
   */
  open(view, retry, backToGame) {
    const { link, moves } = view;
    this.#remember(view, retry);
    this.#lane.run(async ({ ask, ifItFails }) => {
      ifItFails(() => byId("verdict").replaceChildren());
      byId("verdict").replaceChildren(progress(0, moves.length));
      let review = await ask("game/review", { link, quick: true }, true);
      if (review.unproved > 0) {
        this.#last = { view, marks: review.moves };
        this.#listMoves(view, review.retryMove);
        byId("verdict").replaceChildren(progress(moves.length - review.unproved, moves.length));
        review = await ask("game/review", { link });
      }
      this.#last = { view, marks: review.moves };
      byId("verdict").replaceChildren(make("p", {}, review.summary), drawChart(review.chart));
      this.#listMoves(view, review.retryMove);
      if (retry && this.#room.section === "game" && !this.#room.lane.isBusy) this.#offerRetry(view, review, backToGame);
    });
  }

  /**
   * @param {View} view
   * @param {number | null} withheld the move whose answer waits for the retry
   */
  #listMoves(view, withheld) {
    const last = this.#last;
    let isReviewed = last !== null && opening(last.view) === opening(view);
    const items = view.moves.map((text, index) => {
      isReviewed &&= last?.view.moves[index] === text;
      const marked = isReviewed ? last?.marks[index] : undefined;
      const item = make("li", {}, text);
      if (view.guesses[index]) item.append(" ", make("span", { class: "guess" }, say("a guess")));
      if (!marked) return item;
      const { mark, markText, betterText, number } = marked;
      const words =
        betterText && number !== withheld ? say("threw away the win; {move} keeps it", { move: betterText }) : markText;
      item.append(make("span", { class: `mark ${mark}` }, words));
      return item;
    });
    byId("moves").replaceChildren(...items);
    const inView = items[(withheld ?? items.length) - 1];
    if (inView) byId("moves").scrollTop = inView.offsetTop - items[0].offsetTop;
  }

  /**
   * @param {View} view
   * @param {import("../engine/answers.js").Review} review
   * @param {() => void} backToGame
   */
  #offerRetry(view, { retry, retryMove, retryPrompt }, backToGame) {
    if (!retry || !retryPrompt) return;
    const { link } = view;
    const { stage } = this.#room;
    const back = {
      label: say("Back to the game"),
      action: () => {
        this.#remember(view, false);
        backToGame();
      },
    };
    const board = { position: retry };
    const ask = () =>
      stage.show({
        ...board,
        status: retryPrompt,
        back,
        onMove: answer,
        other: { label: say("Show the answer"), action: (task) => answer(null, task) },
      });
    /**
     * @param {import("../engine/answers.js").Move | null} move null asks for the answer
     * @param {Task} task
     */
    const answer = async (move, task) => {
      const { status, finished, shown } = await task.ask("game/retry", { link, move: retryMove, ...move });
      await stage.actOut(board, shown, task);
      const after = { ...board, position: shown.at(-1)?.position ?? retry, asked: retry, status, trail: shown };
      stage.show({ ...after, back, next: finished ? back : { label: say("Try again"), action: ask } });
      if (finished) this.#listMoves(view, null);
    };
    ask();
    stage.present();
  }
}
