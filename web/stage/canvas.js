// Shapes and words on a canvas. Each shape begins a new path, which `fill` and `outline` paint.

/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context */
/** @typedef {[x: number, y: number]} Point In CSS pixels. */

/** @type {(context: Context, from: Point, to: Point) => void} */
export function line(context, from, to) {
  context.beginPath();
  context.moveTo(...from);
  context.lineTo(...to);
}

/** @type {(context: Context, centre: Point, radius: number) => void} */
export function disc(context, centre, radius) {
  context.beginPath();
  context.arc(...centre, radius, 0, 2 * Math.PI);
}

/** @type {(context: Context, centre: Point, width: number, height: number, radius?: number) => void} */
export function roundBox(context, [x, y], width, height, radius = height / 2) {
  context.beginPath();
  context.roundRect(x - width / 2, y - height / 2, width, height, radius);
}

/** @type {(context: Context, colour: string | CanvasGradient) => void} */
export function fill(context, colour) {
  context.fillStyle = colour;
  context.fill();
}

/** @type {(context: Context, colour: string, width: number, dashes?: number[]) => void} */
export function outline(context, colour, width, dashes = []) {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineJoin = context.lineCap = "round";
  context.setLineDash(dashes);
  context.stroke();
}

/**
 * @type {(pen: { context: Context, palette: { font: string } }, pixels: number, weight?: number,
 *   align?: CanvasTextAlign, baseline?: CanvasTextBaseline) => void}
 */
export function setFont(pen, pixels, weight = 600, textAlign = "center", textBaseline = "middle") {
  const font = `${weight} ${Math.round(pixels)}px ${pen.palette.font}`;
  Object.assign(pen.context, { font, textAlign, textBaseline });
}
