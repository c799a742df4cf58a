/** The one script of every page, and the only module that does anything on import. */
import { connect } from "./engine/connect.js";
import { settings } from "./engine/settings.js";
import { showTrouble } from "./kit/trouble.js";
import { startSite } from "./pages.js";

// The newest features that the pages cannot do without. A browser that lacks one is shown the markup's notice.
if ("HTMLDialogElement" in self && "throwIfAborted" in AbortSignal.prototype && CSS.supports("height", "1dvh")) {
  document.getElementById("too-old")?.remove();
  startSite(connect(showTrouble), settings);
}
