// A C++ solution as Lezer reads it, with its variables and their scopes.

import { cppLanguage } from "@codemirror/lang-cpp";

/** @typedef {import("@lezer/common").SyntaxNode} Node */
/**
 * @typedef {object} Variable
 * @property {string} name
 * @property {string} type As written, with "[" for each level of array or pointer. Empty for an
 *   array of variable length, which no template takes.
 * @property {boolean} isConstant
 * @property {number} from Where it comes into view.
 * @property {Node} scope
 */

const NOT_CODE = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'|(\/\/.*|\/\*[\s\S]*?\*\/)/g;
const DEFINITION = /^[ \t]*#[ \t]*define[ \t]+(\w+)(\(.*?\))?(.*)/gm;
/** The grammar takes comparisons for templates, so one that is captured is shown to it as `^`. */
const ANGLES = /<<|>>|->|[<>]=|operator\s*[<>]|<[\w\s:,*+<>]*(?:\([\w\s,&*]*\))?>|([<>])/g;
/** The loosest first. */
const PRECEDENCE = ["||", "&&", "|", "^", "&", "== !=", "< <= > >=", "<< >>", "+ -", "* / %"];
const WHOLE = /Statement|Declaration|Clause|Definition/;
const INTEGER = /^(unsigned|signed|int|long|short|bool|char|size_t|u?int\d+_t|u?ll|LL|i64| )+$/;
const SCOPE =
  /^(Program|CompoundStatement|For\w+|IfStatement|FunctionDefinition|LambdaExpression|\w*DeclarationList)$/;

/** @param {string} text */
const blank = (text) => text.replace(/./g, " ");

/** @param {Node} node */
export function childrenOf(node) {
  const children = [];
  for (let each = node.firstChild; each; each = each.nextSibling) children.push(each);
  return children;
}

/** @type {(node: Node | null, name: RegExp) => Node | null} The node itself, or one around it. */
export const closest = (node, name) =>
  !node || name.test(node.name) ? node : closest(node.parent, name);

export class CppSource {
  /** @type {Node[]} Those that were understood, outer ones first. */
  nodes = [];
  /** @type {Variable[]} */
  variables = [];
  /** @type {Set<string>} Those that take arguments. */
  macros = new Set();
  /** @type {Map<number, string>} The variable of each use of a macro such as `rep(i, 1, n)`. */
  #loops = new Map();
  /** @type {Map<string, number[]>} The lines of each name. */
  #uses = new Map();
  #lineStarts;

