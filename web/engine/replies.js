/**
 * The value that the bridge encoded as JSON, with its typed arrays put back in their places.
 * @param {{ json: string, arrays: ArrayBufferView[] }} reply
 */
export function revive({ json, arrays }) {
  if (!arrays.length) return JSON.parse(json);
  return JSON.parse(json, (_key, value) => arrays[value?.$array] ?? value);
}
