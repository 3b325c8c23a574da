import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FluentResource } from "@fluent/bundle";
import { expect, test } from "vitest";
import { readCatalogue, translations } from "./plugin";

interface Needs {
  names: string[];
  references: string[];
}

/** What each message and term needs, its references' needs included. */
function parse(source: string): Map<string, Needs> {
  const entries = new FluentResource(source).body;
  // The parser skips in silence what it cannot read.
  const written = source.match(/^[^\s}][^=\n]*/gm)?.map((id) => id.trim());
  expect(entries.map(({ id }) => id)).toEqual([...new Set(written)]);
  function needsOf(id: string): Needs {
    const entry = entries.find((other) => other.id === id);
    if (!entry) throw new Error(`There is no message ${id}.`);
    const json = JSON.stringify(entry);
    const named = (type: string) =>
      Array.from(json.matchAll(new RegExp(`"type":"${type}","name":"(.*?)"`, "g")), ([, name = ""]) => name);
    const names = [...named("var"), ...named("mesg").flatMap((other) => needsOf(other).names)];
    const references = [...named("mesg"), ...named("term").map((term) => `-${term}`)];
    return { names: [...new Set(names)].sort(), references };
  }
  return new Map(entries.map(({ id }) => [id, needsOf(id)]));
}

function isReferenced(id: string, messages: Map<string, Needs>): boolean {
  return [...messages.values()].some(({ references }) => references.includes(id));
}

const english = parse(readCatalogue("en"));
const SOURCE = join(import.meta.dirname, "..");
const code = readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
  .filter((name) => /\.tsx?$/.test(name) && !/generated|messages\.ts|\.test\./.test(name))
  .map((name) => readFileSync(join(SOURCE, name), "utf8").replace(/\/\*.*?\*\/|\/\/ [^\n]*/gs, ""))
  .join("\n");

test("the types by which tsc checks each id and argument are current: npm run messages", async () => {
  const line = ([id, { names }]: [string, Needs]) =>
    `  "${id}": ${names.map((name) => `"${name}"`).join(" | ") || "never"};\n`;
  const header = "// Written by `npm run messages`: each message with its arguments. Do not edit.\n";
  const text = `${header}export interface Messages {\n${[...english].map(line).join("")}}\n`;
  await expect(text).toMatchFileSnapshot("messages.ts");
});

test("every message is used", () => {
  const templates = Array.from(code.matchAll(/`([a-z][\w-]*-)\$\{.*?\}([\w-]*)`/g));
  const isUsed = (id: string) =>
    code.includes(`"${id}"`) ||
    templates.some(([, start = "", end = ""]) => id.startsWith(start) && id.endsWith(end)) ||
    isReferenced(id, english);
  expect([...english.keys()].filter((id) => !isUsed(id))).toEqual([]);
});

test("no sentence is left in the code", () => {
  const shown = code.replace(/new \w*Error\(`.*`\)/g, "");
  expect(shown.match(/["`>]\s*[A-Z][a-z']*( [a-z']+)+[ .?!…"`<]/g) ?? []).toEqual([]);
});

test.each(translations())(
  "%s has every message, no other, and no argument that English lacks",
  (language) => {
    const messages = parse(readCatalogue(language));
    const faults = [...english.keys()].filter((id) => !messages.has(id)).map((id) => `${id} is missing`);
    for (const [id, { names }] of messages) {
      const given = english.get(id)?.names;
      if (!given && !isReferenced(id, messages)) faults.push(`${id} is not used`);
      for (const name of names) if (given && !given.includes(name)) faults.push(`${id} has no $${name}`);
    }
    expect(faults).toEqual([]);
  },
);
