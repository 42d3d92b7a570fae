// The address that shared links start with, and who could open them.

import { preference } from "../../base/preferences.js";

/** Where this site is published, for when it is being used from a file or from localhost. */
export const publicAddress = preference("public-address");

/**
 * An address as people type it, made into the start of a link. Null if it is none.
 * @param {string} typed
 */
export function parseAddress(typed) {
  const trimmed = typed.normalize("NFKC").trim();
  const hasScheme = trimmed.includes("://");
  try {
    const address = new URL(hasScheme ? trimmed : `http://${trimmed}`);
    address.hash = "";
    if (!/^https?:$/.test(address.protocol) || /[\s@]/.test(trimmed)) return null;
    return hasScheme ? address : withLikelyScheme(address, trimmed);
  } catch {
    return null;
  }
}

/**
 * A classroom's server has no certificate, and a public site has. A bare word is neither.
 * @param {URL} address
 * @param {string} typed
 */
function withLikelyScheme(address, typed) {
  const { hostname, port } = address;
  // A browser reads "7" as 0.0.0.7.
  if (/^[\d.]+$|^\[/.test(hostname)) return typed.startsWith(hostname) ? address : null;
  if (!/\.[a-z][^.]+$|^localhost$/.test(hostname) && !port) return null;
  if (reachOf(address) === "everyone" && ["", "443"].includes(port)) address.protocol = "https:";
  return address;
}

export function baseAddress() {
  return parseAddress(publicAddress.get() ?? "") ?? new URL(location.href.replace(/#.*/, ""));
}

/**
 * @param {URL} address
 * @returns {"this computer" | "this network" | "everyone"}
 */
export function reachOf({ protocol, hostname }) {
  if (
    protocol === "file:" ||
    /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.*\.)?localhost)$/.test(hostname)
  ) {
    return "this computer";
  }
  const local =
    /^((10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+|[^.:]+|.*\.local|\[f[cde].*)$/;
  return local.test(hostname) ? "this network" : "everyone";
}