  /** @param {string} text */
  constructor(text) {
    this.code = text.replace(NOT_CODE, (whole, comment) => (comment ? blank(whole) : whole));
    this.#lineStarts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
    const plain = this.#plain();
    /** Of the first thing that is no directive. */
    this.start = plain.search(/\S/);
    cppLanguage.parser.parse(plain).iterate({
      enter: ({ node }) => {
        this.nodes.push(node);
        this.#declare(node);
      },
    });
    const misread = this.nodes.filter((node) => node.type.isError || this.#isMisread(node));
    const unread = new Set(misread.map((node) => closest(node, WHOLE)?.from));
    this.nodes = this.nodes.filter((node) => !unread.has(closest(node, WHOLE)?.from));
  }

  /** @param {Node | null} node Empty unless it has two operands. */
  operatorOf(node) {
    const sign = node?.name === "BinaryExpression" && node.firstChild?.nextSibling;
    return sign ? this.text(sign) : "";
  }

  /** @param {{ from: number, to: number }} node */
  text({ from, to }) {
    return this.code.slice(from, to);
  }

  /** @param {Node | null} node */
  isLoopMacro(node) {
    return node?.name === "IfStatement" && this.#loops.has(node.from);
  }

  /** @param {Node} node The innermost of each name. */
  visibleAt(node) {
    const lambda = closest(node, /LambdaExpression/);
    const seesOut = !lambda || /^\[\s*&\s*[,\]]/.test(this.text(lambda));
    const around = this.variables.filter(
      ({ from, scope }) => from <= node.from && node.to <= scope.to,
    );
    return [...new Map(around.map((each) => [each.name, each])).values()].filter(
      ({ from, scope }) => seesOut || !scope.parent || from > lambda.from,
    );
  }

  /** @param {string} field Gives those that every structure with this one has. */
  fieldsBeside(field) {
    const all = this.variables.filter(({ scope }) => scope.name === "FieldDeclarationList");
    const [first = [], ...others] = all
      .filter(({ name }) => name === field)
      .map((own) => all.filter(({ scope }) => scope.from === own.scope.from));
    return first.filter(({ name }) =>
      others.every((fields) => fields.some((each) => each.name === name)),
    );
  }

  /** @type {(name: string, node: Node) => number} From a node to the nearest use of a name. */
  linesToUse(name, node) {
    const line = this.lineAt(node.from);
    return Math.min(...(this.#uses.get(name) ?? []).map((other) => Math.abs(other - line)));
  }

  /** @type {(node: Node) => boolean} Whether only its truth counts. */
  isCondition({ parent }) {
    if (parent?.name === "ParenthesizedExpression") return this.isCondition(parent);
    const owner = parent?.name === "ConditionClause" ? parent.parent : null;
    const isTest = /^(If|While)/.test(owner?.name ?? "") && !this.isLoopMacro(owner);
    return isTest || /&&|\|\|/.test(this.operatorOf(parent));
  }

  /** @param {number} at */
  lineAt(at) {
    return this.#lineStarts.findLastIndex((start) => start <= at) + 1;
  }

  /** @param {Node} node Whether it is a name where that is declared. */
  isDeclared(node) {
    const [around, next] = [node.parent?.name ?? "", node.nextSibling?.name];
    if (around === "InitDeclarator") return !node.prevSibling;
    if (around === "ForRangeLoop") return node.name === "Identifier" && next !== ")";
    return /Declara(tor|tion)$/.test(around);
  }

  /** @type {(node: Node) => string | undefined} As far as declarations tell. */
  typeOf(node) {
    const [first, last] = [node.firstChild ?? node, node.lastChild ?? node];
    switch (node.name) {
      case "Number":
        return /^\d+$/.test(this.text(node)) ? "int" : undefined;
      case "Identifier":
        return this.visibleAt(node).find(({ name }) => name === this.text(node))?.type;
      case "FieldExpression":
        return this.fieldsBeside(this.text(last)).find(({ name }) => name === this.text(last))
          ?.type;
      case "SubscriptExpression":
        return /^(.*)\[$|^vector<(.*)>$/
          .exec(this.typeOf(first) ?? "")
          ?.slice(1)
          .join("");
      case "ParenthesizedExpression":
        return this.typeOf(first.nextSibling ?? first);
      case "BinaryExpression":
        return this.isInteger(first) && this.isInteger(last) ? "int" : undefined;
    }
    return undefined;
  }

  /** @param {Node} node */
  isInteger(node) {
    return INTEGER.test(this.typeOf(node) ?? "");
  }

  /** What the grammar can read, with every character in its place. A loop macro becomes an `if`. */
  #plain() {
    let plain = this.code
      .replace(ANGLES, (whole, single) => (single ? "^" : whole))
      .replace(/^[ \t]*#(.*\\\n)*.*/gm, blank);
    for (const [, name, parameters, body] of this.code.matchAll(DEFINITION)) {
      if (parameters && /^\s*for\b/.test(body)) {
        const use = new RegExp(`\\b${name}\\s*\\(\\s*(\\w+)\\s*,`, "g");
        plain = plain.replace(use, (whole, variable, at) => {
          this.#loops.set(at, variable);
          return `if(${blank(whole.slice(3))}`;
        });
      } else if (parameters) this.macros.add(name);
      else if (/^(\s|inline|register|static)*$/.test(body)) {
        plain = plain.replace(new RegExp(`\\b${name}\\b`, "g"), blank);
      }
    }
    return plain;
  }

  /** @param {Node} node Brackets around it would then change what the program means. */
  #isMisread(node) {
    /** @param {Node} each */
    const tightness = (each) => {
      if (/^(Conditional|Assignment|Comma)Expression/.test(each.name)) return -1;
      const at = PRECEDENCE.findIndex((level) => level.split(" ").includes(this.operatorOf(each)));
      return at < 0 ? PRECEDENCE.length : at;
    };
    if (!/^(Binary|Unary|Cast|Pointer|Update|Field)Expression/.test(node.name)) return false;
    return childrenOf(node).some((child) => tightness(child) < tightness(node));
  }

  /** @param {Node} node */
  #declare(node) {
    const counter = this.isLoopMacro(node) && this.#loops.get(node.from);
    if (counter) {
      const from = node.getChild("ConditionClause")?.to ?? node.to;
      this.variables.push({ name: counter, type: "int", isConstant: false, from, scope: node });
    }
    if (!/^(Field)?Identifier$/.test(node.name)) return;
    this.#uses.set(this.text(node), [
      ...(this.#uses.get(this.text(node)) ?? []),
      this.lineAt(node.from),
    ]);
    if (!this.isDeclared(node)) return;
    let [declarator, levels] = [node, ""];
    while (declarator.parent?.name.endsWith("Declarator")) {
      const { name, parent } = declarator.parent;
      if (name === "ArrayDeclarator" && declarator.prevSibling) return; // its size
      // `vector<int> v(n)` reads as a function too.
      if (/Function/.test(name) && parent?.parent?.name !== "CompoundStatement") return;
      if (/Array|Pointer/.test(name)) levels += "[";
      declarator = declarator.parent;
    }
    const declaration = declarator.parent;
    const type =
      declaration && childrenOf(declaration).find(({ name }) => /Type|auto|Specifier/.test(name));
    const scope = closest(declaration, SCOPE);
    const isPrototype =
      closest(node, /^ParameterList$/) && !/Function|Lambda/.test(scope?.name ?? "");
    if (!declaration || !type || !scope || isPrototype) return;
    const sizes = this.text(declarator)
      .split(/[={]/)[0]
      .slice(node.to - declarator.from)
      .split(/\W+/);
    const isVariableLength =
      levels && this.visibleAt(node).some((each) => !each.isConstant && sizes.includes(each.name));
    this.variables.push({
      name: this.text(node),
      type: isVariableLength ? "" : (type.name === "auto" ? "auto" : this.text(type)) + levels,
      isConstant: Boolean(declaration.getChild("const") ?? declaration.getChild("constexpr")),
      from: (declaration.name === "ForRangeLoop" ? declaration.getChild(")") : declarator)?.to ?? 0,
      scope,
    });
  }
}
