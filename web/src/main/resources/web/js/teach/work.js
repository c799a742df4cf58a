/** Setting work: the teacher's choices, and the link, QR code, file and worksheet that they make. */
import { pageAddress } from "../engine/site.js";
import { byId, make, onClick, write } from "../kit/dom.js";
import { fieldOf, onSubmit, readKind } from "../kit/form.js";
import { download, sendingBox } from "../kit/give.js";
import { fillRules, offerRules, readRules, showGameFields } from "../kit/rule-fields.js";
import { say, sentences } from "../kit/words.js";
import { drawQr, offerLargeQr } from "./qr.js";

/** @typedef {import("../engine/answers.js").Work} Work */

const DRAFT = "teach.draft";

export class WorkForm {
  #form = byId("work-form", HTMLFormElement);
  #desk;
  #lane;
  /** @type {Work | null} */
  #work = null;
  /** Lasts only while the form and its work stay on show. So a second press gives the same boards, and new work new ones. @type {number | null} */
  #seed = null;

  /** @param {import("./teach.js").Desk} desk */
  constructor(desk) {
    const { page } = desk;
    this.#desk = desk;
    this.#lane = page.lane({ busy: byId("make-work"), report: (text) => write("work-error", text) });
    offerRules(this.#form, page.settings.family);
    this.#fill(page.tab.get(DRAFT, {}));
    this.#form.addEventListener("input", () => this.#changed());
    onSubmit(this.#form, () => this.#make());
    onClick("deal-again", () => {
      this.#seed = null;
      if (this.#form.reportValidity()) this.#make();
    });
    onClick("worksheet", () => this.#work && download(this.#work.fileName, this.#work.worksheet, "text/html"));
    onClick("try-work", () => page.address.go("index", `drill/${this.#work?.link}`));
    onClick("copy-work", () => this.#work && this.#copy(this.#work));
    offerLargeQr();
    const answers = byId("show-answers", HTMLInputElement);
    answers.addEventListener("change", () => byId("work-boards").classList.toggle("answered", answers.checked));
  }

  /**
   * @param {string} link
   * @param {import("../kit/lane.js").Task} task
   */
  async show(link, task) {
    if (link === (this.#work?.link ?? "")) return;
    this.leave();
    if (link) await this.#present(await task.ask("work/view", { link, address: pageAddress("index") }), task);
    else this.#draw(null);
  }

  leave() {
    this.#seed = null;
  }

  /**
   * @param {Work} work
   * @param {import("../kit/lane.js").Task} task
   */
  async #present(work, { ask }) {
    const { rows } = await ask("qr", { text: pageAddress("index", work.link) });
    drawQr(rows, work);
    this.#draw(work);
  }

  get #usesOwnBoards() {
    return fieldOf(this.#form, "source").value === "own";
  }

  #make() {
    const form = this.#form;
    const { register, turnTo } = this.#desk;
    const seed = (this.#seed ??= Math.floor(Math.random() * 1e9));
    const request = {
      ...readRules(form),
      ...(this.#usesOwnBoards ? { boards: fieldOf(form, "boards").value } : { ...readKind(form), seed }),
      title: fieldOf(form, "heading").value,
      help: fieldOf(form, "help").checked,
      address: pageAddress("index"),
    };
    this.#lane.run(async (task) => {
      write("work-error", "");
      const work = await task.ask("work/new", request);
      register.add([work.link], { hasNames: false });
      await this.#present(work, task);
      turnTo("work", work.link);
      byId("work-title").focus();
      // On a phone the link lies below the form.
      byId("work-link").scrollIntoView({ block: "nearest" });
      byId("work").scrollIntoView({ block: "nearest" });
    });
  }

  /** The work on show is no longer the form's, so it goes. It stays among what is kept. */
  #changed() {
    const names = [...this.#form.querySelectorAll("[name]")].map((field) => field.getAttribute("name") ?? "");
    const draft = names.map((name) => {
      const { type, checked, value } = fieldOf(this.#form, name);
      return [name, type === "checkbox" ? checked : value];
    });
    this.#lane.cancel();
    this.leave();
    this.#desk.page.tab.set(DRAFT, Object.fromEntries(draft));
    this.#fill({});
    if (!this.#work) return;
    this.#draw(null);
    this.#desk.turnTo("work", "");
  }

  /** @param {Work} work */
  #copy({ title, rules, helpAllowed, puzzles }) {
    const boards = puzzles.map(({ heaps }) => heaps.join(" ")).join("\n");
    fillRules(this.#form, rules);
    this.#fill({ heading: title, source: "own", boards, help: helpAllowed });
    this.#changed();
    fieldOf(this.#form, "heading").focus();
  }

  /** @param {Record<string, string | boolean>} values */
  #fill(values) {
    for (const [name, value] of Object.entries(values)) {
      if (typeof value === "boolean") fieldOf(this.#form, name).checked = value;
      else fieldOf(this.#form, name).value = value;
    }
    showGameFields(this.#form);
    const [kind, own] = ["kind", "own"].map((id) => byId(id, HTMLFieldSetElement));
    kind.hidden = kind.disabled = byId("deal-again").hidden = this.#usesOwnBoards;
    own.hidden = own.disabled = !this.#usesOwnBoards;
    write("work-error", "");
  }

  /** @param {Work | null} work */
  #draw(work) {
    this.#work = work;
    byId("work").hidden = !work;
    if (!work) return;
    const { link: code, warning, workFileName: name, workFile: text } = work;
    write("work-title", work.title || say("Set work"));
    write(
      "work-rules",
      sentences(work.rulesText, work.helpAllowed ? say("Help is allowed.") : say("No help is allowed.")),
    );
    write("work-notice", work.notice ?? "");
    write("work-note", work.note);
    byId("work-link").replaceChildren(
      sendingBox({ label: say("For your pupils"), page: pageAddress("index"), code, warning, file: { name, text } }),
    );
    byId("work-boards").replaceChildren(
      ...work.puzzles.map(({ heaps, answer }) =>
        make("li", {}, make("b", {}, heaps.join(" ")), make("span", { class: "answer" }, answer)),
      ),
    );
  }
}
