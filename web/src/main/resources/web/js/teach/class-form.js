/** The dialog in which a teacher pastes a class list, changes it or deletes it. */
import { confirmLoss } from "../kit/confirm.js";
import { byId, onClick, write } from "../kit/dom.js";
import { fieldOf, onSubmit } from "../kit/form.js";
import { counted, say } from "../kit/words.js";

/** @typedef {import("../engine/answers.js").KeptClass} KeptClass */

export class ClassForm {
  #desk;
  #lane;
  #dialog = byId("list", HTMLDialogElement);
  #form = byId("list-form", HTMLFormElement);
  /** The class that is being changed, or null for a new one. @type {KeptClass | null} */
  #edited = null;

  /** @param {import("./teach.js").Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    this.#lane = desk.page.lane({ busy: byId("list-save"), report: (text) => write("list-error", text) });
    onSubmit(this.#form, () => this.#lane.runIfIdle((task) => this.#save(task)));
    onClick("list-delete", () => this.#lane.runIfIdle((task) => this.#delete(task)));
    onClick("list-close", () => this.#finish());
  }

  /** @param {KeptClass | null} edited */
  open(edited) {
    // What was typed outlasts an Escape.
    if (edited?.link !== this.#edited?.link) {
      fieldOf(this.#form, "heading").value = edited?.title ?? "";
      fieldOf(this.#form, "names").value = edited?.list ?? "";
    }
    this.#edited = edited;
    byId("list-delete").hidden = !edited;
    write("list-error", "");
    this.#dialog.showModal();
  }

  /** @param {import("../kit/lane.js").Task} task */
  async #save({ ask, wait }) {
    const { register, keeping, opened, turnTo } = this.#desk;
    const edited = this.#edited;
    const now = opened().view.classes.find(({ id }) => id === edited?.id) ?? null;
    if (now?.link !== edited?.link) {
      this.#edited = now;
      return write(
        "list-error",
        say("Another tab has changed this class meanwhile. Cancel to see it, or keep this list in its place."),
      );
    }
    const made = await ask("register/class", {
      codes: opened().view.classes.map(({ link }) => link),
      title: fieldOf(this.#form, "heading").value,
      list: fieldOf(this.#form, "names").value,
      ...(edited && { class: edited.id, edit: opened().view.nextEdit }),
    });
    if ((await wait(keeping.whoIsHere())) !== "teacher") return;
    register.add([made.link], { hasNames: true });
    // The old list is outranked, but would still hold the names of those who have left.
    if (edited) register.remove([edited.link]);
    this.#finish();
    turnTo("markbook", made.class);
  }

  /** @param {import("../kit/lane.js").Task} task */
  async #delete({ ask, wait }) {
    const { register, turnTo } = this.#desk;
    const { id, title = "" } = this.#edited ?? {};
    const { codes } = register.contents;
    const { results, remove, add } = await ask("register/without-class", { codes, class: id });
    const question = counted(
      results,
      "Delete {title}, and {count} result of its pupils?",
      "Delete {title}, and {count} results of its pupils?",
      { title },
    );
    if (!(await wait(confirmLoss(question, { yes: say("Delete"), no: say("Keep") })))) return;
    register.add(add, { hasNames: true });
    register.remove(remove.map((index) => codes[index]));
    this.#finish();
    turnTo("markbook", "");
  }

  #finish() {
    this.#dialog.close();
    this.#form.reset();
    this.#edited = null;
  }
}
