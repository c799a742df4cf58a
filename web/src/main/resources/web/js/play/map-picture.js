/** The map as a picture that stands by itself: its squares, with the axes and the words that the page has around them. */
import { make } from "../kit/dom.js";
import { stepOfNumbers } from "./map-plot.js";

const MARGIN = 130;
const LINE = 48;

/**
 * @param {HTMLCanvasElement} squares
 * @param {{side: number, across: string, up: string, lines: string[]}} words
 * @returns {Promise<Blob | null>}
 */
export function mapPicture(squares, { side, across, up, lines }) {
  const size = squares.width;
  const picture = make("canvas", { width: size + 2 * MARGIN, height: size + 2 * MARGIN + lines.length * LINE });
  const pen = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
  const style = getComputedStyle(squares);
  pen.fillStyle = style.getPropertyValue("--felt");
  pen.fillRect(0, 0, picture.width, picture.height);
  pen.drawImage(squares, MARGIN, MARGIN / 2);
  Object.assign(pen, { fillStyle: style.color, font: "32px sans-serif", textAlign: "center", textBaseline: "middle" });
  const bottom = MARGIN / 2 + size;
  for (let number = 0; number < side; number += stepOfNumbers(side)) {
    const along = ((number + 0.5) / side) * size;
    pen.fillText(String(number), MARGIN + along, bottom + LINE / 2);
    pen.fillText(String(number), MARGIN - LINE / 2, bottom - along);
  }
  const middle = picture.width / 2;
  [across, "", ...lines].forEach((line, index) =>
    pen.fillText(line, middle, bottom + (index + 1.5) * LINE, size + MARGIN),
  );
  pen.rotate(-Math.PI / 2);
  pen.fillText(up, size / 2 - bottom, LINE);
  return new Promise((resolve) => picture.toBlob(resolve));
}
