import { Button, Callout } from "../../base/controls.jsx";
import { icons } from "../../base/icons.jsx";
import { localize, say } from "../../base/language.js";
import { copyAndTell } from "../../base/transfer.js";
import { Figures } from "./Figure.jsx";
import { Words } from "./Words.jsx";

/** @import * as Python from "../../base/generated/bridge.js" */
/** @import { Reading } from "../../workspace/parts.js" */

/** @param {{ workspace: Reading, block: Python.Section["blocks"][number] }} props */
export function Block({ workspace, block }) {
  if (!("kind" in block)) {
    return (
      <p>
        <Words words={block} />
      </p>
    );
  }
  switch (block.kind) {
    case "tip":
      return (
        <Callout>
          <p>
            <Words words={block.words} />
          </p>
        </Callout>
      );
    case "items":
      return <Items {...block} />;
    case "table":
      return <Table {...block} />;
    case "code":
      return <Code text={block.text} title={localize(block.title)} />;
    case "figures":
      return <Figures workspace={workspace} {...block} />;
  }
}

/** @param {Python.Items} props */
function Items({ items, numbered }) {
  const List = numbered ? "ol" : "ul";
  return (
    <List>
      {items.map((item) => (
        <li key={item.en}>
          <Words words={item} />
        </li>
      ))}
    </List>
  );
}

/** @param {Python.Table} props */
function Table({ head, rows }) {
  /** @type {(Cell: "th" | "td", cells: Python.Table["head"]) => import("preact").VNode[]} */
  const row = (Cell, cells) =>
    cells.map((cell, at) => (
      <Cell key={at}>
        <Words words={cell} />
      </Cell>
    ));
  return (
    <table class="guide-table">
      <thead>
        <tr>{row("th", head)}</tr>
      </thead>
      <tbody>
        {rows.map((cells, at) => (
          <tr key={at}>{row("td", cells)}</tr>
        ))}
      </tbody>
    </table>
  );
}

/**
 * @param {{ text: string, title?: string, class?: string,
 *   coloured?: import("preact").ComponentChild[] }} props `coloured` has the same text, by line.
 */
export function Code({ text, title, coloured, class: className = "" }) {
  const lines = text.trimEnd().split("\n");
  return (
    <div class={`guide-code ${className}`}>
      {title && <p class="guide-code-title">{title}</p>}
      <pre>
        {lines.map((line, at) => (
          <span key={at} style={{ "--indent": `${line.search(/\S|$/)}ch` }}>
            {coloured?.[at] ?? line}
            {"\n"}
          </span>
        ))}
      </pre>
      <Button icon={icons.copy} label={say("Copy", "复制")} onClick={() => copyAndTell(text)} />
    </div>
  );
}
