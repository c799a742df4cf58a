/** What the page remembers of a player: what they can go on with, their wins, and the step to try next. */
import { button, byId, onClick, write } from "../kit/dom.js";
import { ATTEMPT, LAST_DRILL, LAST_GAME, PROGRESS, WINS } from "./kept.js";

/** @typedef {import("../kit/lane.js").Task} Task */

export class Welcome {
  #room;
  /** @type {import("../engine/answers.js").GameOffer | null} */
  nextStep = null;

  /** @param {import("./play.js").Room} room */
  constructor(room) {
    this.#room = room;
    onClick("next-step", () => room.lane.runIfIdle((task) => this.nextStep && room.start(this.nextStep, task)));
  }

  /**
   * Asks the engine what to make of all that the device has kept, and shows the wins.
   * @param {Task} task
   * @param {string} [finished] a game that has just been won here
   */
  async refresh({ ask }, finished) {
    const { device } = this.#room.page;
    const kept = {
      game: device.get(LAST_GAME, ""),
      learn: device.get(PROGRESS, ""),
      drill: device.get(ATTEMPT + device.get(LAST_DRILL, ""), { link: "" }).link,
    };
    const view = await ask("welcome", {
      wins: device.get(WINS, null),
      game: kept.game || null,
      course: kept.learn || null,
      drill: kept.drill || null,
      finished,
    });
    if (finished) device.set(WINS, view.wins);
    this.nextStep = view.nextStep;
    byId("wins").hidden = !view.winsText;
    byId("next-step").hidden = !view.nextStep;
    write("wins-text", view.winsText ?? "");
    write("next-step", view.nextStep?.label ?? "");
    return { ...view, kept };
  }

  /**
   * Greets a visitor who came with no link.
   * @param {Task} task
   */
  async greet(task) {
    const { greetingText, offers, kept } = await this.refresh(task);
    write("welcome-text", greetingText);
    byId("welcome-offers").replaceChildren(
      ...offers.map(({ section, label }) =>
        button(label, () => this.#room.open(section, kept[section]), {
          id: `welcome-${section}`,
          class: "primary given",
        }),
      ),
    );
    byId("welcome").hidden = offers.length === 0;
  }
}
