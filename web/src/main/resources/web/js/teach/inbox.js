/** Takes in what a class hands in: pasted, chosen or dropped. What cannot be read is named, and stops nothing else. */
import { byId, make, onClick, write } from "../kit/dom.js";
import { onFiles, onSubmit } from "../kit/form.js";
import { bytesOf } from "../kit/give.js";
import { isRefusal } from "../kit/lane.js";
import { ended, say } from "../kit/words.js";

/** @typedef {import("../kit/lane.js").Task} Task */

const SET_ASIDE = "teach.setAside";

export class Inbox {
  #desk;
  #lane;
  #added = 0;

  /** @param {import("./teach.js").Desk} desk */
  constructor(desk) {
    const { tab, signal } = desk.page;
    const box = byId("pasted", HTMLTextAreaElement);
    this.#desk = desk;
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
   * Adds the results in a file to the register. Returns the work that they are for, or "".
   * @param {File} file with no name, if it is pasted text
   * @param {Task} task
   */
  async read(file, { ask, wait }) {
    const { works, setAside } = await ask("work/read", { files: [await wait(bytesOf(file))], names: [file.name] });
    const { register } = this.#desk;
    register.add(works.map(({ link }) => link));
    this.#added += register.add(works.flatMap(({ results }) => results));
    write("added", say("New results: {added}", { added: this.#added }));
    this.#setAside(setAside.map(({ text: why }) => why));
    return works.find(({ results }) => results.length > 0)?.link ?? "";
  }

  clear() {
    this.#desk.page.tab.remove(SET_ASIDE);
    write("added", "");
    this.#setAside([]);
  }

  /**
   * @param {File[]} files
   * @param {() => void} done
   */
  #take(files, done = () => {}) {
    this.#lane.runInTurn(async (task) => {
      write("results-error", "");
      this.#added = 0;
      let work = "";
      for (const file of files) {
        try {
          work = (await this.read(file, task)) || work;
        } catch (error) {
          if (!isRefusal(error)) throw error;
          this.#setAside([say("{where}: {why}", { where: file.name, why: ended(error.message) })]);
        }
      }
      done();
      this.#desk.turnTo("results", work || undefined);
    });
  }

  /** @param {string[]} more */
  #setAside(more) {
    const { tab } = this.#desk.page;
    const all = [...new Set([...tab.get(SET_ASIDE, []), ...more])];
    tab.set(SET_ASIDE, all);
    byId("aside").hidden = all.length === 0;
    byId("set-aside").replaceChildren(...all.map((text) => make("li", {}, text)));
  }
}
