/** Prints the sentences of a page's markup as calls of say(), for xgettext. js/kit/markup.js translates the same. */
import { readFileSync } from "node:fs";
import { parse } from "parse5";

function print(text) {
  const sentence = text.trim().replace(/\s+/g, " ");
  if (/\p{L}/u.test(sentence)) console.log(`say(${JSON.stringify(sentence)});`);
}

function walk(node, inTemplate) {
  const attributes = Object.fromEntries((node.attrs ?? []).map(({ name, value }) => [name, value]));
  if (attributes.translate === "no") return;
  if (node.content) print(attributes.title ?? "");
  if (inTemplate) [node.value, attributes["aria-label"], attributes.placeholder].forEach((text) => print(text ?? ""));
  for (const child of (node.content ?? node).childNodes ?? []) walk(child, inTemplate || Boolean(node.content));
}

walk(parse(readFileSync(process.argv[2], "utf8")), false);
