/** The script of nimscope.html. It unpacks the site's files, and becomes the site's front page, which holds all the others. */
(async () => {
  const RELATIVE_IMPORT = /(\bfrom\s*|^import\s*)"(\.\.?\/[^"]+)"/gm;

  // A browser that cannot read this script never gets here, and keeps the notice.
  const notice = /** @type {HTMLElement} */ (document.getElementById("too-old"));
  if (!globalThis.DecompressionStream || !HTMLScriptElement.supports?.("importmap")) return;
  notice.hidden = true;

  /** @param {string} id of an element that holds gzip, in the base 85 of OneFile.java */
  function unpack(id) {
    const text = document.getElementById(id)?.textContent?.trim() ?? "";
    const [first, skipped] = ["(", "<"].map((sign) => sign.charCodeAt(0));
    const words = new DataView(new ArrayBuffer((text.length / 5) * 4));
    for (let group = 0; group < text.length / 5; group++) {
      let word = 0;
      for (let place = 0; place < 5; place++) {
        const sign = text.charCodeAt(5 * group + place);
        word = 85 * word + sign - first - (sign > skipped ? 1 : 0);
      }
      words.setUint32(4 * group, word);
    }
    const bytes = new Uint8Array(words.buffer, 4, words.getUint32(0));
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
  }

  /**
   * Pages opened from disk may not load modules from a blob, but may from a data address.
   * @param {string} type
   * @param {string} text
   */
  function dataAddress(type, text) {
    return `data:${type};charset=utf-8,${encodeURIComponent(text)}`;
  }

  /**
   * A data address has no folder, so "./dom.js" becomes "site/js/dom.js", which the import map then finds.
   * @param {string} path
   * @param {string} source
   */
  function withMappedImports(path, source) {
    return source.replace(
      RELATIVE_IMPORT,
      (_, keyword, relative) => `${keyword}"site${new URL(relative, `file:///${path}`).pathname}"`,
    );
  }

  /** @param {{type: string, textContent: string}} properties */
  function run(properties) {
    document.head.append(Object.assign(document.createElement("script"), properties));
  }

  /** @type {Record<string, string>} */
  const texts = await unpack("texts").json();
  Reflect.set(globalThis, "nimscopeFiles", { ...texts, "wasm/engine.wasm": await unpack("engine").blob() });

  const html = texts["index.html"].replaceAll('"icon.svg"', `"${dataAddress("image/svg+xml", texts["icon.svg"])}"`);
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const unwanted of page.querySelectorAll("script, [rel=manifest], [rel=apple-touch-icon]")) unwanted.remove();
  for (const link of page.querySelectorAll("link[rel=stylesheet]")) {
    const textContent = texts[link.getAttribute("href") ?? ""];
    link.replaceWith(Object.assign(page.createElement("style"), { textContent }));
  }
  // The new head comes before the old goes, so that the page is never without an icon.
  const waitingHead = [...document.head.children];
  document.head.append(...page.head.children);
  for (const element of waitingHead) element.remove();
  document.body.replaceWith(page.body);

  const imports = Object.fromEntries(
    Object.entries(texts)
      .filter(([path]) => path.startsWith("js/"))
      .map(([path, source]) => [`site/${path}`, dataAddress("text/javascript", withMappedImports(path, source))]),
  );
  run({ type: "importmap", textContent: JSON.stringify({ imports }) });
  run({ type: "module", textContent: 'import "site/js/boot.js";' });
})();
