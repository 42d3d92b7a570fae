/**
 * On a low stage the controls stand at the sides. Stylesheets know it by `data-low`.
 * @param {import("../base/types.js").Size} size
 */
export const isLow = ({ width, height }) => height < 390 && width >= height;
