/** Draws a map's squares. */

import { setNumbers } from "../kit/dom.js";

/** @typedef {import("../engine/answers.js").Squares} Squares */
/** @typedef {{x: number, y: number}} Square */

const PIXELS = 1600;
/** Gaps between more squares than this would only shimmer. */
const MOST_SPACED_SQUARES = 32;
const DARKEST_LOSS = 0.45;
/** @type {Record<string, string>} */
const OUTCOMES = { w: "won", l: "lost", u: "unknown" };

/** @param {string} code */
export const residueRuleIsWrong = (code) => !(code in OUTCOMES);

/**
 * Returns the numbers for an axis. Powers of two line up with plain Nim's pattern, and tens suit the largest map.
 * @param {number} side
 */
export function ticksOf(side) {
  const step = side % 8 === 0 ? side / 8 : 10;
  return Array.from({ length: side / step }, (_, index) => ({
    text: String(index * step),
    at: (index * step + 0.5) / side,
  }));
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Squares | null} squares null leaves the canvas blank
 * @param {boolean} marksWrong whether to mark where the residue rule is wrong
 */
export function drawSquares(canvas, squares, marksWrong) {
  // Setting the size also wipes the canvas.
  canvas.width = canvas.height = PIXELS;
  if (!squares) return;
  const { rows, nimSums, values } = squares;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const style = getComputedStyle(canvas);
  const colours = Object.fromEntries(
    [...Object.values(OUTCOMES), "near", "wrong"].map((name) => [name, style.getPropertyValue(`--map-${name}`)]),
  );
  const cell = PIXELS / rows.length;
  const square = rows.length > MOST_SPACED_SQUARES ? cell : cell * 0.92;
  const shades = values ?? nimSums;
  const largest = Math.max(1, ...(shades?.flat() ?? []));
  rows.forEach((row, y) =>
    [...row].forEach((code, x) => {
      const [left, top] = [x * cell + (cell - square) / 2, PIXELS - (y + 1) * cell + (cell - square) / 2];
      pen.fillStyle = colours[OUTCOMES[code.toLowerCase()]];
      pen.fillRect(left, top, square, square);
      const outcome = code.toLowerCase();
      if (shades && outcome === "w" && shades[y][x] >= 0) {
        pen.fillStyle = colours.near;
        pen.globalAlpha = 1 - Math.sqrt(shades[y][x] / largest);
        pen.fillRect(left, top, square, square);
        pen.globalAlpha = 1;
      }
      if (values && outcome === "l" && values[y][x] > 0) {
        // Lost boards have a remoteness too. They darken only so far, to stay apart from the won.
        pen.fillStyle = colours.won;
        pen.globalAlpha = (values[y][x] / largest) * DARKEST_LOSS;
        pen.fillRect(left, top, square, square);
        pen.globalAlpha = 1;
      }
      if (!marksWrong || !residueRuleIsWrong(code)) return;
      pen.fillStyle = colours.wrong;
      pen.beginPath();
      pen.arc(left + square / 2, top + square / 2, cell * 0.27, 0, 2 * Math.PI);
      pen.fill();
    }),
  );
}

/**
 * @param {HTMLElement} cursor
 * @param {Square | null} square
 * @param {number} side
 */
export function placeCursor(cursor, square, side) {
  cursor.hidden = !square;
  setNumbers(cursor, { ...square, side });
}
