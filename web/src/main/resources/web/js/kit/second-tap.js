/**
 * Drops the second half of a double tap, a double click or a doubled Enter, anywhere on the page: it would act on
 * whatever the first half brought up. Controls that are meant to be tapped in a run lie inside `data-repeats`.
 */

/** People double-tap 80 to 250 ms apart. Reading something new and answering it takes longer than this. */
const DOUBLE_MILLISECONDS = 350;
/** How far a finger strays between the halves. */
const SAME_PLACE_PIXELS = 32;
/** A click follows the press that causes it within this time. */
const PRESS_MILLISECONDS = 1000;

/** @param {Event} event */
const repeats = ({ target }) => target instanceof Element && target.closest("[data-repeats]") !== null;

/** @param {Event} event */
const toggleOf = ({ target }) =>
  target instanceof Element
    ? (target.closest("[data-toggles]") ?? target.closest("label")?.querySelector("[type=checkbox]"))
    : null;

/**
 * Whether two taps are part of a run. Neighbouring toggles are set in one, but the same toggle twice would undo itself.
 * @param {Event} first
 * @param {Event} second
 */
const isRun = (first, second) =>
  repeats(first) && repeats(second) && !(toggleOf(first) && toggleOf(first) === toggleOf(second));

/** @param {KeyboardEvent} event */
function activates({ key, target }) {
  if (target instanceof HTMLTextAreaElement) return false;
  return key === "Enter" || (key === " " && target instanceof HTMLButtonElement);
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function dropSecondTaps() {
  /** The last press that was let through. A key has no place. @type {{at: number, event: Event, x?: number, y?: number} | null} */
  let first = null;
  let droppedAt = -Infinity;

  /**
   * @param {Event} event
   * @param {boolean} samePlace
   * @param {{x?: number, y?: number}} place
   */
  function isSecond(event, samePlace, place) {
    const soon = first !== null && event.timeStamp - first.at < DOUBLE_MILLISECONDS;
    const second = soon && samePlace && !(first && isRun(first.event, event));
    droppedAt = second ? event.timeStamp : -Infinity;
    if (!second) first = { at: event.timeStamp, event, ...place };
    return second;
  }

  /** @param {PointerEvent} event */
  function onPointer(event) {
    const { clientX: x, clientY: y } = event;
    const distance = Math.hypot(x - (first?.x ?? Infinity), y - (first?.y ?? Infinity));
    isSecond(event, distance < SAME_PLACE_PIXELS, { x, y });
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!activates(event)) [first, droppedAt] = [null, -Infinity];
    else if (isSecond(event, first?.x === undefined, {}) || (event.repeat && !repeats(event))) drop(event);
  }

  /** @param {MouseEvent} event */
  function onMouse(event) {
    // A double click in a text box selects a word, and must go on doing so.
    const selects = event.target instanceof HTMLInputElement && event.target === document.activeElement;
    if (event.timeStamp - droppedAt > PRESS_MILLISECONDS) {
      // The pause is counted from when the finger lifts.
      if (first && event.type === "click") first.at = event.timeStamp;
    } else if (event.type === "click" || !selects) {
      drop(event);
    }
  }

  addEventListener("pointerdown", onPointer, true);
  addEventListener("keydown", onKey, true);
  addEventListener("mousedown", onMouse, true);
  addEventListener("click", onMouse, true);
}
