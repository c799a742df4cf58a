/** The plot of a game's values, which grows as they come. There may be millions, so they go straight into pixels. */

import { byId } from "../kit/dom.js";
import { numberAxis } from "../kit/plot.js";
import { spoken } from "../kit/words.js";

const WIDTH = 1600;
const HEIGHT = 1000;

/** In the screen's pixels. Gold dots are few, and would be lost to the eye if they were as small as the others. */
const RADIUS = { least: 1, leastLost: 2.5, most: 6 };

/** More stripes than this would only shimmer. */
const MOST_STRIPES = 100;

/**
 * Returns the least of 1, 2, 5, 10, 20 and so on that reaches a number.
 * @param {number} number
 */
function roundedUp(number) {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, number)));
  return power * ([1, 2, 5].find((step) => step * power >= number) ?? 10);
}

/**
 * Returns at most five numbers for an axis from 0 to its last, which is all that a phone has room for.
 * @param {number} last
 */
function ticksUpTo(last) {
  const step = roundedUp(last / 4);
  return Array.from({ length: Math.floor(last / step) + 1 }, (_, index) => ({
    text: (index * step).toLocaleString(spoken().language),
    at: (index * step + 0.5) / (last + 1),
  }));
}

export class Cloud {
  canvas = byId("cloud", HTMLCanvasElement);
  /** @type {number[]} */
  values = [];
  #pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  #image = new ImageData(WIDTH, HEIGHT);
  #pixels = new Uint32Array(this.#image.data.buffer);
  /** The colour of the dot that has its middle at each pixel. Thousands of heaps may share one, and it is drawn once. */
  #dotted = new Uint32Array(WIDTH * HEIGHT);
  #largest = 0;
  /** The ends of the two axes. */
  #scale = { heap: 0, value: 0 };

  constructor() {
    Object.assign(this.canvas, { width: WIDTH, height: HEIGHT });
  }

  get ticks() {
    return { across: ticksUpTo(this.#scale.heap), up: ticksUpTo(this.#scale.value) };
  }

  clear() {
    [this.values, this.#largest, this.#scale] = [[], 0, { heap: 0, value: 0 }];
    this.#pen.clearRect(0, 0, WIDTH, HEIGHT);
  }

  /** @param {import("../engine/answers.js").Growth} growth */
  add({ values, period, more }) {
    let from = this.values.length;
    for (const value of values) {
      this.values.push(value);
      if (value > this.#largest) this.#largest = value;
    }
    // While more are to come, the axes grow in leaps. Between those, only the new dots have to be drawn.
    const last = this.values.length - 1;
    const scale = more
      ? { heap: roundedUp(last), value: 2 ** Math.ceil(Math.log2(this.#largest + 1)) }
      : { heap: last, value: Math.max(1, this.#largest) };
    if (scale.heap !== this.#scale.heap || scale.value !== this.#scale.value) {
      [this.#scale, from] = [scale, 0];
      this.#pixels.fill(0);
      this.#dotted.fill(0);
      numberAxis(byId("cloud-x-numbers"), this.ticks.across);
      numberAxis(byId("cloud-y-numbers"), this.ticks.up);
    }
    this.#plot(from);
    this.#pen.putImageData(this.#image, 0, 0);
    if (period) this.#stripe(period);
  }

  /** @param {number} from the first heap to draw */
  #plot(from) {
    const [across, up] = [WIDTH / (this.#scale.heap + 1), HEIGHT / (this.#scale.value + 1)];
    const screenPixel = WIDTH / Math.max(200, this.canvas.clientWidth);
    // The dots together cover about a fifteenth of the plot.
    const shared = Math.sqrt((across * HEIGHT) / 50) / screenPixel;
    /** @param {number} least */
    const radius = (least) => Math.round(screenPixel * Math.min(RADIUS.most, Math.max(least, shared)));
    const [won, lost] = [
      this.#dot("--map-near", radius(RADIUS.least)),
      this.#dot("--map-lost", radius(RADIUS.leastLost)),
    ];
    for (let heap = from; heap < this.values.length; heap++) {
      const value = this.values[heap];
      const { colour, reach, offsets } = value === 0 ? lost : won;
      const x = Math.min(WIDTH - 1 - reach, Math.max(reach, Math.floor((heap + 0.5) * across)));
      const y = Math.min(HEIGHT - 1 - reach, Math.max(reach, Math.floor(HEIGHT - (value + 0.5) * up)));
      const middle = y * WIDTH + x;
      if (this.#dotted[middle] === colour) continue;
      this.#dotted[middle] = colour;
      for (const offset of offsets) {
        if (this.#pixels[middle + offset] !== lost.colour) this.#pixels[middle + offset] = colour;
      }
    }
  }

  /**
   * Returns a disc's colour as a pixel, and where its pixels lie from its middle.
   * @param {string} property the stylesheet's name for the colour, which is written as #rrggbb
   * @param {number} reach its radius
   */
  #dot(property, reach) {
    const hex = getComputedStyle(this.canvas).getPropertyValue(property).match(/\w\w/g) ?? [];
    const [colour] = new Uint32Array(Uint8Array.from([...hex, "ff"], (pair) => parseInt(pair, 16)).buffer);
    const offsets = [];
    for (let y = -reach; y <= reach; y++) {
      for (let x = -reach; x <= reach; x++) if (Math.hypot(x, y) <= reach + 0.3) offsets.push(y * WIDTH + x);
    }
    return { colour, reach, offsets };
  }

  /**
   * Lightens every second round of the period.
   * @param {{start: number, length: number}} period
   */
  #stripe({ start, length }) {
    const across = WIDTH / (this.#scale.heap + 1);
    if (this.values.length / length > MOST_STRIPES) length = this.values.length;
    this.#pen.fillStyle = "#ffffff22";
    for (let heap = start; heap < this.values.length; heap += 2 * length)
      this.#pen.fillRect(heap * across, 0, length * across, HEIGHT);
  }
}
