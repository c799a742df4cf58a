/** The teacher's page. Its address is `#work/` or `#results/` and the code of some work, or a result that a pupil sent. */
import { confirmLoss } from "../kit/confirm.js";
import { button, byId, make, onClick } from "../kit/dom.js";
import { reveal } from "../kit/sections.js";
import { counted, say, sentences } from "../kit/words.js";
import { ClassTable } from "./class-table.js";
import { Inbox } from "./inbox.js";
import { Register } from "./register.js";
import { WorkForm } from "./work.js";

/** @typedef {import("../kit/lane.js").Task} Task */
/** @typedef {import("../engine/answers.js").KeptWork} KeptWork */

/**
 * What the page's parts share.
 * @typedef {object} Desk
 * @property {import("../kit/page.js").Page} page
 * @property {Register} register
 * @property {(section: "work" | "results", work?: string) => void} turnTo shows a section, with the register as it now is
 */

/** @param {import("../kit/page.js").Page} page */
export function startTeach(page) {
  const lane = page.lane();
  const register = new Register(page.device);
  let place = { section: "work", work: "" };
  /** @type {Desk} */
  const desk = {
    page,
    register,
    turnTo: (section, work = place.work) => lane.run((task) => show(section, work, task, section !== place.section)),
  };
  const form = new WorkForm(desk);
  const inbox = new Inbox(desk);
  const table = new ClassTable(desk);

  /**
   * @param {string} section
   * @param {string} wanted the code of some work, or ""
   * @param {Task} task
   * @param {boolean} isStep
   */
  async function show(section, wanted, task, isStep) {
    const { works } = await task.ask("work/read", { texts: [register.codes.join("\n")] });
    const marked = works.find(({ link }) => link === wanted) ?? works.find(({ results }) => results.length > 0);
    const work = section === "results" ? (marked?.link ?? "") : wanted;
    await (section === "results" ? table.show(marked, task) : form.show(work, task));
    place = { section, work };
    reveal(section);
    page.address.remember(`${section}/${work}`, isStep);
    byId("unkept").hidden = register.isKept;
    byId("kept").hidden = works.length === 0;
    byId("kept-works").replaceChildren(...works.map(listed));
  }

  /** @param {KeptWork} work */
  function listed({ link, text, rulesText, rows, results }) {
    /** @param {"work" | "results"} section */
    const open = (section) => () => {
      desk.turnTo(section, link);
      scrollTo(0, 0);
    };
    const question = sentences(say("Delete this work and its results from this device?"), text);
    return make(
      "li",
      { "aria-current": String(link === place.work) },
      make("span", {}, make("b", {}, text), " ", rulesText),
      button(say("Open"), open("work"), { class: "open" }),
      button(counted(rows, "{count} result", "{count} results"), open("results"), { class: "results" }),
      button(say("Delete"), () => forget(question, [link, ...results]), { class: "delete" }),
    );
  }

  /**
   * @param {string} question
   * @param {string[]} [codes] by default, all
   */
  async function forget(question, codes) {
    if (!(await confirmLoss(question, { yes: say("Delete"), no: say("Keep") }))) return;
    register.remove(codes ?? register.codes);
    inbox.clear();
    lane.run((task) => show(place.section, codes?.includes(place.work) === false ? place.work : "", task, false));
  }

  onClick("mode-work", () => desk.turnTo("work"));
  onClick("mode-results", () => desk.turnTo("results"));
  onClick("delete-all", () => forget(say("Delete all the work, results and names that this device keeps?")));
  register.watch(() => lane.run((task) => show(place.section, place.work, task, false)), page.signal);
  page.address.follow(lane, async (address, task) => {
    const [, section, link] = /** @type {string[]} */ (address.match(/^(?:(work|results)(?:\/|$))?(.*)/));
    if (section || !link) return show(section ?? "work", link, task, false);
    await show("results", await inbox.read(new File([link], ""), task), task, false);
  });
}
