// Writes a C++ solution with a switch at each site, so that one compilation serves all changes.

import { problemsIn } from "../attempts.js";
import { CppSource } from "./cpp-source.js";
import { sitesOf } from "./kinds.js";
import switches from "./switches.h";

/** @import { Edit, Respelling, Site } from "./kinds.js" */
/**
 * How one change is made. See switches.h.
 * @typedef {object} Switch
 * @property {number} site
 * @property {number} setting Makes the change.
 * @property {number} watching The setting that only finds out whether it would alter a value.
 * @property {number} altering The bits that say so, of what was seen.
 */

// Words in comments choose headers too (see headers.js), and other headers would be compiled anew.
const PRELUDE = switches.replace(/\/\/.*/g, "");
const ADDED_LINES = PRELUDE.split("\n").length + 2;
const AT_EXIT = /~\s*\w+\s*\(|fstream|_ptr\b/;
const MOST_COMPILATIONS = 3;
const VISITS = 200;
/** @param {string} operator See `_fb_compare` in switches.h. */
const bitsOf = (operator) => ["", "<", "==", "<=", ">", "!=", ">="].indexOf(operator);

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
    const compiled = await compile(switched(text, source, sites));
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
    return {
      ...compiled,
      changes,
      switches: sites.flatMap((site, at) => switchesOf(source, site, at)),
    };
  }
}

/** @type {(text: string, place: { from: number, to: number }, edit: Edit) => string} */
const edited = (text, { from, to }, edit) =>
  text.slice(from, edit.from) + edit.text + text.slice(edit.to, to);

/** @type {(text: string, source: CppSource, sites: Site[]) => string} Adds ADDED_LINES. */
function switched(text, source, sites) {
  const [letters, { start }] = [text.split(""), source];
  // Inner sites first, so that the outer ones go around them.
  for (const [number, site] of [...sites.entries()].reverse()) {
    const [opening, closing] = switchAt(source, site, number).map((each) =>
      each.replaceAll("\n", " "),
    );
    const [{ from, to }, [sign]] = [site.node, site.edits];
    if (site.form === "comparison") letters.fill("", sign.from, sign.to)[sign.from] = ",";
    letters[from] = opening + letters[from];
    letters[to - 1] += closing;
  }
  // After the headers, so that those stay precompiled.
  const facts = `_FB_SITES ${sites.length}\n#define _FB_MAY_PRINT_AT_EXIT ${AT_EXIT.test(text)}`;
  letters[start] = `\n#define ${facts}\n${PRELUDE}${letters[start]}`;
  return `${letters.join("")}\n#pragma clang attribute pop\n`;
}

/**
 * What goes before the node, and after it. Compiling is most of the wait, so these are brief.
 * @type {(source: CppSource, site: Site, number: number) => [string, string]}
 */
function switchAt(source, { form, node, edits }, number) {
  const versions = edits.map((edit) => edited(source.code, node, edit));
  const reach = `_FB_REACH(${number})`;
  switch (form) {
    case "sum":
      return [`(${reach} + (`, "))"];
    case "variable":
      return [`_fb_variable(${number}, `, `, ${versions.join(", ")})`];
    case "comparison":
      return [`_fb_compare(${number}, ${bitsOf(source.operatorOf(node))}, `, ")"];
    case "statement": {
      const cases = versions.map(
        (text, at) => text && `if (_FB_SETTING(${number}) == ${at + 1}) {${text}}`,
      );
      return [`if (${reach}) {${cases.join(" ")}} else `, ""];
    }
    case "value": {
      const cast = node.name === "String" ? "(char *)" : source.isCondition(node) ? "(bool)" : "";
      const choice = versions
        .map((text) => `${cast}(${text})`)
        .reduceRight(
          (later, text, at) => `_FB_SETTING(${number}) == ${at + 1} ? ${text} : ${later}`,
        );
      return [`(${reach} ? ${choice} : ${cast}(`, "))"];
    }
  }
}

/** @type {(source: CppSource, site: Site, number: number) => Switch[]} */
function switchesOf(source, { form, node, edits }, site) {
  return edits.map(({ text, added = 0 }, at) => {
    if (form === "variable") return { site, setting: at + 1, watching: -VISITS, altering: 2 << at };
    if (form !== "comparison") return { site, setting: added || at + 1, watching: 0, altering: 1 };
    const flipped = bitsOf(source.operatorOf(node)) ^ bitsOf(text);
    return { site, setting: flipped, watching: 0, altering: flipped };
  });
}
