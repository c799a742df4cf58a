/**
 * The main page, which shows one section at a time. A section's link stands in the address after its name, as in
 * `#map/v=1&…`. The game's stands alone.
 */
import { Refusal } from "../engine/refusal.js";
import { confirmLoss } from "../kit/confirm.js";
import { byId, onClick } from "../kit/dom.js";
import { placeOf } from "../kit/pasting.js";
import { reveal } from "../kit/sections.js";
import { say, sentences } from "../kit/words.js";
import { Drills } from "./drill.js";
import { offerFiles } from "./files.js";
import { Game } from "./game.js";
import { offerOptions } from "./game-options.js";
import { IN_TAB, Kept, PROGRESS } from "./kept.js";
import { Course } from "./learn.js";
import { LossMap } from "./map.js";
import { offerSetup } from "./setup.js";
import { Stage } from "./stage.js";
import { Welcome } from "./welcome.js";
import { YourGames } from "./your-games.js";

/** @typedef {import("../kit/lane.js").Task} Task */

/**
 * @typedef {object} Section
 * @property {(link: string, task: Task, isStep: boolean) => Promise<unknown>} open given "" when its button is pressed
 */

/**
 * What the sections share.
 * @typedef {object} Room
 * @property {import("../kit/page.js").Page} page
 * @property {import("../kit/lane.js").Lane} lane for all that changes what the page shows
 * @property {Stage} stage
 * @property {Kept} kept
 * @property {string} section the one on show
 * @property {(section: string, link: string, isStep: boolean) => void} enter shows a section and sets the address
 * @property {(section: string, link: string) => void} open turns to a section, as its button does
 * @property {(offer: import("../engine/answers.js").GameOffer, task: Task) => Promise<void>} start begins a game
 * @property {(work: string) => void} nextPupil puts the last pupil's things aside, and starts the page again: on some
 *   work, or given "" on the lessons
 */

/** @param {import("../kit/page.js").Page} page */
export function startPlay(page) {
  const lane = page.lane();
  /** @type {Room} */
  const room = {
    page,
    lane,
    stage: new Stage(page, lane),
    kept: new Kept(page),
    section: "",
    enter(section, link, isStep) {
      room.section = section;
      reveal(section);
      if (section !== "game") byId("welcome").hidden = true;
      if (section !== "learn") byId("table").classList.remove("marking");
      page.address.remember(section === "game" ? link : `${section}/${link}`, isStep);
    },
    open(section, link) {
      lane.run((task) => sections.get(section)?.open(link, task, true));
    },
    start: async ({ request }, { ask }) => game.begin(await ask("game/new", request)),
    nextPupil: (work) =>
      lane.run(async (task) => {
        const fresh = work ? await task.ask("drill/view", { link: work }) : null;
        await room.kept.ask("kept/next-pupil", {}, task);
        for (const start of [IN_TAB, PROGRESS]) page.tab.removeAll(start);
        page.address.closeHistory();
        if (fresh) drills.hold(fresh.attempt);
        page.address.replace("index", fresh ? `drill/${fresh.link}` : "learn/");
      }),
  };
  const game = new Game(room, new Welcome(room));
  const drills = new Drills(room, game);
  /** @type {Map<string, Section>} */
  const sections = new Map(
    Object.entries({ game, learn: new Course(room), drill: drills, map: new LossMap(room, game) }),
  );

  offerSetup(room, game);
  offerOptions(room, game);
  if (!page.settings.kiosk) {
    offerFiles(room, game);
    sections.set("games", new YourGames(room, game));
  }
  for (const button of byId("page").querySelectorAll("[data-invent]"))
    button.addEventListener("click", () => page.address.go("invent"));
  for (const name of sections.keys()) onClick(`mode-${name}`, () => room.open(name, ""));
  for (const button of byId("page").querySelectorAll("[data-next-pupil]")) {
    button.addEventListener("click", async () => {
      const question = say(
        "This clears the name, the lessons done and the wins, and puts your answers and games aside, under “Your games”. Hand in first, if you have not.",
      );
      const { hasPassingNames } = page.register;
      const more = hasPassingNames
        ? say("It also clears the names and marks that are open under Teach. Save them first, if you need them.")
        : "";
      if (!(await confirmLoss(sentences(question, more), { yes: say("Next pupil"), no: say("Not yet") }))) return;
      if (hasPassingNames) page.register.endVisit();
      room.nextPupil(room.section === "drill" ? drills.work : "");
    });
  }

  page.address.follow(lane, async (address, task) => {
    let [, name = "game", link] = /** @type {string[]} */ (address.match(/^(?:([a-z]+)\/)?(.*)/));
    // A link that is sent, or that the terminal makes, names no section.
    if (name === "game" && link) {
      const found = await task.ask("link", { text: link });
      const place = placeOf(found.kind, found.link);
      if (place[0] !== "index")
        return page.address.replace(place[0], page.settings.kiosk && found.kind === "result" ? "" : place[1]);
      [name, link] = [found.kind, found.link];
    }
    const section = sections.get(name);
    if (!section) throw new Refusal(say("it is damaged, or from a newer nimscope"));
    await section.open(link, task, false);
  });
}
