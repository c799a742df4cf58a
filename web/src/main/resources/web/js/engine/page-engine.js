/** The engine in this page: a worker that is asked one thing at a time, and thinks ahead when nothing is asked. */
import { ENGLISH, ended, say, sentences, spoken } from "../kit/words.js";
import { EngineTrouble } from "./refusal.js";
import { fileAddress, isOneFile, readFile } from "./site.js";

/** A question waits up to this long for the thinking to pause. Each pause loses a step, which can take half of it. */
const SLICE_MILLISECONDS = 200;

/** Questions come in runs, such as a move, the reply and the tutor. Thinking waits this long for the run to end. */
const QUIET_MILLISECONDS = 150;

/** Far past every route's time limit. A worker that the browser has killed says nothing at all. */
const SILENCE_MILLISECONDS = 60000;

const WORKER = "js/engine/worker.js";

/** @typedef {{status: number, json: any}} Reply */

export class PageEngine {
  /**
   * @param {object} settings
   * @param {(text: string) => void} warn
   */
  constructor(settings, warn = () => {}) {
    this.settings = settings;
    this.warn = warn;
    /** @type {Worker | null} */
    this.worker = null;
    /** @type {Promise<unknown>} The last job in line. */
    this.line = Promise.resolve();
    /** @type {string | null} The position to think about, as JSON. */
    this.subject = null;
    /** The language that the worker answers in. */
    this.catalogue = ENGLISH;
    this.isThinking = false;
    this.lastAnswered = 0;
    document.addEventListener("visibilitychange", () => this.thinkAhead());
  }

  /**
   * @param {string} route
   * @param {string} body
   * @param {AbortSignal} [signal] drops the question, if its turn has not come yet
   * @returns {Promise<Reply>}
   */
  answer(route, body, signal) {
    return this.inLine(async () => {
      signal?.throwIfAborted();
      if (this.catalogue !== spoken()) await this.call("speak", JSON.stringify((this.catalogue = spoken())));
      const reply = await this.call("answer", route, body);
      this.lastAnswered = performance.now();
      return JSON.parse(reply);
    });
  }

  /** @param {object | null} position the thinkAhead of an answer */
  thinkAbout(position) {
    this.subject = position && JSON.stringify(position);
    this.thinkAhead();
  }

  /** Each slice joins the back of the line, so questions get in between. A hidden page saves its battery. */
  async thinkAhead() {
    if (this.isThinking) return;
    this.isThinking = true;
    while (this.subject && !document.hidden) {
      const subject = this.subject;
      const rest = this.lastAnswered + QUIET_MILLISECONDS - performance.now();
      if (rest > 0) {
        await new Promise((resolve) => setTimeout(resolve, rest));
        await this.line;
        continue;
      }
      const hasMore = await this.inLine(() => this.call("thinkAhead", subject, SLICE_MILLISECONDS)).catch(() => false);
      if (!hasMore && this.subject === subject) this.subject = null;
    }
    this.isThinking = false;
  }

  /**
   * @template T
   * @param {() => Promise<T>} job
   */
  inLine(job) {
    const done = this.line.then(() => this.start()).then(job);
    this.line = done.catch(() => {});
    return done;
  }

  /** Whether the browser can run the WebAssembly is found by trying. If not, it gets the same engine as JavaScript. */
  async start() {
    if (this.worker) return;
    const files = await Promise.all([
      readFile("wasm/runtime.js").then((file) => file.text()),
      readFile("wasm/engine.wasm").then((file) => file.arrayBuffer()),
    ]).catch((/** @type {Error} */ missing) => missing);
    if (!(files instanceof Error) && (await this.launch(...files))) return;
    if (isOneFile) {
      throw new EngineTrouble(
        say(
          "this browser is too old for this file, which needs Chrome or Edge 119, Firefox 120 or Safari 18.2; the same pages on a web site run in older ones",
        ),
      );
    }
    await this.launch(await (await readFile("wasm/engine.js")).text(), null);
    if (files instanceof Error) this.warn(sentences(ended(files.message), say("Until then, large boards are slower.")));
  }

  /**
   * @param {string} script
   * @param {ArrayBuffer | null} wasm
   */
  async launch(script, wasm) {
    const begin = () => {
      this.worker = new Worker(fileAddress(WORKER));
      return this.call("start", script, wasm, JSON.stringify(this.settings));
    };
    // A worker does not say why it failed. Reading its file names the cause, or shows that another try is worth making.
    const started = await begin().catch(() => readFile(WORKER).then(begin));
    if (!started) this.stop();
    return started;
  }

  /**
   * A worker that has failed may be in any state, so the next job gets a new one.
   * @param {...unknown} message
   * @returns {Promise<any>}
   */
  async call(...message) {
    const worker = /** @type {Worker} */ (this.worker);
    let timer = 0;
    /** @type {{value?: unknown, failure?: string}} */
    const { value, failure } = await new Promise((resolve) => {
      timer = setTimeout(resolve, SILENCE_MILLISECONDS, { failure: "it did not answer" });
      worker.onmessage = (event) => resolve(event.data);
      worker.onerror = () => resolve({ failure: "its worker did not start" });
      worker.postMessage(message);
    });
    clearTimeout(timer);
    if (failure === undefined) return value;
    this.stop();
    throw new Error(`The engine failed: ${failure}`);
  }

  stop() {
    this.worker?.terminate();
    this.worker = null;
    this.catalogue = ENGLISH;
  }
}
