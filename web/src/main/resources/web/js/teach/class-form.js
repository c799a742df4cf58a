/** The dialog in which a teacher pastes a class list, changes it or deletes it. */
import { confirmLoss } from "../kit/confirm.js";
import { byId, onClick, write } from "../kit/dom.js";
import { fieldOf, onSubmit } from "../kit/form.js";
import { say } from "../kit/words.js";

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
    onClick("list-delete", () => this.#delete());
    onClick("list-close", () => this.#dialog.close());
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
    const made = await ask("register/class", {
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

  async #delete() {
    const { register, opened, turnTo } = this.#desk;
    const { id, title = "" } = this.#edited ?? {};
    const question = say("Delete the list of {title}? Its pupils' results stay.", { title });
    if (!(await confirmLoss(question, { yes: say("Delete"), no: say("Keep") }))) return;
    const { view, codesAt } = opened();
    register.remove(codesAt(view.classes.find((each) => each.id === id)?.indexes ?? []));
    this.#finish();
    turnTo("markbook", "");
  }

  #finish() {
    this.#dialog.close();
    this.#form.reset();
    this.#edited = null;
  }
}
