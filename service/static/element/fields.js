// Readers for a position's fields.
/** @import { Catalogue, Given, Reader, Reading } from "./types.js" */
import { Problem } from "../shared/api.js";

const MOST_CARDS = 250;
const LONGEST_WORD = 40;

/** @param {string} name @param {string} detail @returns {never} */
export function refuse(name, detail) {
  throw new Problem("invalid_position", `${name}: ${detail}`);
}

/**
 * Every field of `readers`, with its default, if it has one, where `given` has none.
 * @param {Record<string, Reader>} readers @param {Given} given @param {Reading<any>} reading
 * @returns {any}
 */
export function readFields(readers, given, reading, path = "") {
  if (typeof given !== "object" || !given) refuse(path || "position", "must be an object");
  const prefix = path && `${path}.`;
  for (const name in given) {
    if (!Object.hasOwn(readers, name)) refuse(prefix + name, "is not a field");
  }
  /** @type {Given} */
  const read = {};
  for (const [name, reader] of Object.entries(readers)) {
    const value = reader(given[name] ?? undefined, prefix + name, reading, read);
    if (value !== undefined) read[name] = value;
  }
  return read;
}

/** @param {number} low @param {number} high @returns {(value: unknown, name: string) => number} */
export function whole(low, high, fallback = 0) {
  return (value, name) => {
    if (value === undefined || value === "") return fallback;
    const number = Number(value);
    if (Number.isInteger(number) && number >= low && number <= high) return number;
    return refuse(name, `must be a whole number from ${low} to ${high}`);
  };
}

/** The first choice is the default. @param {string[]} choices @returns {Reader} */
export function choice(...choices) {
  return (value = choices[0], name) =>
    choices.find((each) => key(each) === key(value)) ??
    refuse(name, `must be ${choices.join(" or ")}`);
}

/** @param {unknown} value @param {string} name */
export function flag(value = false, name) {
  if (["", "true", "1", key(name)].includes(key(value))) return true;
  return ["false", "0"].includes(key(value)) ? false : refuse(name, "must be true or false");
}

/** @param {number} most @returns {(value: unknown, name: string) => string} */
export function text(most) {
  return (value = "", name) =>
    String(value).length > most ? refuse(name, `at most ${most} characters`) : String(value);
}

/** @param {unknown} value @param {string} name @returns {any} */
export function json(value, name) {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch (error) {
    return refuse(name, `must be JSON (${/** @type {Error} */ (error).message})`);
  }
}

/** @param {Record<string, Reader>} readers @param {number} most @returns {Reader} */
export function listOf(readers, most) {
  return (value, name, reading) => {
    const list = json(value || [], name);
    if (!Array.isArray(list) || list.length > most)
      refuse(name, `must be a list of at most ${most}`);
    return list.map((each, index) => readFields(readers, each, reading, `${name}.${index}`));
  };
}

/**
 * A list of ids, from a list, counts or one string. The service reads any text but plain names.
 * The player is asked about text with two readings.
 * What is no card is kept, so that the service can say why and the player can take it out.
 * @param {any} value @param {string} name @param {Reading} reading @param {Given} _
 * @param {string[]} others Words that the field takes beside cards.
 */
export function cards(value = [], name, { game, catalogue, served, meant }, _, others = []) {
  const given = /^\s*[[{]/.test(value.trim?.() ?? "") ? json(value, name) : value;
  const typed = typeof given === "object" ? listed(given, name) : String(given);
  const words = typeof typed === "string" ? typed.split(/[\s,;|]+/).filter(Boolean) : typed;
  if (!catalogue) return words;
  const ids = words.map((word) => (others.includes(word) ? word : idOf(word, catalogue)));
  const isPlain = ids.every(Boolean) && !(typeof typed === "string" && mayCount(typed, ids));
  /** @type {{ cards: string[], readings?: string[][] }} */
  const { cards: first, readings } = isPlain
    ? { cards: ids }
    : served(`${game}/spelling`, { cards: typed, is_hand: name.endsWith("hand") });
  const read = readings?.length ? meant({ name, text: String(typed), readings }) : first;
  if (read.length > MOST_CARDS) refuse(name, `at most ${MOST_CARDS} cards`);
  return read.map((each) => each.slice(0, LONGEST_WORD));
}

/**
 * Whether one word could count its neighbour, as in "three 12". Ids alone never do.
 * @param {string} text @param {unknown[]} ids
 */
function mayCount(text, ids) {
  const line = text.trim().toLowerCase();
  return /[^\s,;|]\s+[^\s,;|]/.test(line) && line.replace(/ +/g, " ") !== ids.join(" ");
}

/** @param {object} given @param {string} name */
function listed(given, name) {
  if (Array.isArray(given)) return given.map(String);
  return Object.entries(given).flatMap(([card, copies]) =>
    Array(whole(0, MOST_CARDS)(copies, `${name}.${card}`)).fill(card),
  );
}

/** @param {string} word @param {Catalogue} catalogue */
function idOf(word, { cards }) {
  const name = word.toLowerCase();
  return cards.find(({ id, aliases }) => id === name || aliases.includes(name))?.id;
}

/** @param {unknown} word */
function key(word) {
  return String(word)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_]|(?<=[a-z])-/g, "");
}
