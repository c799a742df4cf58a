/** The one script of every page, and the only module that does anything on import. */
import { connect } from "./engine/connect.js";
import { build, settings } from "./engine/settings.js";
import { showTrouble } from "./kit/trouble.js";
import { startSite } from "./pages.js";

if (document.querySelector("meta[name=build]")?.getAttribute("content") !== build) {
  // A cache has kept the markup or the scripts of an earlier site. A reload renews the first, and watch-loading.js the rest.
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (load?.type !== "reload") location.reload();
} else if ("HTMLDialogElement" in self && "throwIfAborted" in AbortSignal.prototype && CSS.supports("height", "1dvh")) {
  // Those are the newest features that the pages cannot do without. A browser that lacks one is shown the markup's notice.
  document.getElementById("too-old")?.remove();
  startSite(connect(showTrouble), settings);
}
