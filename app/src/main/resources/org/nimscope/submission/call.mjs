// Calls a student's function, inside the fence. The arguments are its file, its name and the heaps.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

/** The exit status that nimscope knows for this. */
const NO_FUNCTION = 66;

const [file, name, ...heaps] = process.argv.splice(2);
const exit = process.exit.bind(process);

/**
 * Returns the values in an array or an object, in their order.
 * @param {unknown} value
 * @returns {string}
 */
function plain(value) {
  return value instanceof Object ? Object.values(value).map(plain).join(" ") : String(value).replaceAll("\n", " ");
}

/** @returns {Promise<unknown>} */
async function load() {
  // Few students export their function, so their copy gets a way to it. It has no line break, which keeps line numbers true.
  const way = `globalThis.studentsFunction = () => (typeof ${name} === "function" ? ${name} : undefined);`;
  writeFileSync(file, way + readFileSync(file, "utf8").replace(/^#!/, "//"));
  const declared = () => Reflect.get(globalThis, "studentsFunction")?.();
  process.exit = () => {
    throw new Error("The file ends the process while it is being loaded.");
  };
  try {
    const exported = await import(pathToFileURL(file).href);
    return declared() ?? exported[name] ?? exported.default?.[name] ?? exported.default;
  } catch (failure) {
    // A game loop after the function ends so, when it finds no more input. That is no fault of the function.
    return declared() ?? Promise.reject(failure);
  } finally {
    process.exit = exit;
  }
}

const found = await load();
if (typeof found === "function") {
  process.stdout.write(`\nreturned: ${plain(await found(heaps.map(Number)))}\n`, () => exit(0));
} else {
  console.error(`There is no function ${name} in ${file}.`);
  exit(NO_FUNCTION);
}
