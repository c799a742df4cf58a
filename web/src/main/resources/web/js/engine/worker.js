/**
 * Runs the Java engine, compiled to WebAssembly or to JavaScript, off the page's thread. Each message is [name, ...arguments] and gets
 * one reply: {value}, or {failure} if the engine broke down. It is a classic script, as a file on disk may start no other.
 */

/** @type {Record<string, (...parameters: any[]) => unknown>} The methods of BrowserEngine.java. */
let engine = {};

/**
 * @param {string} script TeaVM's loader for the WebAssembly, or with none the engine itself
 * @param {ArrayBuffer | null} wasm
 * @param {string} settings
 * @returns {Promise<boolean>} false if this browser cannot run the WebAssembly
 */
async function start(script, wasm, settings) {
  if (wasm) {
    try {
      const loader = new Function(`${script}\nreturn TeaVM;`)();
      engine = (await loader.wasmGC.load(wasm)).exports;
    } catch {
      return false;
    }
  } else {
    new Function("exports", script)(engine);
  }
  engine.configure(settings);
  return true;
}

self.onmessage = async ({ data: [name, ...parameters] }) => {
  try {
    /** @type {(...parameters: any[]) => unknown} */
    const method = name === "start" ? start : engine[name];
    self.postMessage({ value: await method(...parameters) });
  } catch (error) {
    self.postMessage({ failure: String(error) });
  }
};
