/** The dialog that starts a new game. It opens on the settings of the game in hand. */
import { byId, make, onClick, write } from "../kit/dom.js";
import { fieldOf, fillRules, readRules } from "../kit/form.js";
import { say } from "../kit/words.js";

/** The opponents that are no level. */
const FRIENDS = ["", "afar"];

/**
 * @param {import("./play.js").Room} room
 * @param {import("./game.js").Game} game
 */
export function offerSetup({ page }, game) {
  const dialog = byId("setup", HTMLDialogElement);
  const form = byId("setup-form", HTMLFormElement);
  const custom = byId("custom", HTMLFieldSetElement);
  const opening = page.lane();
  const starting = page.lane({ busy: byId("start"), report: (text) => write("setup-error", text) });
  /** @param {string} name */
  const field = (name) => fieldOf(form, name);

  function showWhatApplies() {
    custom.hidden = custom.disabled = field("preset").value !== "";
    field("players").disabled = FRIENDS.includes(field("level").value);
    write("setup-error", "");
  }

  /** @param {import("../engine/answers.js").GameView} view */
  function fill(view) {
    const alone = view.players !== "two-players";
    const values = {
      heaps: view.start.join(" "),
      level: alone ? view.level : view.here === "both" ? "" : "afar",
      players: alone ? (view.nextPlayers ?? "") : "",
    };
    for (const [name, value] of Object.entries(values)) field(name).value = String(value);
    fillRules(form, view.position.rules);
    field("tutor").checked = view.tutor;
    for (const radio of byId("presets").querySelectorAll("input")) radio.checked = radio.value === (view.preset ?? "");
    showWhatApplies();
  }

  function request() {
    const [preset, level, players] = ["preset", "level", "players"].map((name) => field(name).value);
    const board = preset ? { preset } : { heaps: field("heaps").value, ...readRules(form) };
    return {
      ...board,
      tutor: field("tutor").checked,
      ...(FRIENDS.includes(level)
        ? { players: "two-players", here: level ? "player-1" : null }
        : { level, players: players || null }),
    };
  }

  byId("custom-choice").before(
    ...page.settings.presets.map(({ name, title, summary }) =>
      make(
        "label",
        {},
        make("input", { type: "radio", name: "preset", value: name }),
        make("b", {}, say(title)),
        make("span", {}, say(summary)),
      ),
    ),
  );
  form.addEventListener("input", ({ target }) => {
    // A preset gives the winning side, whoever started the last game.
    if (target instanceof HTMLInputElement && target.name === "preset" && target.value) field("players").value = "";
    starting.cancel();
    showWhatApplies();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const wanted = request();
    starting.runIfIdle(async ({ ask }) => {
      write("setup-error", "");
      const view = await ask("game/new", wanted);
      dialog.close();
      game.begin(view);
    });
  });
  // The dialog's "close" event comes a moment late, and an answer could slip in before it.
  dialog.addEventListener("cancel", () => starting.cancel());
  dialog.addEventListener("close", () => dialog.open || starting.cancel());
  onClick("cancel", () => {
    starting.cancel();
    dialog.close();
  });
  onClick("new-game", () =>
    opening.run(async (task) => {
      fill(await game.current(task));
      dialog.showModal();
    }),
  );
}
