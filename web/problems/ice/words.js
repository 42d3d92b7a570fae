import { localize, say, text } from "../../base/language.js";
import { solidsOf } from "./draw/solids.js";

/** @import { Cell, Picture } from "./types.js" */

/** @param {number[]} values */
export const formatCell = (values) => `(${values.join(", ")})`;

/** By Part. */
export const PART_NAMES = [
  text("Stray, outside", "屋外多余冰砖"),
  text("Stray, inside", "屋内多余冰砖"),
  text("Wall", "墙壁"),
  text("Corner", "墙角"),
  text("Roof", "屋顶"),
];
const ZONE_NAMES = [
  text("outside the plan", "房屋范围之外"),
  text("inside the house", "屋内"),
  text("planned wall", "墙壁的位置"),
  text("planned corner", "墙角的位置"),
];

/**
 * What a cell is. It lists its whole column, so that hidden blocks can be found.
 * @type {(picture: Picture, cell: Cell) => { place: string, what: string }}
 */
export function describeCell(picture, cell) {
  const [row, column] = cell;
  const solids = solidsOf(picture);
  const square = row * picture.site.size + column;
  const part = solids.partAt(cell);
  const zone = localize(ZONE_NAMES[picture.zones[square]]);
  const facts = [part < 0 ? say(`Empty, ${zone}`, `空位，${zone}`) : localize(PART_NAMES[part])];
  const frost = picture.frost[square];
  if (frost || (part < 0 && cell[2] === 0)) facts.push(say(`frost ${frost}`, `冷冻度 ${frost}`));
  const levels = Array.from({ length: solids.skyline[square] }, (_, height) => height);
  const heights = levels.filter((height) => solids.partAt([row, column, height]) >= 0);
  if (heights.length > (part < 0 ? 0 : 1)) {
    facts.push(say(`blocks at heights ${asRanges(heights)}`, `有冰砖的高度：${asRanges(heights)}`));
  }
  return { place: formatCell(cell), what: facts.join(" · ") };
}

/** 0, 1, 2, 5 becomes "0–2, 5". @param {number[]} rising */
function asRanges(rising) {
  const firsts = rising.filter((value) => !rising.includes(value - 1));
  const lasts = rising.filter((value) => !rising.includes(value + 1));
  return firsts
    .map((first, at) => (first === lasts[at] ? first : `${first}–${lasts[at]}`))
    .join(", ");
}
