/** Lays out the engine's binary table. */
import { make } from "../kit/dom.js";
import { say } from "../kit/words.js";

const MOST_GROUPED_COLUMNS = 4;
const MOST_ROOMY_COLUMNS = 7;

/**
 * @param {import("../engine/answers.js").Columns} table
 * @param {string} caption
 */
export function drawColumns({ columns, rows, residues, values }, caption) {
  if (rows.length === 0) return make("p", { class: "quiet" }, caption);
  /** @param {number} column */
  const tone = (column) => (columns[column].offending ? "offending" : "");
  /** @param {number} column */
  const group = (column) =>
    columns.length > MOST_GROUPED_COLUMNS
      ? []
      : [make("span", { class: "group" }, ...Array.from({ length: columns[column].weight }, () => make("i")))];
  /**
   * @param {number} bit
   * @param {number} column
   */
  const cell = (bit, column) =>
    make("td", { class: `${bit ? "one" : "zero"} ${tone(column)}` }, String(bit), ...group(column));
  const head = columns.map(({ weight }, column) =>
    make("th", { scope: "col", class: tone(column) }, say("{size}s", { size: weight })),
  );
  const body = rows.map(({ name, heap, value, bits }) =>
    make("tr", {}, make("th", { scope: "row" }, `${name} ${heap}${residues ? ` → ${value}` : ""}`), ...bits.map(cell)),
  );
  const sums = columns.map(({ sum, offending }, column) =>
    make(
      "td",
      { class: tone(column) },
      String(sum),
      ...group(column),
      ...(offending ? [make("span", { class: "unseen" }, " ", say("marked"))] : []),
    ),
  );
  return make(
    "div",
    { class: columns.length > MOST_ROOMY_COLUMNS ? "columns tight" : "columns" },
    make(
      "table",
      {},
      ...(caption ? [make("caption", {}, caption)] : []),
      make(
        "thead",
        {},
        make(
          "tr",
          {},
          make(
            "th",
            { scope: "col", class: "corner" },
            values ? say("size → value") : residues ? say("leftover") : say("heap"),
          ),
          ...head,
        ),
      ),
      make("tbody", { translate: "no" }, ...body),
      make("tfoot", {}, make("tr", {}, make("th", { scope: "row" }, say("count")), ...sums)),
    ),
  );
}
