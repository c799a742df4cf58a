/** Downloading a game, and opening one. The files are those of the terminal. */
import { onClick } from "../kit/dom.js";
import { onFiles } from "../kit/form.js";
import { download, textOf } from "../kit/give.js";

/**
 * @param {import("./play.js").Room} room
 * @param {import("./game.js").Game} game
 */
export function offerFiles({ page }, game) {
  const lane = page.lane();
  onClick("download", () =>
    lane.run(async (task) => {
      const { record } = await task.ask("game/record", { link: (await game.current(task)).link });
      download("nim-game.json", record, "application/json");
    }),
  );
  onFiles("open", "file", ([file]) =>
    lane.run(async ({ ask, wait }) => game.begin(await ask("game/open", await wait(textOf(file))))),
  );
}
