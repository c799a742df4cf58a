/**
 * Shows one page at a time. Each showing is a visit, which starts from a fresh copy of the page's markup. So going to
 * another page, and a kiosk's starting afresh, leave nothing behind and need no network.
 */
import { startFocal } from "./focal/focal.js";
import { startInvent } from "./invent/invent.js";
import { Address } from "./kit/address.js";
import { byId } from "./kit/dom.js";
import { Kiosk } from "./kit/kiosk.js";
import { Lane } from "./kit/lane.js";
import { hasMarkup, markupOf } from "./kit/markup.js";
import { Memory } from "./kit/memory.js";
import { isLoaded, loadLanguage, offerLanguages, useLanguage, wantedLanguage } from "./kit/language.js";
import { showTrouble } from "./kit/trouble.js";
import { ended } from "./kit/words.js";
import { offerPages } from "./kit/nav.js";
import { offerPasting } from "./kit/pasting.js";
import { followPointer } from "./kit/pointer.js";
import { dropSecondTaps } from "./kit/second-tap.js";
import { startPlay } from "./play/play.js";
import { Register } from "./teach/register.js";
import { startTeach } from "./teach/teach.js";
import { startWhirlwind } from "./whirlwind/whirlwind.js";

/** @type {Record<string, (page: import("./kit/page.js").Page) => void>} */
const PAGES = {
  index: startPlay,
  teach: startTeach,
  whirlwind: startWhirlwind,
  focal: startFocal,
  invent: startInvent,
};

/**
 * @param {import("./kit/lane.js").Engine} engine
 * @param {import("./engine/answers.js").Settings} settings
 */
export function startSite(engine, settings) {
  const tab = new Memory(() => sessionStorage);
  const kept = new Memory(() => localStorage);
  const kiosk = new Kiosk(settings, tab, ({ page, link, query }) => address.replace(page, link, query));
  const address = new Address(tab, { kiosk, onPage: beginVisit });
  // A kiosk keeps nothing for another day, and so never has to wipe what the device's owner has kept.
  const device = () => (kiosk.isOn ? tab : kept);
  // What it does not store has to outlast a look at another page.
  const register = new Register(kept);
  let visit = new AbortController();

  /** A page's state is in its address or its memory, so showing it again in another language loses nothing. */
  async function beginVisit() {
    const wanted = wantedLanguage(device(), settings);
    const failure = isLoaded(wanted) ? null : await loadLanguage(wanted).catch((error) => error);
    useLanguage(wantedLanguage(device(), settings));
    showPage();
    if (failure) showTrouble(ended(failure.message), { retry: beginVisit });
  }

  function showPage() {
    const name = address.page;
    if (!hasMarkup(`page-${name}`) || (kiosk.isOn && name === "teach")) return address.replace("index");
    visit.abort();
    visit = new AbortController();
    const { signal } = visit;
    const { content, title } = markupOf(`page-${name}`, kiosk.isOn);
    document.title = title;
    byId("visit").replaceChildren(markupOf("frame", kiosk.isOn).content, content);
    scrollTo(0, 0);
    /** @type {import("./kit/page.js").Page} */
    const page = {
      settings: { ...settings, kiosk: kiosk.isOn },
      address,
      lane: (options) => new Lane(engine, { ...options, signal }),
      tab,
      device: device(),
      register,
      signal,
    };
    offerPages(page);
    offerLanguages(page, beginVisit);
    if (!kiosk.isOn) offerPasting(page);
    PAGES[name](page);
  }

  dropSecondTaps();
  followPointer();
  // What Back has woken in a kiosk's tab must not be seen, even while a language is being fetched.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted || !kiosk.isOn) return;
    visit.abort();
    byId("visit").replaceChildren();
  });
  address.start();
}
