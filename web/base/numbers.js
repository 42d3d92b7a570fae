/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/**
 * How far a camera has come at a share of its glide: it starts fast and lands softly.
 * @param {number} share From 0 to 1.
 */
export const easeOut = (share) => 1 - (1 - share) ** 3;
