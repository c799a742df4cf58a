/**
 * The main page, which shows one section at a time. A section's link stands in the address after its name, as in
 * `#map/v=1&…`. The game's stands alone.
 */
import { Refusal } from "../engine/refusal.js";
import { confirmLoss } from "../kit/confirm.js";
import { byId, onClick } from "../kit/dom.js";
import { placeOf } from "../kit/pasting.js";
import { reveal } from "../kit/sections.js";
import { say } from "../kit/words.js";
import { Drills } from "./drill.js";
import { offerFiles } from "./files.js";
import { Game } from "./game.js";
import { offerOptions } from "./game-options.js";
import { ATTEMPT, LAST_DRILL, LAST_GAME, PROGRESS, WINS } from "./kept.js";
import { Course } from "./learn.js";
import { LossMap } from "./map.js";
import { offerSetup } from "./setup.js";
import { Stage } from "./stage.js";
import { Welcome } from "./welcome.js";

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
 * @property {string} section the one on show
 * @property {(section: string, link: string, isStep: boolean) => void} enter shows a section and sets the address
 * @property {(section: string, link: string) => void} open turns to a section, as its button does
 * @property {(offer: import("../engine/answers.js").GameOffer, task: Task) => Promise<void>} start begins a game
 * @property {(address: string) => void} nextPupil forgets the last pupil, and starts the page again at an address
 */

/** @param {import("../kit/page.js").Page} page */
export function startPlay(page) {
  const lane = page.lane();
  /** @type {Room} */
  const room = {
    page,
    lane,
    stage: new Stage(page, lane),
    section: "",
    enter(section, link, isStep) {
      room.section = section;
      reveal(section);
      if (section !== "game") byId("welcome").hidden = true;
      page.address.remember(section === "game" ? link : `${section}/${link}`, isStep);
    },
    open(section, link) {
      byId("welcome").hidden = true;
      lane.run((task) => sections.get(section)?.open(link, task, true));
    },
    start: async ({ request }, { ask }) => game.begin(await ask("game/new", request)),
    nextPupil(address) {
      for (const memory of [page.device, page.tab]) {
        for (const start of [ATTEMPT, LAST_DRILL, LAST_GAME, PROGRESS, WINS]) memory.removeAll(start);
      }
      page.address.replace("index", address);
    },
  };
  const welcome = new Welcome(room);
  const game = new Game(room, welcome);
  const drills = new Drills(room, game);
  /** @type {Map<string, Section>} */
  const sections = new Map(
    Object.entries({ game, learn: new Course(room), drill: drills, map: new LossMap(room, game) }),
  );

  offerSetup(room, game);
  offerOptions(room, game);
  if (!page.settings.kiosk) offerFiles(room, game);
  for (const name of sections.keys()) onClick(`mode-${name}`, () => room.open(name, ""));
  for (const button of byId("page").querySelectorAll("[data-next-pupil]")) {
    button.addEventListener("click", async () => {
      const question = say("This clears the name, the answers and the lessons done. Hand in first, if you have not.");
      if (!(await confirmLoss(question, { yes: say("Clear them"), no: say("Not yet") }))) return;
      room.nextPupil(room.section === "drill" ? `drill/${drills.work}` : "learn/");
    });
  }

  page.address.follow(lane, async (address, task) => {
    byId("welcome").hidden = true;
    if (!address) await welcome.greet(task);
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
