/** A whole number to type, or to step with − and +. What it cannot take, it names; it never trims it to fit. */
import { make } from "./dom.js";
import { say } from "./words.js";

export class NumberBox {
  #input;
  #options;
  /** Why what was typed is not a number that the box takes, or "". */
  objection = "";

  /**
   * @param {HTMLInputElement} input gets a button on each side
   * @param {object} options
   * @param {string} options.name
   * @param {number} options.most
   * @param {(value: number | null) => void} options.onChange told null while there is an objection
   */
  constructor(input, options) {
    this.#input = input;
    this.#options = options;
    const box = make("span", { class: "number-box" });
    input.replaceWith(box);
    box.append(this.#stepper(-1), input, this.#stepper(1));
    // What is typed after a tap replaces the number. Left alone, the browser would put a caret between its digits.
    input.addEventListener("mousedown", (event) => {
      event.preventDefault();
      input.focus();
      input.select();
    });
    input.addEventListener("input", () => this.#read());
  }

  /**
   * Shows a value that came from elsewhere, unless the visitor has an objection to answer.
   * @param {number | null} value
   */
  show(value) {
    const agrees = this.#input.value !== "" && Number(this.#input.value) === value;
    if (!this.objection && !agrees) this.#input.value = String(value ?? "");
  }

  forgetObjection() {
    this.#object("");
  }

  /** @param {number} step */
  #stepper(step) {
    const { name } = this.#options;
    const label = step > 0 ? say("{name}: one more", { name }) : say("{name}: one fewer", { name });
    const attributes = { type: "button", tabindex: -1, "aria-label": label, "data-repeats": "" };
    const button = make("button", attributes, step > 0 ? "+" : "−");
    button.addEventListener("click", () => {
      const stepped = (Math.trunc(Number(this.#input.value)) || 0) + step;
      this.#input.value = String(Math.max(0, Math.min(this.#options.most, stepped)));
      this.#read();
    });
    return button;
  }

  #read() {
    const { name, most, onChange } = this.#options;
    const typed = this.#input.value.trim();
    const fits = /^\d+$/.test(typed) && Number(typed) <= most;
    const objection = typed
      ? say("{name} must be 0 to {most}, not {typed}.", { name, most, typed })
      : say("{name} must be 0 to {most}.", { name, most });
    this.#object(fits ? "" : objection);
    onChange(fits ? Number(typed) : null);
  }

  /** @param {string} objection */
  #object(objection) {
    this.objection = objection;
    this.#input.setAttribute("aria-invalid", String(objection !== ""));
  }
}
