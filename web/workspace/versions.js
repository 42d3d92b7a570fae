/**
 * A short fingerprint of a text. It is stored with kept tests and with answers, so it must never
 * change. It is FNV-1a, since the browser's own digests are asynchronous and need https.
 * @param {string} text
 */
export function versionOf(text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}-${hash >>> 0}`;
}
