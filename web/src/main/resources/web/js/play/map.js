/** The map of lost boards: two heaps vary, and the others stay. One square is chosen, and a mouse can read others. */
import { byId, enable, letter, make, onClick, write } from "../kit/dom.js";
import { download } from "../kit/give.js";
import { numberAxis, plotPicture } from "../kit/plot.js";
import { say, sentences } from "../kit/words.js";
import { drawSquares, placeCursor, residueRuleIsWrong, ticksOf } from "./map-plot.js";

/** @typedef {import("../kit/lane.js").Task} Task */
/** @typedef {import("../engine/answers.js").MapChoice} MapChoice */
/** @typedef {import("./map-plot.js").Square} Square */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** @param {MapChoice} choice */
const requestFor = ({ heaps, rules, across, up, side, shade }) => ({ heaps, ...rules, across, up, side, shade });

export class LossMap {
  #room;
  #game;
  #choosing;
  #canvas = byId("map-canvas", HTMLCanvasElement);
  #overlay = byId("map-overlay", HTMLInputElement);
  /** @type {MapChoice | null} */
  #choice = null;
  /** Null until the choice's own squares have come. @type {import("./map-plot.js").Squares | null} */
  #squares = null;
  /** @type {Square} */
  #chosen = { x: 0, y: 0 };
  /** Why the chosen square offers no game. @type {string | null} */
  #noGameText = null;

  /**
   * @param {import("./play.js").Room} room
   * @param {import("./game.js").Game} game
   */
  constructor(room, game) {
    this.#room = room;
    this.#game = game;
    this.#choosing = room.page.lane();
    this.#listenToChoices();
    this.#listenToPointing();
    if (!room.page.settings.kiosk) this.#offerFiles();
  }

  /**
   * @param {string} link
   * @param {Task} task
   * @param {boolean} isStep
   */
  async open(link, task, isStep) {
    await this.#show(link ? { link } : { game: (await this.#game.current(task)).link }, task, isStep);
  }

  /** The map as it is on show, for the engine to change. */
  get #present() {
    return { link: this.#choice?.link, ...this.#chosen, overlay: this.#overlay.checked };
  }

  #listenToChoices() {
    const { lane } = this.#room;
    /** @param {(task: Task) => Promise<void>} work */
    const redraw = (work) => {
      lane.run(work);
      this.#canvas.scrollIntoView({ block: "nearest" });
    };
    for (const name of ["across", "up", "side", "shade"]) {
      const select = byId(`map-${name}`, HTMLSelectElement);
      select.addEventListener("change", () => {
        const change = { [name]: name === "shade" ? select.value : Number(select.value) };
        redraw((task) => this.#show({ ...this.#present, ...change }, task, false));
      });
    }
    this.#overlay.addEventListener("change", () => {
      drawSquares(this.#canvas, this.#squares, this.#overlay.checked);
      this.#canvas.scrollIntoView({ block: "nearest" });
      this.#choose(this.#chosen);
    });
    onClick("map-game", () => redraw((task) => this.open("", task, false)));
    for (const example of ["fractal", "disorder", "golden-lines"]) {
      onClick(`map-${example}`, () =>
        redraw((task) => this.#show({ example, overlay: this.#overlay.checked }, task, false)),
      );
    }
  }

