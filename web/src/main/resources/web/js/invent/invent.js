/** The page on which a game is invented. Its address is the game's link. */

import { pageAddress } from "../engine/site.js";
import { byId, enable, make, onClick, write } from "../kit/dom.js";
import { download, sendingBox } from "../kit/give.js";
import { plotPicture } from "../kit/plot.js";
import { say } from "../kit/words.js";
import { Cloud } from "./cloud.js";
import { Ticks } from "./ticks.js";

/** @typedef {import("../kit/lane.js").Task} Task */

const FIRST_EXAMPLE = "kayles";
const VALUES_LISTED = 20;
const MOST_CSV_ROWS = 1_000_000;

/** @param {import("../kit/page.js").Page} page */
export function startInvent(page) {
  const box = byId("typed-game", HTMLInputElement);
  // A refusal stands under whichever was used, the box or the ticks.
  let errorPlace = "typed-error";
  const choosing = page.lane({ report: (text) => write(errorPlace, text) });
  const growing = page.lane({ busy: byId("cloud") });
  const cloud = new Cloud();
  const ticks = new Ticks((digits) => edit({ digits }));
  /** @type {import("../engine/answers.js").Invention | null} */
  let game = null;
  let [hasMore, isPaused] = [false, false];

  /**
   * @param {{link?: string, typed?: string, digits?: number[]}} wanted
   * @param {Task} task
   */
  async function choose(wanted, { ask }) {
    const chosen = await ask("invent/choose", { ...wanted, address: pageAddress("invent") });
    // Whichever is in use is left alone.
    if (wanted.typed !== box.value) box.value = chosen.game;
    if (!wanted.digits) ticks.show(chosen.digits ?? []);
    page.address.remember(chosen.link, false);
    show(chosen);
  }

  /** @param {{typed?: string, digits?: number[]}} wanted */
  function edit(wanted) {
    errorPlace = wanted.digits ? "digits-error" : "typed-error";
    choosing.run((task) => {
      // What was said of the last game must not pass for this one's.
      task.ifItFails(() => {
        if (wanted.digits) box.value = "";
        else ticks.show([]);
        show(null);
      });
      return choose(wanted, task);
    });
  }

  /** @param {import("../engine/answers.js").Invention | null} chosen */
  function show(chosen) {
    const isSame = chosen?.link === game?.link;
    game = chosen;
    for (const id of ["typed-error", "digits-error"]) write(id, "");
    byId("invention").hidden = !chosen;
    byId("unticked").hidden = !chosen || chosen.digits !== null;
    if (!page.settings.kiosk) byId("invent-sharing").hidden = !chosen;
    if (!chosen) return growing.cancel();
    if (isSame) return;
    write("invention-title", chosen.title ?? chosen.game);
    write("invent-rules", chosen.rulesText);
    enable("invent-play", chosen.play !== null);
    byId("unplayable").hidden = chosen.play !== null;
    if (!page.settings.kiosk) {
      const { code, warning } = chosen;
      byId("invent-link").replaceChildren(
        sendingBox({ label: say("This game"), page: pageAddress("invent"), code, warning }),
      );
    }
    cloud.clear();
    write("period", say("Solving…"));
    for (const id of ["first-values", "findings"]) write(id, "");
    [hasMore, isPaused] = [true, false];
    grow();
  }

  /** Asks for a step at a time, so that a new tick never waits long. A hidden page saves its battery. */
  function grow() {
    write("pause", isPaused ? say("Go on") : say("Pause"));
    growing.run(async ({ ask }) => {
      while (game && hasMore && !isPaused && !document.hidden) {
        const growth = await ask("invent/values", { link: game.link, from: cloud.values.length });
        hasMore = growth.more;
        cloud.add(growth);
        write("period", growth.periodText);
        write(
          "first-values",
          say("The values from heap 0 on: {values} …", { values: cloud.values.slice(0, VALUES_LISTED).join(" ") }),
        );
        byId("findings").replaceChildren(...growth.summary.map((text) => make("p", {}, text)));
        byId("pause").hidden = !hasMore;
        if (!page.settings.kiosk) byId("csv-note").hidden = cloud.values.length <= MOST_CSV_ROWS;
      }
    });
  }

  box.addEventListener("input", () => edit({ typed: box.value }));
  for (const example of byId("page").querySelectorAll("[data-example]")) {
    example.addEventListener("click", () =>
      choosing.run(async (task) => {
        await choose({ typed: example.getAttribute("data-example") ?? "" }, task);
        byId("invention").scrollIntoView({ block: "nearest" });
      }),
    );
  }
  onClick("pause", () => {
    isPaused = !isPaused;
    grow();
  });
  document.addEventListener("visibilitychange", grow, { signal: page.signal });
  onClick("invent-play", () =>
    choosing.runIfIdle(
      async ({ ask }) => game?.play && page.address.go("index", (await ask("game/new", game.play)).link),
    ),
  );
  if (!page.settings.kiosk) offerFiles(cloud, () => game?.game ?? "");

  page.address.follow(page.lane(), (link, task) => choose(link ? { link } : { typed: FIRST_EXAMPLE }, task));
}

/**
 * @param {Cloud} cloud
 * @param {() => string} gameName
 */
function offerFiles(cloud, gameName) {
  /** @param {string} ending */
  const fileName = (ending) =>
    `values-${gameName()
      .replace(/[^\w.-]/g, "_")
      .slice(0, 40)}.${ending}`;
  onClick("invent-csv", () => {
    const rows = cloud.values.slice(0, MOST_CSV_ROWS).map((value, heap) => `${heap},${value}\n`);
    download(fileName("csv"), `heap,value\n${rows.join("")}`, "text/csv");
  });
  onClick("invent-picture", async () => {
    const [across, up, ...lines] = [
      "cloud-x",
      "cloud-y",
      "invention-title",
      "invent-rules",
      "period",
      "cloud-legend",
    ].map((id) => byId(id).textContent ?? "");
    const picture = await plotPicture(
      cloud.canvas,
      { name: across, ticks: cloud.ticks.across },
      { name: up, ticks: cloud.ticks.up },
      lines,
    );
    if (picture) download(fileName("png"), picture, "image/png");
  });
}
