/**
 * Writes the sentences of scripts and of markup into a folder as bare calls, for xgettext. That reads no HTML, and loses its place
 * in a template string. js/kit/markup.js translates the same parts of the markup.
 */
import { appendFileSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "parse5";
import ts from "typescript";

const [folder, ...files] = process.argv.slice(2);
const calls = [];

function addText(text = "") {
  const sentence = text.trim().replace(/\s+/g, " ");
  if (/\p{L}/u.test(sentence)) calls.push(`say(${JSON.stringify(sentence)});`);
}

function walkMarkup(node, inTemplate) {
  const attributes = Object.fromEntries((node.attrs ?? []).map(({ name, value }) => [name, value]));
  if (attributes.translate === "no") return;
  if (node.content) addText(attributes.title);
  if (inTemplate) [node.value, attributes["aria-label"], attributes.placeholder].forEach((text) => addText(text));
  for (const child of (node.content ?? node).childNodes ?? []) walkMarkup(child, inTemplate || Boolean(node.content));
}

function walkScript(node) {
  if (ts.isCallExpression(node) && ["say", "counted"].includes(node.expression.text)) {
    const given = node.arguments.map((each) => (ts.isStringLiteral(each) ? JSON.stringify(each.text) : "value"));
    calls.push(`${node.expression.text}(${given.join(", ")});`);
  }
  ts.forEachChild(node, walkScript);
}

for (const file of files) {
  const source = readFileSync(file, "utf8");
  if (file.endsWith(".html")) walkMarkup(parse(source), false);
  else walkScript(ts.createSourceFile(file, source, ts.ScriptTarget.Latest));
  appendFileSync(join(folder, basename(file)), calls.splice(0).join("\n"));
}
