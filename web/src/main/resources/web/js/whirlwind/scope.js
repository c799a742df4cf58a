/** The round scope: letters and digits as dotted strokes, 0.2 wide and 0.3 high on a screen of ±1. */
import { letter } from "../kit/dom.js";
import { say } from "../kit/words.js";

/**
 * Strokes on a grid 4 wide and 6 high, from the top left. Each pair of digits is a point, and a space lifts the beam.
 * @type {Record<string, string>}
 */
const GLYPHS = {
  // The stroke through it tells it from D.
  0: "0040460600 4006",
  1: "112026 1636",
  2: "010040420646",
  3: "00404233444606 0333",
  4: "46400444",
  5: "4000023243453606",
  6: "400006464303",
  7: "010040410506",
  8: "130200404233130406464433",
  9: "430300404606",
  A: "06004046 0343",
  B: "0040423344460600 0333",
  C: "40000646",
  D: "00204244260600",
  E: "40000646 0343",
  F: "400006 0343",
  G: "400006464323",
  H: "0006 4046 0343",
};

const UNIT = 0.05;
const DOT_SPACING = 0.02;
/** The square of characters is shrunk to fit inside the round tube. */
const FIT = 0.69;

/**
 * @param {string} glyph
 * @param {number} left
 * @param {number} top
 */
function* dots(glyph, left, top) {
  for (const stroke of GLYPHS[glyph]?.split(" ") ?? []) {
    const points = [...stroke].map((digit, index) => (index % 2 ? top : left) + Number(digit) * UNIT);
    for (let at = 0; at + 2 < points.length; at += 2) {
      const [x, y, toX, toY] = points.slice(at);
      const steps = Math.round(Math.hypot(toX - x, toY - y) / DOT_SPACING);
      for (let step = 0; step <= steps; step++) yield [x + ((toX - x) * step) / steps, y + ((toY - y) * step) / steps];
    }
  }
}

/**
 * Returns the group that is drawn nearest to a point: A to D run down the left, and E to H down the right.
 * @param {HTMLCanvasElement} canvas
 * @param {MouseEvent} event
 */
export function groupAt(canvas, { offsetX, offsetY }) {
  const [x, y] = [offsetX, offsetY].map((at) => ((2 * at) / canvas.clientWidth - 1) / FIT);
  return (x < 0 ? 0 : 4) + Math.max(0, Math.min(3, Math.floor((y + 1) / 0.5)));
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number[]} groups
 */
export function drawScope(canvas, groups) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const half = canvas.width / 2;
  const points = groups.flatMap((size, group) => {
    // A number keeps close to its letter, and far from the next group's, so that a row reads as two groups.
    const text = letter(group) + size;
    const advance = Math.min(0.29, 0.58 / (text.length - 1));
    return [...text].flatMap((glyph, place) => [
      ...dots(glyph, (group < 4 ? -1 : 0.26) + place * advance, -0.9 + (group % 4) * 0.5),
    ]);
  });
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = "#caffdf";
  pen.shadowColor = "#2bff88";
  pen.shadowBlur = half / 28;
  pen.beginPath();
  for (const [x, y] of [[0, 0], ...points]) {
    pen.moveTo(half + x * half * FIT, half + y * half * FIT);
    pen.arc(half + x * half * FIT, half + y * half * FIT, half / 170, 0, 2 * Math.PI);
  }
  pen.fill();
  const read = groups.map((size, group) => `${letter(group)} ${size}`).join(", ");
  canvas.setAttribute("aria-label", say("Scope: {groups}", { groups: read }));
}
