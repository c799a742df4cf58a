/** The engine, as a page sees it. It knows the rules and keeps no games. */
import { spoken } from "../kit/words.js";
import { PageEngine } from "./page-engine.js";
import { Refusal } from "./refusal.js";
import { hasServer, settings } from "./settings.js";
import { keepOfflineCopy } from "./site.js";

/** How long the server may take when the page has no answer of its own. */
const PATIENCE_MILLISECONDS = 15000;

/** For a second opinion it gets about as long as the page took, and this for the journey. */
const JOURNEY_MILLISECONDS = 1500;

/** @typedef {import("./page-engine.js").Reply} Reply */
/** @typedef {{signal?: AbortSignal, alone?: boolean}} AskOptions */

/**
 * @typedef {object} Engine
 * @property {(route: string, body?: object | string, options?: AskOptions) => Promise<any>} ask gives a route's answer.
 *   It rejects with a Refusal for bad input, and with another error if no answer could be had. The body is sent as JSON,
 *   unless it is a file's text.
 */

/**
 * @param {(text: string) => void} warn told of a fault in the site that the pages can work around
 * @returns {Engine}
 */
export function connect(warn) {
  const inPage = new PageEngine(settings, warn);
  keepOfflineCopy();

  /**
   * @param {string} route
   * @param {string} text
   * @param {AskOptions} options
   * @returns {Promise<Reply>}
   */
  async function answer(route, text, { signal, alone }) {
    const started = performance.now();
    let own;
    try {
      own = await inPage.answer(route, text, signal);
    } catch (error) {
      signal?.throwIfAborted();
      if (!hasServer) throw error;
      return askServer(route, text, PATIENCE_MILLISECONDS);
    }
    if (!hasServer || alone || signal?.aborted || !own.json.unproved) return own;
    // The server has more cores, and the stored tables. If it is away or no wiser, the page's answer stands.
    const patience = Math.max(0, performance.now() - started) + JOURNEY_MILLISECONDS;
    const second = await askServer(route, text, patience).catch(() => null);
    return second?.status === 200 && second.json.unproved < own.json.unproved ? second : own;
  }

  return {
    async ask(route, body = {}, options = {}) {
      const { status, json } = await answer(
        route,
        typeof body === "string" ? body : JSON.stringify({ ...body, language: spoken().language }),
        options,
      );
      options.signal?.throwIfAborted();
      if (status !== 200) throw new Refusal(json.error, status);
      if ("thinkAhead" in json) inPage.thinkAbout(json.thinkAhead);
      return json;
    },
  };
}

/**
 * @param {string} route
 * @param {string} body
 * @param {number} milliseconds
 * @returns {Promise<Reply>}
 */
async function askServer(route, body, milliseconds) {
  // Safari before 16 lacks AbortSignal.timeout.
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), milliseconds);
  try {
    const response = await fetch(`api/${route}`, { method: "POST", body, signal: timeout.signal });
    if (response.status < 500) return { status: response.status, json: await response.json() };
    throw new Error(`status ${response.status}`);
  } catch (cause) {
    throw new Error("The server did not answer.", { cause });
  } finally {
    clearTimeout(timer);
  }
}
