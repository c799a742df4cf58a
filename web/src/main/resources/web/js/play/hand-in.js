/** The dialog in which a pupil signs set work, and gets a link, a code or a file for the teacher. The name is never stored. */
import { pageAddress } from "../engine/site.js";
import { byId, make, onClick, write } from "../kit/dom.js";
import { fieldOf, onSubmit } from "../kit/form.js";
import { sendingBox } from "../kit/give.js";
import { say } from "../kit/words.js";

export class HandIn {
  #dialog = byId("hand-in", HTMLDialogElement);
  #form = byId("hand-in-form", HTMLFormElement);
  #lane;
  #attempt = 0;

  /**
   * @param {import("./play.js").Room} room
   * @param {() => string} currentLink
   */
  constructor({ page, kept }, currentLink) {
    const name = fieldOf(this.#form, "pupil");
    this.#lane = page.lane({ busy: byId("sign"), report: (text) => write("hand-in-error", text) });
    onClick("hand-in-now", () => this.open());
    onClick("hand-in-close", () => this.#dialog.close());
    name.addEventListener("input", () => this.withdraw(this.#attempt));
    onSubmit(this.#form, () =>
      this.#lane.run(async (task) => {
        const address = pageAddress("teach");
        const result = await task.ask("drill/hand-in", { link: currentLink(), name: name.value, address });
        await kept.ask("kept/drill", { link: currentLink(), held: [this.#attempt], sent: true }, task);
        const { link: code, warning, fileName, file, text } = result;
        const box = sendingBox({
          label: say("Your result"),
          page: address,
          code,
          warning,
          file: { name: fileName, text: file },
        });
        byId("result").replaceChildren(make("p", {}, text), box);
      }),
    );
  }

  open() {
    this.#dialog.showModal();
  }

  /**
   * Takes down a result that no longer matches the name or the answers. Another attempt may be another pupil's.
   * @param {number} attempt
   */
  withdraw(attempt) {
    if (attempt !== this.#attempt) {
      this.#form.reset();
      this.#dialog.close();
    }
    this.#attempt = attempt;
    this.#lane.cancel();
    write("hand-in-error", "");
    byId("result").replaceChildren();
  }
}
