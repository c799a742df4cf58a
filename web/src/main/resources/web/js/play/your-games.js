/** The list of all the games, drills and set work that this device keeps, to go on with, review or delete. */
import { confirmLoss } from "../kit/confirm.js";
import { button, byId, make, onClick, write } from "../kit/dom.js";
import { browserLocales } from "../kit/language.js";
import { counted, say, sentences, spoken } from "../kit/words.js";

/** @typedef {import("../kit/lane.js").Task} Task */
/** @typedef {import("../engine/answers.js").KeptItem} KeptItem */

/** More rows than this would be too thin to see in an item's picture. */
const HEAPS_DRAWN = 8;

/**
 * Shows when an item last changed.
 * @param {KeptItem} item
 */
export function timeOf({ changed }) {
  const { language } = spoken();
  // The browser's own variant of the language knows whether the day or the month comes first.
  const locale = browserLocales().find((tag) => tag.startsWith(language)) ?? language;
  return make("time", {}, new Date(changed).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" }));
}

/** @param {KeptItem} item */
function pictureOf({ start, heaps }) {
  const largest = Math.max(...start);
  const rows = start.slice(0, HEAPS_DRAWN).map((full, index) => {
    const row = make("i");
    row.style.setProperty("--full", String(full / largest));
    row.style.setProperty("--left", String(full && heaps[index] / full));
    return row;
  });
  return make("span", { class: "kept-picture", "aria-hidden": "true" }, ...rows);
}

export class YourGames {
  #room;
  #game;
  /** @type {KeptItem[]} */
  #items = [];

  /**
   * @param {import("./play.js").Room} room
   * @param {import("./game.js").Game} game
   */
  constructor(room, game) {
    this.#room = room;
    this.#game = game;
    const following = room.page.lane();
    room.kept.watch(() => room.section === "games" && following.run((task) => this.#list(task)));
    onClick("games-delete", () => {
      const own = this.#items.filter(({ aside }) => !aside);
      this.#delete(
        own,
        counted(own.length, "Delete your {count} game or drill?", "Delete all your {count} games and drills?"),
      );
    });
    onClick("games-aside-delete", () => {
      const left = this.#items.filter(({ aside }) => aside);
      const question = counted(
        left.length,
        "Delete the {count} game or drill that earlier pupils left?",
        "Delete all {count} games and drills that earlier pupils left?",
      );
      this.#delete(left, question);
    });
  }

  /**
   * @param {string} _link the list has none
   * @param {Task} task
   * @param {boolean} isStep
   */
  async open(_link, task, isStep) {
    await this.#list(task);
    this.#room.enter("games", "", isStep);
  }

  /** @param {Task} task */
  async #list(task) {
    const { kept } = this.#room;
    const { items, mostDone } = await kept.ask("kept/list", {}, task);
    this.#items = items;
    const own = items.filter(({ aside }) => !aside);
    const groups = {
      open: own.filter(({ stage }) => stage !== "done"),
      done: own.filter(({ stage }) => stage === "done"),
      aside: items.filter(({ aside }) => aside),
    };
    for (const [name, group] of Object.entries(groups)) {
      byId(`games-${name}`).replaceChildren(...group.map((item) => this.#card(item)));
      byId(`games-${name}-group`).hidden = group.length === 0;
    }
    byId("games-none").hidden = own.length > 0;
    byId("games-unkept").hidden = kept.isStored;
    byId("games-delete").hidden = own.length === 0;
    write(
      "games-note",
      say(
        "They are kept in this browser only. What is unfinished, or not handed in, stays until you delete it. Of the rest, the last {most} games and {most} drills stay.",
        { most: mostDone },
      ),
    );
  }

  /** @param {KeptItem} item */
  #card(item) {
    const { name, kind, link, title, rulesText, progressText, openText, stage, aside } = item;
    const described = { "aria-describedby": `${name}-title ${name}-progress` };
    const open = () => (kind === "game" ? this.#game.begin(item, { claim: aside }) : this.#room.open("drill", link));
    const actions = [
      button(openText, open, { ...described, class: stage === "done" || aside ? "open" : "open primary" }),
    ];
    if (item.canReview && !aside) {
      actions.push(
        button(say("Review"), () => this.#game.begin(item, { review: true }), { ...described, class: "review" }),
      );
    }
    const question = sentences(say("Delete “{title}”?", { title }), progressText);
    actions.push(button(say("Delete"), () => this.#delete([item], question), { ...described, class: "delete plain" }));
    return make(
      "li",
      { class: `card kept-${kind}` },
      pictureOf(item),
      make(
        "div",
        {},
        make("h4", { id: `${name}-title`, class: "given" }, title),
        make("p", { id: `${name}-progress` }, progressText),
        make("p", { class: "quiet" }, rulesText),
        make("p", { class: "quiet" }, timeOf(item)),
      ),
      make("p", { class: "actions" }, ...actions),
    );
  }

  /**
   * @param {KeptItem[]} items
   * @param {string} question
   */
  async #delete(items, question) {
    if (!(await confirmLoss(question, { yes: say("Delete"), no: say("Keep") }))) return;
    for (const { name, link } of items) {
      this.#room.page.device.remove(name);
      this.#game.forget(link);
    }
    await this.#room.lane.run((task) => this.#list(task));
    // The button that had the keyboard has gone.
    byId("mode-games").focus({ preventScroll: true });
  }
}
