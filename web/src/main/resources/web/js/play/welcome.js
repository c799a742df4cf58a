/** What the page remembers of a player, around their game: what they can go on with, their wins, and the step to try next. */
import { button, byId, onClick, write } from "../kit/dom.js";

export class Welcome {
  #room;
  #offered = "";
  /** @type {import("../engine/answers.js").GameOffer | null} */
  nextStep = null;

  /** @param {import("./play.js").Room} room */
  constructor(room) {
    this.#room = room;
    onClick("next-step", () => room.lane.runIfIdle((task) => this.nextStep && room.start(this.nextStep, task)));
  }

  /** @param {import("../engine/answers.js").KeptGame} view */
  show({ greeting, winsText, nextStep }) {
    this.nextStep = nextStep;
    byId("wins").hidden = !winsText;
    byId("next-step").hidden = !nextStep;
    write("wins-text", winsText ?? "");
    write("next-step", nextStep?.label ?? "");
    byId("welcome").hidden = !greeting;
    write("welcome-text", greeting?.text ?? "");
    const offers = greeting?.offers ?? [];
    // Buttons that were replaced at each of the computer's moves would lose the keyboard, or a tap.
    if (JSON.stringify(offers) === this.#offered) return;
    this.#offered = JSON.stringify(offers);
    byId("welcome-offers").replaceChildren(
      ...offers.map(({ section, label, link }) =>
        button(label, () => this.#room.open(section, link), { id: `welcome-${section}`, class: "primary given" }),
      ),
    );
  }
}
