/** What can be done to a game besides moving: send it, change its opponent, swap sides and resign. */
import { pageAddress } from "../engine/site.js";
import { byId, enable, onClick, write } from "../kit/dom.js";
import { sendingBox } from "../kit/give.js";
import { say } from "../kit/words.js";

/**
 * @param {import("./play.js").Room} room
 * @param {import("./game.js").Game} game
 */
export function offerOptions({ page, lane, stage }, game) {
  const levels = byId("setup-form").querySelectorAll("[name=level] option:not([value=''], [value=afar])");
  byId("level").append(...[...levels].map((option) => option.cloneNode(true)));

  /** @param {"level" | "here"} name */
  function offerChoice(name) {
    const select = byId(name, HTMLSelectElement);
    let byArrowKey = false;
    select.addEventListener("keydown", ({ key }) => (byArrowKey = key.startsWith("Arrow")));
    select.addEventListener("pointerdown", () => (byArrowKey = false));
    select.addEventListener("change", () =>
      lane.run(async (task) => {
        const [wanted, before] = [select.value, await game.current(task)];
        // The historic opponents refuse some rules, and the game must then go on as it was.
        task.ifItFails(() => (select.value = before[name]));
        // Each arrow key is a change, and whoever uses them may not have reached their choice yet.
        if (!byArrowKey) stage.board.focus();
        await game.act("change", { [name]: wanted }, task);
      }),
    );
  }

  offerChoice("level");
  for (const action of /** @type {const} */ (["resign", "hand-over"])) {
    onClick(action, () =>
      lane.runIfIdle((task) => {
        stage.present();
        return game.act(action, {}, task);
      }),
    );
  }
  if (page.settings.kiosk) return;

  offerChoice("here");
  const dialog = byId("sending", HTMLDialogElement);
  // In the board's lane, so that no move can be on its way while the link is made.
  onClick("send", () =>
    lane.runIfIdle(async (task) => {
      const address = pageAddress("index");
      const sent = await game.send(address, task);
      if (!sent) return;
      const { code, warning } = sent;
      byId("game-link").replaceChildren(sendingBox({ label: say("This game"), page: address, code, warning }));
      dialog.showModal();
    }),
  );
  onClick("sending-close", () => dialog.close());
}

/** @param {import("../engine/answers.js").GameView} view */
export function showOptions({ players, level, here, setupText, canResign, winner, computerToMove, awaitsSending }) {
  const withFriend = players === "two-players";
  write("opponent", setupText);
  write("hand-over", withFriend ? say("Let the computer play this side") : say("Swap sides"));
  byId("level", HTMLSelectElement).value = level;
  byId("level-choice").hidden = withFriend;
  enable("resign", canResign);
  enable("hand-over", !winner && !computerToMove);
  // A kiosk has none of these.
  if (!document.getElementById("send")) return;
  byId("here", HTMLSelectElement).value = here;
  byId("here-choice").hidden = !withFriend;
  byId("send").classList.toggle("spare", awaitsSending);
  enable("send", !computerToMove);
}
