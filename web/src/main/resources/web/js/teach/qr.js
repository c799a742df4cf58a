/** The pupils' link as a QR code: small beside the link, and as large as the screen for a projector. */
import { byId, onClick, write } from "../kit/dom.js";

/** A scanner needs this many light squares around a code. */
const MARGIN = 4;

export function offerLargeQr() {
  const dialog = byId("qr-dialog", HTMLDialogElement);
  onClick("qr-enlarge", () => dialog.showModal());
  onClick("qr-close", () => dialog.close());
}

/**
 * @param {number[][] | null} rows null if the link is too long for a QR code
 * @param {{title: string, warning: string | null}} work
 */
export function drawQr(rows, { title, warning }) {
  byId("qr").hidden = !rows;
  byId("qr-too-long").hidden = !!rows;
  write("qr-title", title);
  write("qr-warning", warning ?? "");
  if (!rows) return;
  const side = rows.length + 2 * MARGIN;
  const squares = rows.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  for (const picture of byId("page").querySelectorAll("svg.qr")) {
    picture.setAttribute("viewBox", `${-MARGIN} ${-MARGIN} ${side} ${side}`);
    picture.querySelector("path")?.setAttribute("d", squares.join(""));
  }
}
