/** How a heap's pieces are set out, from the left, when some of them are chosen. */

/** Pieces side by side that are chosen, or left, together. @typedef {{size: number, chosen: boolean, ringed: boolean}} Run */

/** @param {number} size */
const groupsOf = (size) =>
  [...size.toString(2)].flatMap((bit, place, bits) => (bit === "1" ? [2 ** (bits.length - 1 - place)] : []));

/**
 * Where groups are shown, whole groups are chosen where they lie. Any other amount comes off the end, and the rest
 * falls into new groups.
 * @param {number} size
 * @param {number} amount
 * @param {boolean} grouped
 * @returns {Run[]}
 */
export function runsOf(size, amount, grouped) {
  if (grouped && (size & amount) === amount) {
    return groupsOf(size).map((group) => ({ size: group, chosen: (amount & group) !== 0, ringed: true }));
  }
  const left = grouped ? groupsOf(size - amount) : [size - amount];
  return [
    ...left.map((group) => ({ size: group, chosen: false, ringed: grouped })),
    { size: amount, chosen: true, ringed: false },
  ];
}

/**
 * Returns for each piece its run, and its place in that.
 * @param {Run[]} runs
 */
export const piecesOf = (runs) => runs.flatMap((run) => Array.from({ length: run.size }, (_, at) => ({ ...run, at })));
