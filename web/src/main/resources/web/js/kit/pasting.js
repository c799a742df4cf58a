/** The box that opens a link or a code, from whatever text or file it is in. */
import { confirmLoss } from "./confirm.js";
import { byId, onClick, write } from "./dom.js";
import { onFiles, onSubmit } from "./form.js";
import { textOf } from "./give.js";
import { say } from "./words.js";

/** An address holds one link, and what was pasted may hold a whole class's results. They wait here for Teach. */
let pasted = { link: "", text: "" };

/**
 * Returns, once, all the text that a link was pasted in; or the link, if it came another way.
 * @param {string} link
 */
export function textAround(link) {
  const text = pasted.link === link ? pasted.text : link;
  pasted = { link: "", text: "" };
  return text;
}

/** @param {import("./page.js").Page} page */
export function offerPasting(page) {
  const dialog = byId("pasting", HTMLDialogElement);
  const box = byId("pasting-text", HTMLTextAreaElement);
  const lane = page.lane({ busy: byId("pasting-open"), report: (text) => write("pasting-error", text) });

  /** @param {Promise<string> | string} text */
  const open = (text) =>
    lane.run(async ({ ask, wait }) => {
      const whole = await wait(Promise.resolve(text));
      const { kind, link } = await ask("link", { text: whole });
      dialog.close();
      const answers = { yes: say("Go on with this work"), no: say("Add it to the class's results") };
      const goesOn =
        kind === "result" &&
        page.address.page !== "teach" &&
        (await wait(confirmLoss(say("This is a pupil's result."), answers)));
      if (kind === "result" && !goesOn) pasted = { link, text: whole };
      page.address.go(...placeOf(goesOn ? "drill" : kind, link));
    });

  onClick("paste", () => {
    box.value = "";
    write("pasting-error", "");
    dialog.showModal();
  });
  onSubmit(byId("pasting-form", HTMLFormElement), () => open(box.value));
  onFiles("pasting-choose", "pasting-file", ([file]) => open(textOf(file)));
  onClick("pasting-close", () => dialog.close());
}

/**
 * Returns the page that opens a kind of link, and what follows the # there.
 * @param {import("../engine/answers.js").FoundLink["kind"]} kind
 * @param {string} link
 * @returns {[string, string]}
 */
export function placeOf(kind, link) {
  if (kind === "game") return ["index", link];
  if (kind === "drill" || kind === "map") return ["index", `${kind}/${link}`];
  return [kind === "result" ? "teach" : kind, link];
}
