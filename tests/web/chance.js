import assert from "node:assert/strict";

/** Runs a property once for each seed, with a source of whole numbers from `low` to `high`. */
export async function forSeeds(count, property) {
  for (let seed = 1; seed <= count; seed++) {
    let state = Math.imul(seed, 0x9e3779b1);
    const between = (low, high) => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return low + Math.floor((state / 2 ** 32) * (high - low + 1));
    };
    try {
      await property(between);
    } catch (cause) {
      throw new Error(`With seed ${seed}`, { cause });
    }
  }
}

export function assertNear(actual, expected, within = 1e-6) {
  for (const [key, value] of Object.entries(expected)) {
    assert.ok(Math.abs(actual[key] - value) <= within, `${key}: ${actual[key]}, not ${value}`);
  }
}
