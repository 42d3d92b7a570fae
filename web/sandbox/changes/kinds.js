// The small changes that can be made to a C++ solution. python/kinds.py has those for Python.
// Each must mean the same in the text as in the brackets that switching.js puts around its node.

import { childrenOf, closest } from "./cpp-source.js";

/** @import { CppSource, Node, Variable } from "./cpp-source.js" */
/** @typedef {{ kind: string, from: number, to: number, text: string, added?: number }} Edit */
/** @typedef {{ form: keyof typeof FORMS, node: Node, edits: Edit[] }} Site */
/** @typedef {[before: string, wrong: string, right: string, after: string]} Respelling */
/** @typedef {(source: CppSource, node: Node) => Generator<Edit>} Kind */

const NEAR_LINES = 12;
const MOST_OTHER_NAMES = 4;
/** @param {string} text Each entry has a word, and then those that may be meant by it. */
const table = (text) =>
  new Map(text.split(/,\s+/).map((entry) => [entry.split(" ")[0], entry.split(" ").slice(1)]));
const COMPARISONS = table("< <= >, <= < >=, > >= <, >= > <=, == != <= >=, != == < >");
const OTHERS = table(`+ -, - +, && ||, || &&, == !=, != ==, += -= =, -= +=, |= =, ++ --, -- ++,
  true false, false true, min max, max min, break continue, continue break,
  first second, second first, fi se, se fi`);
/** What the compiler must know, or never evaluates. */
const FIXED =
  /^(Template\w+List|ParameterList|ArrayDeclarator|Sizeof|Decltype|Enum|StaticAssert|LambdaCapture|Bitfield|Scoped|Using|Attribute)/;
