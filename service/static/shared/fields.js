// Readers for a position's fields. Each takes a value, or the text of an attribute or a URL, then
// the field's name, the catalogue and the fields before it.
import { Problem } from "./api.js";

const MOST_CARDS = 250;
const MOST_WORDS_IN_A_NAME = 3;

export function refuse(name, detail) {
  throw new Problem("invalid_position", `${name}: ${detail}`);
}

/** Every field of `readers`, with its default where `given` has none. */
export function readFields(readers, given, catalogue, path = "") {
  if (typeof given !== "object" || !given) refuse(path || "position", "must be an object");
  const prefix = path && `${path}.`;
  for (const name in given) {
    if (!Object.hasOwn(readers, name)) refuse(prefix + name, "is not a field");
  }
  const read = {};
  for (const [name, reader] of Object.entries(readers)) {
    read[name] = reader(given[name] ?? undefined, prefix + name, catalogue, read);
  }
  return read;
}

export function whole(low, high, fallback = 0) {
  return (value, name) => {
    if (value === undefined || value === "") return fallback;
    const number = Number(value);
    if (Number.isInteger(number) && number >= low && number <= high) return number;
    return refuse(name, `must be a whole number from ${low} to ${high}`);
  };
}

/** The first choice is the default. */
export function choice(...choices) {
  return (value = choices[0], name) =>
    choices.find((each) => key(each) === key(value)) ??
    refuse(name, `must be ${choices.join(" or ")}`);
}

export function flag(value = false, name) {
  if (["", "true", "1", key(name)].includes(key(value))) return true;
  return ["false", "0"].includes(key(value)) ? false : refuse(name, "must be true or false");
}

export function text(most) {
  return (value = "", name) =>
    String(value).length > most ? refuse(name, `at most ${most} characters`) : String(value);
}

export function json(value, name) {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch (error) {
    return refuse(name, `must be JSON (${error.message})`);
  }
}

export function listOf(readers, most) {
  return (value, name, catalogue) => {
    const list = json(value || [], name);
    if (!Array.isArray(list) || list.length > most)
      refuse(name, `must be a list of at most ${most}`);
    return list.map((each, index) => readFields(readers, each, catalogue, `${name}.${index}`));
  };
}

/**
 * A list of ids, from a list, counts or one string. A name that is not in the catalogue is kept,
 * so that the service can say what is wrong with it and the player can take it out.
 */
export function cards(value = [], name, catalogue) {
  const ids = new Map(
    catalogue?.cards.flatMap((card) =>
      [card.id, card.name, ...(card.aliases ?? [])].map((alias) => [key(alias), card.id]),
    ),
  );
  const given = /^\s*[[{]/.test(value.trim?.() ?? "") ? json(value, name) : value;
  const names = typeof given === "object" ? listed(given, name) : split(String(given), ids);
  if (names.length > MOST_CARDS) refuse(name, `at most ${MOST_CARDS} cards`);
  return names.map((each) => ids.get(key(each)) ?? String(each).slice(0, 40));
}

function listed(given, name) {
  if (Array.isArray(given)) return given;
  return Object.entries(given).flatMap(([card, copies]) =>
    Array(whole(0, MOST_CARDS)(copies, `${name}.${card}`)).fill(card),
  );
}

/** "second chance" is one card, and "1 2" is two. */
function split(line, ids) {
  const isName = (...words) => ids.has(key(words.join("")));
  const isOneCard = (words) => isName(...words) && !words.every((word) => isName(word));
  return line.split(/[,;|\n]/).flatMap((phrase) => {
    const words = phrase.split(/\s+/).filter(Boolean);
    const names = [];
    while (words.length) {
      let length = MOST_WORDS_IN_A_NAME;
      while (length > 1 && !isOneCard(words.slice(0, length))) length -= 1;
      names.push(words.splice(0, length).join(" "));
    }
    return names;
  });
}

function key(name) {
  const plain = String(name).normalize("NFKC").toLowerCase();
  return plain
    .replace(/[×✕]/g, "x")
    .replace(/[−–]/g, "-")
    .replace(/(\d)\s+(?=\d)/g, "$1,")
    .replace(/[\s_]|(?<=[a-z])-/g, "");
}
