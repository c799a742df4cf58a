/** Instructions come in two wordings. A visitor sees the one for what they last pointed with. */
export function followPointer() {
  /** @param {boolean} finger */
  const use = (finger) => document.documentElement.classList.toggle("finger", finger);
  use(matchMedia("(pointer: coarse), (hover: none), (max-width: 36rem), (max-height: 28rem)").matches);
  // Not before the click, since other words could move what it is aimed at.
  let type = "";
  addEventListener("pointerdown", (event) => (type = event.pointerType), true);
  addEventListener("click", () => type === "touch" && use(true));
}
