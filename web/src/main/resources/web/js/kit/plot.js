/** The axes around a plot: on the page, and in a picture that stands by itself. */

import { make } from "./dom.js";

/** A number on an axis, and how far along it stands, from 0 to 1. @typedef {{text: string, at: number}} Tick */
/** @typedef {{name: string, ticks: Tick[]}} Axis */

const MARGIN = 160;
const LINE = 48;

/**
 * @param {HTMLElement} axis
 * @param {Tick[]} ticks
 */
export function numberAxis(axis, ticks) {
  axis.replaceChildren(
    ...ticks.map(({ text, at }) => {
      const tick = make("span", {}, text);
      tick.style.setProperty("--at", `${at * 100}%`);
      return tick;
    }),
  );
}

/**
 * @param {HTMLCanvasElement} plot
 * @param {Axis} across
 * @param {Axis} up
 * @param {string[]} lines go under it
 * @returns {Promise<Blob | null>}
 */
export function plotPicture(plot, across, up, lines) {
  const { width, height } = plot;
  const picture = make("canvas", { width: width + 2 * MARGIN, height: height + 2 * MARGIN + lines.length * LINE });
  const pen = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
  const style = getComputedStyle(plot);
  pen.fillStyle = style.getPropertyValue("--felt");
  pen.fillRect(0, 0, picture.width, picture.height);
  pen.drawImage(plot, MARGIN, MARGIN / 2);
  Object.assign(pen, { fillStyle: style.color, font: "32px sans-serif", textAlign: "center", textBaseline: "middle" });
  const bottom = MARGIN / 2 + height;
  for (const { text, at } of across.ticks) pen.fillText(text, MARGIN + at * width, bottom + LINE / 2);
  for (const { text, at } of up.ticks) pen.fillText(text, MARGIN - LINE, bottom - at * height);
  const middle = picture.width / 2;
  [across.name, "", ...lines].forEach((line, index) =>
    pen.fillText(line, middle, bottom + (index + 1.5) * LINE, width + MARGIN),
  );
  pen.rotate(-Math.PI / 2);
  pen.fillText(up.name, height / 2 - bottom, LINE);
  return new Promise((resolve) => picture.toBlob(resolve));
}
