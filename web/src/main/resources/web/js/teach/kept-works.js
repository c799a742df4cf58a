/** The list of the teacher's work, newest first, and the deleting of it. */
import { confirmLoss } from "../kit/confirm.js";
import { button, byId, make, onClick } from "../kit/dom.js";
import { counted, say, sentences } from "../kit/words.js";

/** @param {string} question */
const agrees = (question) => confirmLoss(question, { yes: say("Delete"), no: say("Keep") });

export class KeptWorks {
  #desk;

  /**
   * @param {import("./teach.js").Desk} desk
   * @param {import("./inbox.js").Inbox} inbox
   */
  constructor(desk, inbox) {
    this.#desk = desk;
    onClick("delete-all", async () => {
      if (!(await agrees(say("Delete all the work, results and names that this device keeps?")))) return;
      desk.register.clear();
      inbox.clear();
      desk.turnTo(desk.section(), "");
    });
  }

  /**
   * @param {import("./teach.js").Opened} opened
   * @param {string} current the work on show
   */
  show({ view, codes }, current) {
    byId("kept").hidden = codes.length === 0;
    byId("kept-works").replaceChildren(...view.works.map((work) => this.#draw(work, work.link === current)).reverse());
  }

  /**
   * @param {import("../engine/answers.js").KeptWork} work
   * @param {boolean} isCurrent
   */
  #draw({ link, text, rulesText, rows }, isCurrent) {
    const { register, opened, section, turnTo, redraw } = this.#desk;
    /** @param {"work" | "results"} wanted */
    const open = (wanted) => () => {
      turnTo(wanted, link);
      scrollTo(0, 0);
    };
    const remove = async () => {
      if (!(await agrees(sentences(say("Delete this work and its results from this device?"), text)))) return;
      const { view, codesAt } = opened();
      register.remove(codesAt(view.works.find((each) => each.link === link)?.indexes ?? []));
      if (isCurrent && section() !== "markbook") turnTo(section(), "");
      else redraw();
    };
    return make(
      "li",
      { "aria-current": String(isCurrent) },
      make("span", {}, make("b", {}, text), " ", rulesText),
      button(say("Open"), open("work"), { class: "open" }),
      button(counted(rows, "{count} result", "{count} results"), open("results"), { class: "results" }),
      button(say("Delete"), remove, { class: "delete" }),
    );
  }
}
