/** The dialog that starts a new game. It opens on the settings of the game in hand. */
import { byId, make, onClick, write } from "../kit/dom.js";
import { fieldOf } from "../kit/form.js";
import { markupOf } from "../kit/markup.js";
import { fillRules, offerRules, readRules } from "../kit/rule-fields.js";
import { say } from "../kit/words.js";

/** The opponents that are no level. */
const FRIENDS = ["", "afar"];

/** The class of each sign in a game's sketch. @type {Record<string, string>} */
const SKETCHED = {
  o: "coin",
  x: "coin taken",
  i: "pin",
  "!": "pin taken",
  "|": "knife",
  Q: "crown",
  "#": "block",
  ".": "",
};

/** @param {string} sketch */
function drawSketch(sketch) {
  const lines = sketch
    .split("/")
    .map((line) => make("span", {}, ...[...line].map((sign) => make("i", { class: SKETCHED[sign] }))));
  return make("span", { class: "sketch", "aria-hidden": "true" }, ...lines);
}

/**
 * @param {import("./play.js").Room} room
 * @param {import("./game.js").Game} game
 */
export function offerSetup({ page }, game) {
  byId("page").append(markupOf("setup-dialog", page.settings.kiosk).content);
  const dialog = byId("setup", HTMLDialogElement);
  const form = byId("setup-form", HTMLFormElement);
  const custom = byId("custom", HTMLFieldSetElement);
  const opening = page.lane();
  const starting = page.lane({ busy: byId("start"), report: (text) => write("setup-error", text) });
  /** @param {string} name */
  const field = (name) => fieldOf(form, name);

  const { presets, family } = page.settings;
  /** A game of the family is no preset: it only fills in the heaps and rules, which can then be changed. @param {string} chosen */
  const isPreset = (chosen) => presets.some(({ name }) => name === chosen);

  function showWhatApplies() {
    custom.hidden = custom.disabled = isPreset(field("preset").value);
    field("family")
      .closest("label")
      ?.toggleAttribute("hidden", field("preset").value !== "");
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
    fillRules(form, view.rules);
    field("tutor").checked = view.tutor;
    const member = family.find(({ game }) => game === view.rules.game);
    for (const radio of byId("presets").querySelectorAll("input"))
      radio.checked = radio.value === (view.preset ?? member?.game ?? "");
    byId("family", HTMLDetailsElement).open = view.rules.game !== undefined;
    showWhatApplies();
  }

  /** @param {string} chosen a preset, or a game of the family */
  function startFrom(chosen) {
    // A named game gives the winning side, whoever started the last one.
    field("players").value = "";
    const member = family.find(({ game }) => game === chosen);
    if (!member) return;
    field("heaps").value = member.heaps;
    fillRules(form, { game: member.game, misere: false });
  }

  function request() {
    const [preset, level, players] = ["preset", "level", "players"].map((name) => field(name).value);
    const board = isPreset(preset) ? { preset } : { heaps: field("heaps").value, ...readRules(form) };
    return {
      ...board,
      tutor: field("tutor").checked,
      ...(FRIENDS.includes(level)
        ? { players: "two-players", here: level ? "player-1" : null }
        : { level, players: players || null }),
    };
  }

  byId("custom-choice").before(
    ...presets.map(({ name, title, summary }) =>
      make(
        "label",
        {},
        make("input", { type: "radio", name: "preset", value: name }),
        make("b", {}, say(title)),
        make("span", {}, say(summary)),
      ),
    ),
  );
  byId("family-games").append(
    ...family.map(({ game, title, summary, sketch }) =>
      make(
        "label",
        {},
        make("input", { type: "radio", name: "preset", value: game }),
        make("b", {}, say(title)),
        make("span", {}, say(summary)),
        drawSketch(sketch),
      ),
    ),
  );
  offerRules(form, family);
  form.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.name === "preset" && target.value) startFrom(target.value);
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
      /** @type {HTMLElement} */ (form.querySelector("#presets :checked")).focus();
    }),
  );
}
