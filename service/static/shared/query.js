// A position as the text of a URL: hand=3,7,%2B4&total=120.

/** The fields that differ from `defaults`. */
export function toQuery(position, defaults = {}) {
  return Object.entries(position)
    .filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(defaults[name]))
    .map(([name, value]) => `${name}=${encodeURIComponent(asText(value)).replaceAll("%2C", ",")}`)
    .join("&");
}

function asText(value) {
  const isPlain = (each) => typeof each !== "object";
  if (isPlain(value) || (Array.isArray(value) && value.every(isPlain))) return String(value);
  return JSON.stringify(value);
}

/** The texts of these fields. A + stays a +, since it is more likely a card than a space. */
export function fromQuery(query, names) {
  const pairs = new URLSearchParams(query.replace(/^#/, "").replaceAll("+", "%2B"));
  return Object.fromEntries([...pairs].filter(([name]) => names.includes(name)));
}