const LAMBDA = /\]\s*[({]/;

/** The ways in which switching.js chooses between changes, the outermost first. */
const FORMS = {
  statement: [statements, updates],
  value: [operators, conditions, exchanges],
  sum: [numbers, offsets],
  comparison: [comparisons],
  variable: [variables],
};

/** @type {(kind: string, place: { from: number, to: number }, text: string) => Edit} */
const edit = (kind, { from, to }, text) => ({ kind, from, to, text });

/** @type {(source: CppSource, word: Node, others?: typeof OTHERS) => Edit[]} */
const inPlaceOf = (source, word, others = OTHERS) =>
  (others.get(source.text(word)) ?? []).map((text) => edit("operator", word, text));

/**
 * Outer nodes come first. With a respelling, no other change is made.
 * @type {(source: CppSource, respelling: Respelling | null) => Site[]}
 */
export function sitesOf(source, respelling) {
  const forms = respelling ? { value: [respelt(respelling)] } : FORMS;
  return source.nodes
    .filter((node) => isChangeable(source, node))
    .flatMap((node) =>
      Object.entries(forms).flatMap(([form, kinds]) => {
        const all = kinds.flatMap((kind) => [...kind(source, node)]);
        const edits = all.filter((each) => !source.text(each).includes("\n"));
        return edits.length ? /** @type {Site} */ ({ form, node, edits }) : [];
      }),
    );
}

/** @type {(source: CppSource, node: Node) => boolean} */
function isChangeable(source, node) {
  if (!/Expression$|Statement$|^(Identifier|Number|True|False|String)$/.test(node.name))
    return false;
  if (source.isDeclared(node) || closest(node, FIXED) || LAMBDA.test(source.text(node)))
    return false;
  for (let inner = node, outer = node.parent; outer; inner = outer, outer = outer.parent) {
    const isLabel = outer.name === "CaseStatement" && !/Statement|Declaration/.test(inner.name);
    // A constant that is made of constants may be the size of an array.
    const isFolded =
      outer.name === "InitDeclarator" &&
      outer.parent?.getChild("const") &&
      inner.name !== "InitializerList" &&
      !source
        .visibleAt(inner)
        .some((each) => !each.isConstant && mentions(source.text(inner), each));
    // A macro may use its argument without the brackets that a switch would add.
    const isInMacro =
      outer.name === "CallExpression" && source.macros.has(source.text(outer.firstChild ?? outer));
    const isLoose = isInMacro && !/^(Identifier|Number|String|Field|Subscript)/.test(node.name);
    if (isLabel || isFolded || isLoose || outer.getChild("constexpr")) return false;
  }
  return true;
}

/** @type {(text: string, variable: Variable) => boolean} */
const mentions = (text, { name }) => text.includes(name) && text.split(/\W+/).includes(name);

/** @type {Kind} */
function* statements(source, node) {
  const [first, value] = childrenOf(node);
  if (!/^(Expression|Break|Continue|Return)Statement$/.test(node.name) || !first || value) return;
  yield edit("removal", node, node.parent?.name === "CompoundStatement" ? "" : "{}");
  if (/break|continue/.test(first.name) && !closest(node, /Switch/))
    yield* inPlaceOf(source, first);
  for (let rest = first; rest.name === "CommaExpression"; ) {
    const [part, , next] = childrenOf(rest);
    yield edit("removal", { from: part.from, to: next.from }, "");
    if (next.name !== rest.name) yield edit("removal", { from: part.to, to: next.to }, "");
    rest = next;
  }
}

/** @type {Kind} */
function* updates(source, node) {
  const update = node.name === "ExpressionStatement" ? node.firstChild : null;
  const sign = update?.getChild("UpdateOp");
  const target = sign && (sign.prevSibling ?? sign.nextSibling);
  if (target && source.isInteger(target)) yield* inPlaceOf(source, sign);
}

/** @type {Kind} */
function* numbers(source, node) {
  const [text, around] = [source.text(node), node.parent?.name];
  if (!/^-?(0|[1-9]\d{0,8})$/.test(text) || around === "UnaryExpression") return;
  const value = Number(text);
  // Next to an operator, `- -1` would lose its space, and `operators` drops a `+ 1` whole.
  const least = /^[+-]$/.test(source.operatorOf(node.parent)) ? 1 : -Infinity;
  for (const other of new Set([
    value + 1,
    value - 1,
    around === "InitializerList" ? -value : value,
  ])) {
    if (other !== value && other >= least)
      yield { ...edit("number", node, `${other}`), added: other - value };
  }
}

/** @type {Kind} Only where ` + 1` needs no brackets. */
function* offsets(source, node) {
  const parent = node.parent ?? node;
  const isBound = source.isLoopMacro(closest(parent, /^(?!Comma|ConditionClause)/));
  const takesSum =
    /^(Subscript|Assignment|Return)/.test(parent.name) ||
    (parent.name === "InitDeclarator" && parent.firstChild?.name === "Identifier") ||
    COMPARISONS.has(source.operatorOf(parent));
  const isTerm =
    /^[-+*/]?$/.test(source.operatorOf(node)) && (node.lastChild ?? node).name !== "Number";
  const isCount = source.isInteger(node) && !/bool|char/.test(source.typeOf(node) ?? "");
  if (isTerm && isCount && (isBound || (takesSum && node.prevSibling))) {
    yield { ...edit("offset", node, `${source.text(node)} + 1`), added: 1 };
    yield { ...edit("offset", node, `${source.text(node)} - 1`), added: -1 };
  }
}

/** @type {Kind} */
function* operators(source, node) {
  const [[left, sign, right], operator] = [childrenOf(node), source.operatorOf(node)];
  if (/True|False/.test(node.name)) yield* inPlaceOf(source, node);
  if (/^(min|max)\(/.test(source.text(node)) && node.name === "CallExpression")
    yield* inPlaceOf(source, left);
  if (/^[!=]=$/.test(operator) && ![left, right].some((each) => source.isInteger(each))) {
    yield* inPlaceOf(source, sign);
  }
  if (/^[+-]$/.test(operator) && source.isInteger(node)) {
    yield* [
      ...inPlaceOf(source, sign),
      edit(right.name === "Number" ? "operator" : "removal", { from: left.to, to: node.to }, ""),
    ];
  }
}

/** @type {Kind} */
function* conditions(source, node) {
  const [first, sign, right] = childrenOf(node);
  /** @param {Node | null} each */
  const isLogic = (each) => /&&|\|\|/.test(source.operatorOf(each));
  if (isLogic(node)) {
    if (![node.parent, first, right].some(isLogic)) yield* inPlaceOf(source, sign);
    yield edit("removal", { from: first.to, to: node.to }, "");
    yield edit("removal", { from: node.from, to: right.from }, "");
  }
  if (node.name === "UnaryExpression" && source.text(first) === "!") {
    yield edit("operator", first, "");
  }
  const choice = node.parent?.name === "ConditionClause" ? node.parent.parent : null;
  if (choice?.name === "IfStatement" && !source.isLoopMacro(choice)) {
    if (/^(Identifier|Subscript|Call|Field)/.test(node.name))
      yield edit("operator", node, `!${source.text(node)}`);
    for (const value of ["true", "false"]) yield edit("branch", node, value);
  }
}

/** @type {Kind} The first two arguments or indices, in each other's place. */
function* exchanges(source, node) {
  const [head, list, index] = childrenOf(node);
  const isTable = node.name === "SubscriptExpression" && head.name === node.name;
  const given = node.name === "CallExpression" ? childrenOf(list).filter((_, at) => at % 2) : [];
  const [one, other] = isTable ? [childrenOf(head)[2], index] : given;
  if (!other || !source.isInteger(one) || source.typeOf(one) !== source.typeOf(other)) return;
  const text =
    source.text(other) + source.text({ from: one.to, to: other.from }) + source.text(one);
  yield edit("exchange", { from: one.from, to: other.to }, text);
}

/** @type {Kind} */
function* comparisons(source, node) {
  const [left, sign, right] = childrenOf(node);
  /** @param {Node | null} each */
  const compares = (each) => COMPARISONS.has(source.operatorOf(each));
  if (!compares(node) || [left, right, node.parent].some(compares)) return;
  if (source.isInteger(left) || source.isInteger(right))
    yield* inPlaceOf(source, sign, COMPARISONS);
}

/** @type {Kind} Twins come first, which are spelt alike or declared together. Then the nearest. */
function* variables(source, node) {
  const isField = node.name === "FieldExpression" && !/\+\+|--|[(=]/.test(source.text(node));
  if (node.parent?.name === "CallExpression" || !(isField || node.name === "Identifier")) return;
  const place = node.lastChild ?? node;
  const known = isField ? source.fieldsBeside(source.text(place)) : source.visibleAt(node);
  const own = known.find(({ name }) => name === source.text(place));
  if (!own) return yield* isField ? inPlaceOf(source, place) : [];
  const isOnlyRead = !["", ">>"].includes(source.operatorOf(node.parent));
  const ranked = known.flatMap((other) => {
    const isOfType = other.type === own.type || [other.type, own.type].includes("auto");
    if (
      other === own ||
      !other.type ||
      !own.type ||
      !isOfType ||
      (other.isConstant && !own.isConstant && !isOnlyRead)
    )
      return [];
    const distance = source.linesToUse(other.name, node);
    const differing = [...own.name].filter((letter, at) => letter !== other.name[at]).length;
    const isAlike = own.name.length > 1 && other.name.length === own.name.length && differing === 1;
    const [from, to] = [own.from, other.from].sort((a, b) => a - b);
    const isTwin = isAlike || (distance <= 1 && !source.text({ from, to }).includes(";"));
    const rank = Math.min(distance, NEAR_LINES + 1) - (isTwin ? NEAR_LINES : 0);
    return rank > NEAR_LINES
      ? []
      : { ...edit(isTwin ? "twin" : "variable", place, other.name), rank };
  });
  yield* ranked.sort((one, other) => one.rank - other.rank).slice(0, MOST_OTHER_NAMES);
}

/** @type {(respelling: Respelling) => Kind} Where a literal has two characters around it too. */
const respelt = ([before, wrong, right, after]) =>
  function* (source, node) {
    const text = source.text(node);
    if (node.name !== "String" || /Concatenated|Declarator/.test(node.parent?.name ?? "")) return;
    for (const taken of [1, 2, 0]) {
      const [head, tail] = [before.slice(before.length - taken), after.slice(0, 2 - taken)];
      const mended = text.replaceAll(head + wrong + tail, () => head + right + tail);
      if ((head + tail).length === 2 && mended !== text) yield edit("spelling", node, mended);
    }
  };
