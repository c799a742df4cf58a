/** The legal moves of a position, in the form in which a hand chooses them. The engine has listed them; no rule is here. */

/** @typedef {import("../engine/answers.js").Position} Position */
/** @typedef {import("../engine/answers.js").Move} Move */

/** So many pieces side by side, with `before` others to their left. With none, it is a cut there. @typedef {{amount: number, before: number}} Choice */

/** @param {number[]} span its least and its most */
export const numbersIn = ([least, most]) => Array.from({ length: most - least + 1 }, (_, index) => least + index);

/**
 * Lists what can be chosen in a heap: the smallest amounts first, and each from left to right.
 * @param {Position} position
 * @param {number} heap
 * @returns {Choice[]}
 */
export function choicesIn({ heaps, places }, heap) {
  const { takes, cuts } = places[heap];
  return [
    ...cuts.flatMap(([amount, ...span]) => numbersIn(span).map((before) => ({ amount, before }))),
    ...takes.flatMap(numbersIn).map((amount) => ({ amount, before: heaps[heap] - amount })),
  ].sort((one, other) => one.amount - other.amount || one.before - other.before);
}

/** @type {(one?: Choice, other?: Choice) => boolean} */
export const isSame = (one, other) => one?.amount === other?.amount && one?.before === other?.before;

/** @type {(choice: Choice | undefined, piece: number) => boolean} */
export const holds = (choice, piece) =>
  choice !== undefined && piece >= choice.before && piece < choice.before + choice.amount;

/** @param {Move} move */
export const isMove = ({ take, cut }) => cut !== null || take.some(Boolean);

/**
 * @param {Position} position
 * @param {Map<number, Choice>} chosen by heap
 * @returns {Move}
 */
export function moveOf({ heaps }, chosen) {
  const sides = [...chosen].map(([heap, { amount, before }]) => [heap, before, heaps[heap] - before - amount]);
  return {
    take: heaps.map((_, heap) => chosen.get(heap)?.amount ?? 0),
    cut: sides.find(([, , after]) => after > 0) ?? null,
  };
}

/**
 * @param {Position} position
 * @param {Move} move
 * @returns {Map<number, Choice>}
 */
export function chosenBy({ heaps }, { take, cut }) {
  if (cut) return new Map([[cut[0], { amount: take[cut[0]], before: cut[1] }]]);
  return new Map(take.flatMap((amount, heap) => (amount ? [[heap, { amount, before: heaps[heap] - amount }]] : [])));
}
