// Writes a C++ solution with a switch at each site, so that one compilation serves all changes.

import { problemsIn } from "../attempts.js";
import { CppSource } from "./cpp-source.js";
import { sitesOf } from "./kinds.js";
import switches from "./switches.h";

/** @import { Edit, Respelling, Site } from "./kinds.js" */

const ADDED_LINES = switches.split("\n").length + 1;
const MOST_COMPILATIONS = 3;
/** See `_fb_compare` in switches.h. */
const OPERATOR_DIGITS = ["", "<", "==", "<=", ">", "!=", ">="];

/**
 * Types are only guessed, so a switch may not compile. Those on its line are then left out.
 * @template {{ binary: unknown, log: string }} Compiled
 * @param {string} text
 * @param {Respelling | null} respelling
 * @param {(source: string) => Promise<Compiled>} compile
 */
export async function compileSwitched(text, respelling, compile) {
  const source = new CppSource(text);
  let sites = sitesOf(source, respelling);
  for (let attempt = 1; ; attempt++) {
    const compiled = await compile(switched(source, sites));
    const lines = problemsIn(compiled.log.replaceAll(": note: in instantiation", ": error: ")).map(
      ({ line }) => line - ADDED_LINES,
    );
    const sound = sites.filter(({ node }) => !lines.includes(source.lineAt(node.from)));
    if (!compiled.binary && sound.length < sites.length && attempt < MOST_COMPILATIONS) {
      sites = sound;
      continue;
    }
    const changes = sites
      .flatMap(({ edits }) => edits)
      .map((edit) => {
        const to = `${text}\n`.indexOf("\n", edit.to);
        const after = edited(text, { from: text.lastIndexOf("\n", edit.from - 1) + 1, to }, edit);
        return { kind: edit.kind, line: source.lineAt(edit.from), after };
      });
    return { ...compiled, changes, sizes: sites.map(({ edits }) => edits.length) };
  }
}

/** @type {(text: string, place: { from: number, to: number }, edit: Edit) => string} */
const edited = (text, { from, to }, edit) =>
  text.slice(from, edit.from) + edit.text + text.slice(edit.to, to);

/** @type {(source: CppSource, sites: Site[]) => string} Every line moves by ADDED_LINES. */
function switched(source, sites) {
  const { code, start } = source;
  /** @type {string[]} What goes before the character at each place. */
  const inserted = [];
  let count = 0;
  for (const site of sites) {
    const { from, to } = site.node;
    const opening = switchAt(source, site, count).replaceAll("\n", " ");
    inserted[from] = (inserted[from] ?? "") + opening;
    if (site.form !== "statement") inserted[to] = `))${inserted[to] ?? ""}`;
    count += site.edits.length;
  }
  // After the headers, so that those stay precompiled.
  const head = code.slice(0, start);
  const body = code
    .slice(start)
    .replace(/[\s\S]/g, (letter, at) => (inserted[start + at] ?? "") + letter);
  const prelude = `\n#define _FB_CHANGES ${count}\n${switches}`;
  return `${head}${prelude}${body}\n#pragma clang attribute pop\n`;
}

/** @type {(source: CppSource, site: Site, first: number) => string} It ends where the node begins. */
function switchAt(source, { form, node, edits }, first) {
  const versions = edits.map((edit) => edited(source.code, node, edit));
  /** @param {string} visit */
  const isOn = (visit) => `_fb_on[${first}] && _fb_${visit}(${first}, ${edits.length})`;
  if (form === "statement") {
    const cases = versions.map((text, at) => `if (_fb_chosen == ${first + at}) {${text}}`);
    return `if (${isOn("reach")}) {${cases.join(" ")}} else `;
  }
  if (form === "variable") {
    const chain = versions.reduce(
      (own, other, at) => `_fb_variable(${first + at}, ${own}, ${other})`,
      source.text(node),
    );
    return `(${isOn("look")} ? ${chain} : (`;
  }
  if (form === "comparison") {
    const [{ from, to }] = edits;
    const operators = [source.text({ from, to }), ...edits.map(({ text }) => text)];
    const digits = operators.map((each) => OPERATOR_DIGITS.indexOf(each)).join("");
    const operands = `${source.text({ from: node.from, to: from })}, ${source.text({ from: to, to: node.to })}`;
    return `(${isOn("look")} ? _fb_compare(${first}, "${digits}", ${operands}) : (`;
  }
  const cases = versions.map((text, at) =>
    at < versions.length - 1 ? `_fb_chosen == ${first + at} ? (${text}) : ` : `(${text})`,
  );
  const cast = node.name === "String" ? "(char *)" : source.isCondition(node) ? "(bool)" : "";
  return `(${isOn("reach")} ? ${cast}(${cases.join("")}) : ${cast}(`;
}
