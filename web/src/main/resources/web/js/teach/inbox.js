/** Takes in what a class hands in: pasted, chosen or dropped. What cannot be read is named, and stops nothing else. */
import { byId, make, onClick, write } from "../kit/dom.js";
import { onFiles, onSubmit } from "../kit/form.js";
import { bytesOf } from "../kit/give.js";
import { isRefusal } from "../kit/lane.js";
import { textAround } from "../kit/pasting.js";
import { ended, say } from "../kit/words.js";

/** @typedef {import("../kit/lane.js").Task} Task */

/** @typedef {import("../engine/answers.js").Answers["work/read"]} Found */

const SET_ASIDE = "teach.setAside";

/** @param {Found} found */
const hasNames = ({ works, notes }) => notes.length > 0 || works.some(({ results }) => results.length > 0);

export class Inbox {
  #desk;
  #lane;
  /** @type {string[]} */
  #aside;

  /** @param {import("./teach.js").Desk} desk */
  constructor(desk) {
    const { tab, signal } = desk.page;
    const box = byId("pasted", HTMLTextAreaElement);
    this.#desk = desk;
    this.#aside = tab.get(SET_ASIDE, []);
    this.#lane = desk.page.lane({ busy: byId("add-results"), report: (text) => write("results-error", text) });
    const addPasted = () => {
      const text = box.value;
      this.#take([new File([text], "")], () => (box.value = box.value.replace(text, "")));
    };
    onSubmit(byId("results-form", HTMLFormElement), addPasted);
    box.addEventListener("input", (event) => {
      if (event instanceof InputEvent && /^insertFrom(Paste|Drop)/.test(event.inputType)) addPasted();
    });
    onFiles("choose-files", "result-files", (files) => this.#take(files));
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    /** @param {DragEvent} event */
    const drop = (event) => {
      // Left to the browser, a link that is dropped would take the place of this page.
      event.preventDefault();
      const files = [...(event.dataTransfer?.files ?? [])];
      this.#take(files.length > 0 ? files : [new File([event.dataTransfer?.getData("text") ?? ""], "")]);
    };
    addEventListener("drop", drop, { signal });
    onClick("clear-aside", () => this.clear());
    this.#setAside([]);

    // An earlier release kept results in the tab alone. A tab that is still open hands them on.
    const earlier = [{ name: "", text: tab.get("teach.pasted", "") }, ...tab.get("teach.files", [])].filter(
      ({ text }) => text,
    );
    const forgetEarlier = () => ["teach.pasted", "teach.files"].forEach((name) => tab.remove(name));
    if (earlier.length > 0)
      this.#take(
        earlier.map(({ name, text }) => new File([text], name)),
        forgetEarlier,
      );
  }

  /**
   * Opens a result's link. Returns who has opened it, and the work to show them.
   * @param {string} link
   * @param {Task} task
   */
  async openLink(link, { ask, wait }) {
    const found = await ask("work/read", { texts: [textAround(link)] });
    const [{ title = "", names = [] } = {}] = found.works;
    const isOne = names.length === 1 && found.works.length === 1;
    const whose = isOne ? say("This is the result of {name} for {title}.", { name: names[0], title }) : "";
    const who = hasNames(found) ? await wait(this.#desk.keeping.whoIsHere(whose)) : "teacher";
    return { who, work: who === "teacher" ? this.#add([found]).at(-1) : "" };
  }

  clear() {
    this.#aside = [];
    write("added", "");
    this.#setAside([]);
  }

  /**
   * @param {File[]} files one with no name is pasted text
   * @param {() => void} done
   */
  #take(files, done = () => {}) {
    const { keeping, register, section, turnTo } = this.#desk;
    this.#lane.runInTurn(async ({ ask, wait }) => {
      write("results-error", "");
      /** @type {Found[]} */
      const all = [];
      /** @type {Found[]} */
      const saved = [];
      for (const file of files) {
        try {
          const found = await ask("work/read", { files: [await wait(bytesOf(file))], names: [file.name] });
          all.push(found);
          // Only a saved markbook has notes.
          if (file.name && found.notes.length > 0) saved.push(found);
        } catch (error) {
          if (!isRefusal(error)) throw error;
          const text = say("{where}: {why}", { where: file.name, why: ended(error.message) });
          all.push({ works: [], notes: [], setAside: [{ text }] });
        }
      }
      if (all.some(hasNames) && (await wait(keeping.whoIsHere())) !== "teacher") return;
      const works = this.#add(all);
      for (const { works: its, notes } of saved) {
        register.noteSaved([...notes, ...its.flatMap(({ link, results }) => [link, ...results])]);
      }
      done();
      if (section() === "markbook" || saved.length > 0) turnTo("markbook");
      else turnTo("results", works.at(-1));
    });
  }

  /**
   * Returns the work that the results are for.
   * @param {Found[]} all
   */
  #add(all) {
    const { register } = this.#desk;
    const works = all.flatMap((found) => found.works);
    const handedIn = works.filter(({ results }) => results.length > 0);
    const results = handedIn.flatMap((work) => work.results);
    // The work that a result brings shows its answers, so it is stored only if the result is.
    const options = { hasNames: all.some(hasNames), time: Date.now() };
    register.add([...works.map(({ link }) => link), ...all.flatMap(({ notes }) => notes)], options);
    write("added", say("New results: {added}", { added: register.add(results, options) }));
    this.#setAside(all.flatMap(({ setAside }) => setAside.map(({ text }) => text)));
    return handedIn.map(({ link }) => link);
  }

  /** @param {string[]} more */
  #setAside(more) {
    const { page, register } = this.#desk;
    this.#aside = [...new Set([...this.#aside, ...more])];
    // The list has pupils' names and addresses in it.
    if (register.isOwn) page.tab.set(SET_ASIDE, this.#aside);
    else page.tab.remove(SET_ASIDE);
    byId("aside").hidden = this.#aside.length === 0;
    byId("set-aside").replaceChildren(...this.#aside.map((text) => make("li", {}, text)));
  }
}
