// Stands inside each page, so that it cannot be lost itself. If a script or a stylesheet fails to load, it names the file and
// the cause, and loads the page again once the file can be had. It speaks English, as no language has been fetched yet.
(() => {
  /** Long enough to read the notice, and not to hammer a host that stays broken. */
  const RETRY_MILLISECONDS = 3000;
  const TYPES = { js: /(java|ecma)script/, css: /css/ };

  /** The addresses of the scripts and stylesheets that failed. @type {string[]} */
  const lost = [];

  /**
   * @param {string} address
   * @param {boolean} isMixed whether an earlier site's scripts asked for it, so that it may rightly be gone
   * @returns {Promise<string>} why the file cannot be used, or ""
   */
  async function faultOf(address, isMixed) {
    const path = address.replace(new URL(".", location.href).href, "");
    const response = await fetch(address, { cache: "reload" }).catch(() => null);
    if (response?.status === 404) {
      if (isMixed) return "";
      return `The site's file ${path} is missing; whoever runs the site should copy its whole folder again.`;
    }
    const isWhole = response?.ok && (await response.blob().catch(() => null));
    if (!isWhole) return `The site's file ${path} could not be fetched; check the network.`;
    const type = response.headers.get("Content-Type") ?? "no type";
    if (TYPES[path.endsWith(".css") ? "css" : "js"].test(type)) return "";
    return `The site's file ${path} came as ${type}; log in to the network, or tell whoever runs the site.`;
  }

  /** @param {string} cause */
  function tell(cause) {
    const notice = /** @type {HTMLElement} */ (document.getElementById("lost-file"));
    notice.textContent = `${cause} nimscope keeps trying.`;
  }

  const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));

  /**
   * It never reloads into a network that is down, since the browser's own error page would end the trying.
   * @param {boolean} isMixed
   */
  async function recover(isMixed) {
    const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    // A lost import is reported as the script that imports it, so all that were asked for are tried.
    const asked = performance.getEntriesByType("resource").map(({ name }) => name);
    let suspects = [...new Set([...lost, ...asked.filter((name) => /\.(js|css)$/.test(name))])];
    if (load?.type === "reload") {
      tell("Some of the site's files did not arrive.");
      await pause();
    }
    for (;;) {
      const faults = await Promise.all(suspects.map((address) => faultOf(address, isMixed)));
      suspects = suspects.filter((_, index) => faults[index]);
      if (suspects.length === 0) return location.reload();
      tell(faults.filter(Boolean)[0]);
      await pause();
    }
  }

  // from-disk.js sees to a page on a disk.
  if (location.protocol === "file:") return;
  /** @param {Event} event */
  function noteLoss({ target }) {
    if (target instanceof HTMLScriptElement) lost.push(target.src);
    if (target instanceof HTMLLinkElement && target.rel === "stylesheet") lost.push(target.href);
  }
  addEventListener("error", noteLoss, true);
  /** After an update, a cache may give this markup the scripts of the site before. */
  async function hasOtherScripts() {
    const address = new URL("js/engine/settings.js", location.href).href;
    const scripts = await import(address).catch(() => null);
    return !!scripts && scripts.build !== document.querySelector("meta[name=build]")?.getAttribute("content");
  }

  addEventListener("load", async () => {
    const isMixed = await hasOtherScripts();
    if (lost.length > 0 || isMixed) recover(isMixed);
    // Every file came. js/boot.js has removed this notice if it could run.
    else document.getElementById("too-old")?.removeAttribute("hidden");
  });
})();
