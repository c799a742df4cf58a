/**
 * The only way from a page to the engine. A lane runs one task at a time, and a task that has been overtaken stops at
 * its next `await`, so a late answer never lands on something newer.
 */
import { EngineTrouble, Refusal } from "../engine/refusal.js";
import { clearTrouble, showTrouble } from "./trouble.js";
import { ended, say } from "./words.js";

/** @typedef {import("../engine/connect.js").Engine} Engine */
/** @typedef {import("../engine/answers.js").Answers} Answers */

/**
 * What a task awaits. Both throw once the task has been overtaken.
 * @typedef {object} Task
 * @property {<R extends keyof Answers>(route: R, body?: object | string, alone?: boolean) => Promise<Answers[R]>} ask
 *   `alone` leaves the server out of it
 * @property {<T>(promise: Promise<T>) => Promise<T>} wait for anything else, such as an animation
 * @property {(mend: () => void) => void} ifItFails puts right what the page says meanwhile, such as "Thinking…"
 */

/**
 * @typedef {object} LaneOptions
 * @property {HTMLElement} [busy] is marked `aria-busy` while a task runs
 * @property {(text: string) => void} [report] shows what went wrong, in place of the page's banner
 * @property {AbortSignal} [signal] closes the lane
 */

/** @typedef {(task: Task) => unknown} Work */

/**
 * Whether the request was at fault, so that asking again would be of no use.
 * @param {unknown} error
 * @returns {error is Refusal}
 */
export const isRefusal = (error) => error instanceof Refusal && error.status < 500;

export class Lane {
  #engine;
  #options;
  /** @type {AbortController | null} */
  #running = null;
  /** The work that waits its turn, while such work is running. @type {Work[] | null} */
  #waiting = null;

  /**
   * @param {Engine} engine
   * @param {LaneOptions} options
   */
  constructor(engine, options = {}) {
    this.#engine = engine;
    this.#options = options;
    options.signal?.addEventListener("abort", () => this.cancel());
  }

  get isBusy() {
    return this.#running !== null;
  }

  /**
   * Runs work in place of whatever is running.
   * @param {Work} work
   */
  run(work) {
    this.cancel();
    return this.#start(work);
  }

  /**
   * Runs work unless the lane is busy. A tap made meanwhile was aimed at a screen that is about to go.
   * @param {Work} work
   */
  runIfIdle(work) {
    if (!this.isBusy) this.run(work);
  }

  /**
   * Runs work after other work that was given this way, and in place of any else. For presses that all count.
   * @param {Work} work
   */
  async runInTurn(work) {
    if (this.#waiting) return void this.#waiting.push(work);
    this.cancel();
    const waiting = (this.#waiting = [work]);
    for (let next; this.#waiting === waiting && (next = waiting.shift());) await this.#start(next);
    if (this.#waiting === waiting) this.#waiting = null;
  }

  cancel() {
    this.#waiting = null;
    this.#running?.abort();
    this.#mark(null);
    clearTrouble(this);
  }

  /** @param {Work} work */
  async #start(work) {
    if (this.#options.signal?.aborted) return;
    const running = new AbortController();
    const { signal } = running;
    let mend = () => {};
    /** @type {Task["wait"]} */
    const wait = (promise) => promise.finally(() => signal.throwIfAborted());
    this.#mark(running);
    try {
      await work({
        ask: (route, body, alone) => wait(this.#engine.ask(route, body, { signal, alone })),
        wait,
        ifItFails: (next) => (mend = next),
      });
    } catch (error) {
      if (signal.aborted) return;
      mend();
      this.#report(error, work);
    } finally {
      if (this.#running === running) this.#mark(null);
    }
  }

  /** @param {AbortController | null} running */
  #mark(running) {
    this.#running = running;
    this.#options.busy?.setAttribute("aria-busy", String(running !== null));
  }

  /**
   * @param {unknown} error
   * @param {Work} work
   */
  #report(error, work) {
    const refused = isRefusal(error);
    const isExplained = refused || error instanceof EngineTrouble;
    if (!isExplained) console.error(error);
    const text = isExplained ? ended(error.message) : say("The engine did not answer. Nothing is lost.");
    if (this.#options.report) this.#options.report(text);
    else showTrouble(text, { owner: this, retry: refused ? undefined : () => this.run(work) });
  }
}
