/**
 * The teacher's page. Its address is `#work/` or `#results/` and the code of some work, `#markbook/` and the id of a
 * class, or a result that a pupil sent.
 */
import { byId, onClick } from "../kit/dom.js";
import { reveal } from "../kit/sections.js";
import { ClassTable } from "./class-table.js";
import { Inbox } from "./inbox.js";
import { Keeping } from "./keeping.js";
import { KeptWorks } from "./kept-works.js";
import { Markbook } from "./markbook.js";
import { WorkForm } from "./work.js";

/** @typedef {import("../kit/lane.js").Task} Task */
/** @typedef {"work" | "results" | "markbook"} Section */

/**
 * The register as it was last shown, and what the engine made of it.
 * @typedef {object} Opened
 * @property {string[]} codes
 * @property {number[]} added
 * @property {import("../engine/answers.js").RegisterView} view
 * @property {(indexes: number[]) => string[]} codesAt
 */

/**
 * What the page's parts share.
 * @typedef {object} Desk
 * @property {import("../kit/page.js").Page} page
 * @property {import("./register.js").Register} register
 * @property {Keeping} keeping
 * @property {() => Opened} opened
 * @property {() => Section} section the one on show
 * @property {(section: Section, subject?: string) => void} turnTo shows a section, with some work or a class
 * @property {() => void} redraw shows the register as it now is
 * @property {(codes: string[], task: Task) => Promise<boolean>} keep adds codes with names in them, if a teacher is here
 */

/** Another tab that reads a file makes a change for each result. They are shown together. */
const GATHERING_MILLISECONDS = 100;

/** @param {import("../kit/page.js").Page} page */
export function startTeach(page) {
  const lane = page.lane({ busy: byId("modes") });
  const { register } = page;
  /** @type {{section: Section, work: string, classId: string}} */
  const place = { section: "work", work: "", classId: "" };
  /** @type {Opened | undefined} */
  let opened;
  /** @type {Desk} */
  const desk = {
    page,
    register,
    get keeping() {
      return keeping;
    },
    opened: () => /** @type {Opened} */ (opened),
    section: () => place.section,
    turnTo: (section, subject) => lane.run((task) => show(section, subject, task, section !== place.section)),
    redraw: () => lane.run((task) => show(place.section, undefined, task, false)),
    async keep(codes, { wait }) {
      if ((await wait(keeping.whoIsHere())) !== "teacher") return false;
      register.add(codes, { hasNames: true });
      desk.redraw();
      return true;
    },
  };
  const keeping = new Keeping(desk);
  const form = new WorkForm(desk);
  const inbox = new Inbox(desk);
  const table = new ClassTable(desk);
  const markbook = new Markbook(desk);
  const kept = new KeptWorks(desk, inbox);

  /**
   * @param {Section} section
   * @param {string | undefined} subject the code of some work or the id of a class; by default, the last on show
   * @param {Task} task
   * @param {boolean} isStep
   */
  async function show(section, subject, task, isStep) {
    const isMarkbook = section === "markbook";
    const wanted = subject ?? (isMarkbook ? place.classId : place.work);
    register.storeIfOwn();
    const { codes, added } = register.contents;
    const view = await task.ask("register/view", { codes, added, class: isMarkbook ? wanted : null });
    /** @type {Opened} */
    const now = { codes, added, view, codesAt: (indexes) => indexes.map((index) => codes[index]) };
    if (section === "results") {
      const handedIn = view.works.filter(({ rows }) => rows > 0);
      const marked = view.works.find(({ link }) => link === wanted) ?? handedIn.at(-1);
      await table.show(marked, now, task);
      place.work = marked?.link ?? "";
    } else if (section === "work") {
      await form.show(wanted, task);
      place.work = wanted;
    } else {
      place.classId = view.classes.length > 0 ? view.class : "";
    }
    if (section !== "work") form.leave();
    [opened, place.section] = [now, section];
    reveal(section);
    page.address.remember(`${section}/${isMarkbook ? place.classId : place.work}`, isStep);
    if (view.markbook) markbook.show(view.markbook);
    keeping.show(now);
    kept.show(now, place.work);
    // Nothing waits for this, as a browser may be slow to answer.
    register.learnOfPromise().then(() => opened === now && !page.signal.aborted && keeping.show(now));
  }

  for (const section of /** @type {const} */ (["work", "results", "markbook"])) {
    onClick(`mode-${section}`, () => desk.turnTo(section));
  }
  let gathering = 0;
  const redrawSoon = () => {
    clearTimeout(gathering);
    // It waits its turn, since the lane may be taking in a result's link.
    gathering = setTimeout(() => (lane.isBusy ? redrawSoon() : desk.redraw()), GATHERING_MILLISECONDS);
  };
  register.watch(redrawSoon, page.signal);
  page.address.follow(lane, async (address, task) => {
    const [, section, link] = /** @type {string[]} */ (address.match(/^(?:(work|results|markbook)(?:\/|$))?(.*)/));
    if (section || !link) return show(/** @type {Section} */ (section ?? "work"), link, task, false);
    // The address has a pupil's name in it, and must not wait in the tab's history for the next pupil.
    page.address.remember("results/", false);
    const { who, work } = await inbox.openLink(link, task);
    if (who === "pupil") return page.address.replace("index", `drill/${link}`);
    await show("results", work, task, false);
  });
}
