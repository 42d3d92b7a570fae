import { Segmented } from "../../../base/controls.jsx";
import { say } from "../../../base/language.js";
import { nameOf } from "./cursor.js";
import "./array-grid.css";

/** @import { Grid, GridCell, Shown } from "../../../base/generated/bridge.js" */
/** @import { RunInView } from "./run-in-view.js" */

const IN_A_ROW = 10;
const AXES = [0, 1, 2];

/** @type {(axis: number | null, index: number | string) => string} */
const layerName = (axis, index) => AXES.map((each) => `[${each === axis ? index : "·"}]`).join("");

/**
 * An array of numbers. With three indices, a table for each layer that holds anything.
 * @param {{ shown: Shown, grid: Grid, run: RunInView }} props
 */
export function ArrayGrid({ shown: { key, address, sides }, grid, run: { cursor, inspection } }) {
  const isLine = sides.length === 1;
  /** @param {GridCell} cell */
  const Cell = ({ at, text, isChanged }, /** @type {number} */ order) => {
    const own = { ...address, parts: [...address.parts, ...at.map((index) => `[${index}]`)] };
    return (
      <td key={String(at)}>
        <button
          type="button"
          tabIndex={order ? -1 : 0}
          title={`${nameOf(own)} = ${text}`}
          data-zero={text === "0" || undefined}
          data-changed={isChanged || undefined}
          onClick={() => cursor.toLastWrite(own)}
        >
          {text}
        </button>
      </td>
    );
  };
  return (
    <div class="array">
      {grid.axis !== null && (
        <Segmented
          label={say("The index to make layers of", "按哪一维分层")}
          options={AXES.map((axis) => ({ value: String(axis), label: layerName(axis, "k") }))}
          value={String(grid.axis)}
          onChange={(axis) => {
            inspection.opened.value = { ...inspection.opened.peek(), [key]: Number(axis) };
          }}
        />
      )}
      <div class="array-sheets">
        {grid.sheets.map(({ layer, rows: given }) => {
          const rows = isLine ? folded(given[0]) : given;
          return (
            <table key={layer} onKeyDown={moveFocus}>
              {layer !== null && <caption>{layerName(grid.axis, layer)}</caption>}
              <tbody>
                <tr>
                  <td />
                  {rows[0].map((_, column) => (
                    <th key={column} scope="col">
                      {column}
                    </th>
                  ))}
                </tr>
                {rows.map((cells, row) => (
                  <tr key={row}>
                    {isLine && rows.length === 1 ? (
                      <td />
                    ) : (
                      <th scope="row">{isLine ? row * IN_A_ROW : row}</th>
                    )}
                    {cells.map((cell, column) => Cell(cell, row + column))}
                  </tr>
                ))}
              </tbody>
            </table>
          );
        })}
      </div>
      {grid.isCropped && (
        <small>
          {grid.isCutShort
            ? say("Only the first part is shown.", "只显示了开头的一部分。")
            : say("The rest is 0 or empty.", "其余都是 0 或空。")}
        </small>
      )}
    </div>
  );
}

/** @param {GridCell[]} cells */
const folded = (cells) =>
  Array.from({ length: Math.ceil(cells.length / IN_A_ROW) }, (_, row) =>
    cells.slice(row * IN_A_ROW, (row + 1) * IN_A_ROW),
  );

/** @type {Record<string, number[] | undefined>} */
const WAYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** A table is one stop for Tab, and the arrows move inside it. @param {KeyboardEvent} event */
function moveFocus(event) {
  const [way, cell] = [WAYS[event.key], /** @type {Element} */ (event.target).closest("td")];
  const [row, table] = [cell?.closest("tr"), cell?.closest("table")];
  if (!way || !cell || !row) return;
  event.preventDefault();
  table?.rows[row.rowIndex + way[0]]?.cells[cell.cellIndex + way[1]]
    ?.querySelector("button")
    ?.focus();
}