  #listenToPointing() {
    /** @param {Square} square */
    const onMap = ({ x, y }) => {
      const [across, up] = [x, y].map((at) => Math.max(0, Math.min((this.#choice?.side ?? 1) - 1, at)));
      return { x: across, y: up };
    };
    /** @param {PointerEvent} event */
    const point = ({ offsetX, offsetY, buttons }) => {
      const side = this.#choice?.side ?? 1;
      const cell = this.#canvas.clientWidth / side;
      const square = onMap({ x: Math.floor(offsetX / cell), y: side - 1 - Math.floor(offsetY / cell) });
      if (buttons && this.#squares) this.#choose(square);
      else this.#readOut(square);
    };
    this.#canvas.addEventListener("pointerdown", point);
    this.#canvas.addEventListener("pointermove", point);
    this.#canvas.addEventListener("pointerleave", () => this.#readOut(this.#chosen));
    this.#canvas.addEventListener("keydown", (event) => {
      const [step, { x, y }] = [ARROWS[event.key], this.#chosen];
      if (step) this.#choose(onMap({ x: x + step[0], y: y + step[1] }));
      else if (event.key === "Enter") byId("map-play").click();
      else return;
      event.preventDefault();
    });
    onClick("map-play", () =>
      this.#room.lane.runIfIdle(async (task) => {
        this.#choosing.cancel();
        const { link: map, noGameText } = await task.ask("map/choose", this.#present);
        // Back should find the map on the square that was chosen.
        this.#room.enter("map", map, false);
        // The tap may have come before the engine's word on the square.
        if (noGameText) return this.#markChosen(noGameText);
        this.#game.begin(await task.ask("game/from-map", { map, link: (await this.#game.current(task)).link }));
      }),
    );
  }

  #offerFiles() {
    const lane = this.#room.page.lane();
    onClick("map-csv", () =>
      lane.run(async ({ ask }) => {
        const { csv } = await ask("map", { ...(this.#choice && requestFor(this.#choice)), csv: true });
        download("nim-map.csv", csv ?? "", "text/csv");
      }),
    );
    onClick("map-picture", async () => {
      const [across, up, rules, summary] = ["x", "y", "rules", "summary"].map(
        (id) => byId(`map-${id}`).textContent ?? "",
      );
      const lines = [rules, summary, say("Gold squares are lost for the player to move.")];
      const ticks = ticksOf(this.#choice?.side ?? 1);
      const picture = await plotPicture(this.#canvas, { name: across, ticks }, { name: up, ticks }, lines);
      if (picture) download("nim-map.png", picture, "image/png");
    });
  }

  /**
   * @param {object} wanted
   * @param {Task} task
   * @param {boolean} isStep
   */
  async #show(wanted, task, isStep) {
    this.#choosing.cancel();
    const choice = await task.ask("map/choose", wanted);
    const { heaps, across, up } = choice;
    [this.#choice, this.#squares, this.#chosen] = [choice, null, { x: heaps[across], y: heaps[up] }];
    this.#room.enter("map", choice.link, isStep);
    this.#frame(choice);
    task.ifItFails(() => write("map-cell", say("This map could not be drawn.")));
    const squares = (this.#squares = await task.ask("map", requestFor(choice)));
    drawSquares(this.#canvas, squares, this.#overlay.checked);
    write("map-rules", sentences(squares.rulesText, squares.fixedText));
    write("map-summary", sentences(squares.summary, squares.valuesText));
    const shadings = {
      grundy: say("Won: brighter as the Grundy value falls"),
      remoteness: say("Won: brighter as the remoteness falls"),
    };
    write("map-shading", choice.shade ? shadings[choice.shade] : say("Won: brighter as the nim-sum falls"));
    byId("map-near").hidden = !squares.nimSums && !squares.values;
    this.#markChosen(choice.noGameText);
  }

  /**
   * Sets the choices and the axes, around an empty plot.
   * @param {MapChoice} choice
   */
  #frame({ heaps, rules, across, up, side, sides, shade, overlay }) {
    const heapOptions = heaps.map((_, heap) => [heap, say("Heap {heap}", { heap: letter(heap) })]);
    const options = { across: heapOptions, up: heapOptions, side: sides.map((each) => [each, String(each - 1)]) };
    for (const [name, wanted] of Object.entries(options)) {
      const select = byId(`map-${name}`, HTMLSelectElement);
      if (select.length === wanted.length) continue;
      select.replaceChildren(...wanted.map(([value, text]) => make("option", { value }, String(text))));
    }
    for (const [name, value] of Object.entries({ across, up, side, shade })) {
      byId(`map-${name}`, HTMLSelectElement).value = String(value ?? "");
    }
    this.#overlay.checked = overlay;
    for (const part of byId("map").querySelectorAll("[data-for=nim]"))
      part.toggleAttribute("hidden", rules.game !== undefined);
    write("map-x", say("heap {heap} →", { heap: letter(across) }));
    write("map-y", say("heap {heap} →", { heap: letter(up) }));
    for (const id of ["map-x-numbers", "map-y-numbers"]) numberAxis(byId(id), ticksOf(side));
    for (const id of ["map-rules", "map-summary"]) write(id, "");
    write("map-cell", say("Solving…"));
    drawSquares(this.#canvas, null, false);
    this.#markChosen(null);
  }

  /** @param {Square} square */
  #choose(square) {
    const isSame = square.x === this.#chosen.x && square.y === this.#chosen.y;
    this.#chosen = square;
    this.#markChosen(isSame ? this.#noGameText : null);
    this.#choosing.run(async ({ ask }) => {
      const { link, noGameText } = await ask("map/choose", this.#present);
      if (noGameText) this.#markChosen(noGameText);
      if (this.#room.section === "map") this.#room.enter("map", link, false);
    });
  }

  /** @param {string | null} noGameText */
  #markChosen(noGameText) {
    this.#noGameText = noGameText;
    const side = this.#choice?.side ?? 0;
    const isShown = this.#squares !== null && Math.max(this.#chosen.x, this.#chosen.y) < side;
    placeCursor(byId("map-cursor"), isShown ? this.#chosen : null, side);
    enable("map-play", isShown && !noGameText);
    for (const id of ["map-picture", "map-csv"]) if (document.getElementById(id)) enable(id, this.#squares !== null);
    this.#readOut(this.#chosen);
  }

  /** @param {Square} square */
  #readOut({ x, y }) {
    if (!this.#squares || !this.#choice) return;
    const { rows, nimSums, values } = this.#squares;
    const { heaps, across, up, side, shade } = this.#choice;
    const board = heaps.map((size, heap) => (heap === across ? x : heap === up ? y : size)).join(" ");
    const code = rows[y]?.[x];
    if (!code)
      return write("map-cell", say("{board} lies off this map, which stops at {last}.", { board, last: side - 1 }));
    /** @type {Record<string, string>} */
    const verdicts = {
      w: say("{board} is won for the player to move.", { board }),
      l: say("{board} is lost for the player to move.", { board }),
      u: say("{board} is unproved.", { board }),
    };
    const value = (values ?? nimSums)?.[y][x] ?? null;
    const noGameText = x === this.#chosen.x && y === this.#chosen.y ? this.#noGameText : null;
    write(
      "map-cell",
      sentences(
        verdicts[code.toLowerCase()],
        noGameText ?? (value !== null && valueText(shade, value)),
        this.#overlay.checked && residueRuleIsWrong(code) && say("The residue rule is wrong here."),
      ),
    );
  }
}

/**
 * @param {MapChoice["shade"]} shade
 * @param {number} value
 */
function valueText(shade, value) {
  if (value < 0) return say("Its value is not known.");
  if (shade === "grundy") return say("Its Grundy value is {value}.", { value });
  return shade ? say("Its remoteness is {value}.", { value }) : say("Its nim-sum is {value}.", { value });
}
