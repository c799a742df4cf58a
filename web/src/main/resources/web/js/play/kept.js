/** What a device keeps for a player. The engine decides what that is; this hands it over, and stores what comes back. */

/** @typedef {import("../engine/answers.js").Answers} Answers */

export const WINS = "play.wins";
export const PROGRESS = "course.state";

/** How the names of all that the engine looks after begin, in this version or an earlier one. */
const STARTS = ["game.", "attempt.", "play.", "course."];

/** The names under which a tab remembers what it is showing. They all begin alike. */
export const IN_TAB = "shown.";
export const GAME_IN_HAND = "shown.game";
export const REVIEW_IN_HAND = "shown.review";
export const DRILL_IN_HAND = "shown.drill";
export const ATTEMPTS_HELD = "shown.attempts";

export class Kept {
  #page;

  /** @param {import("../kit/page.js").Page} page */
  constructor(page) {
    this.#page = page;
  }

  /** Whether the browser has taken all that it was given. */
  get isStored() {
    return STARTS.every((start) => this.#page.device.hasStored(start));
  }

  /**
   * Asks about all that is kept, and makes the changes that the answer has.
   * @template {Extract<keyof Answers, `kept/${string}`>} R
   * @param {R} route
   * @param {object} more
   * @param {import("../kit/lane.js").Task} task
   * @returns {Promise<Answers[R]>}
   */
  async ask(route, more, task) {
    const { device } = this.#page;
    const kept = this.#read();
    const answer = await task.ask(route, { ...more, kept, now: Date.now() });
    // If another tab has written meanwhile, this answer could undo what it did.
    if (JSON.stringify(this.#read()) !== JSON.stringify(kept)) return this.ask(route, more, task);
    const { write, remove, carriedOver } = answer.changes;
    for (const { name, value } of write) device.set(name, value);
    for (const name of [...remove, ...(this.isStored ? carriedOver : [])]) device.remove(name);
    return answer;
  }

  /** @param {(name: string) => void} hear told of each change that another tab makes */
  watch(hear) {
    for (const start of STARTS) this.#page.device.watch(start, hear, this.#page.signal);
  }

  #read() {
    const { device } = this.#page;
    const names = STARTS.flatMap((start) => device.names(start)).sort();
    return Object.fromEntries(names.map((name) => [name, device.get(name, null)]));
  }
}
