// A position as the text of a URL: hand=3,7,%2B4&total=120.

/** @import { Given } from "./types.js" */

/** The fields that differ from `defaults`. @param {Given} position @param {Given} defaults */
export function toQuery(position, defaults = {}) {
  return Object.entries(position)
    .filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(defaults[name]))
    .map(([name, value]) => `${name}=${encodeURIComponent(asText(value)).replaceAll("%2C", ",")}`)
    .join("&");
}

/** @param {unknown} value */
function asText(value) {
  /** @param {unknown} each */
  const isPlain = (each) => typeof each !== "object";
  if (isPlain(value) || (Array.isArray(value) && value.every(isPlain))) return String(value);
  return JSON.stringify(value);
}

/**
 * The texts of these fields. A + stays a +, since it is more likely a card than a space.
 * As in the API, `rules.ties=shared` is short for `rules=ties=shared`.
 * @param {string} query @param {string[]} names
 */
export function fromQuery(query, names) {
  const pairs = new URLSearchParams(query.replace(/^#/, "").replaceAll("+", "%2B"));
  const texts = Object.fromEntries([...pairs].filter(([name]) => names.includes(name)));
  for (const [path, text] of pairs) {
    const [, name, part] = /^(\w+)\.(.+)/.exec(path) ?? [];
    if (names.includes(name)) texts[name] = `${texts[name] ?? ""} ${part}=${text}`;
  }
  return texts;
}
