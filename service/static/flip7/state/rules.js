// Reads house rules, as an embedder, an address or a record gives them.
/** @import { Given, Reading } from "../../element/types.js" */
import { HIGHEST_BONUS } from "odds:table";
import { cards, choice, json, readFields, refuse, whole } from "../../element/fields.js";
import { deckOf } from "../rules/editions.js";
import { PRINTED, departures, faultIn } from "../rules/house.js";

const RULES = {
  ties: choice(PRINTED.ties, "tied_play_on", "shared"),
  shuffle: choice(PRINTED.shuffle, "each_round"),
  after_bust: choice(PRINTED.after_bust, "aim"),
  bonus: whole(0, HIGHEST_BONUS, PRINTED.bonus),
  missing: cards,
};

/**
 * Those that differ from the printed ones, if any do.
 * @param {unknown} value @param {string} name @param {Reading} reading @param {Given} table
 */
export function readRules(value, name, reading, { edition, deck_count, opponents = [] }) {
  const given = typeof value === "string" ? fromText(value, name) : (value ?? {});
  const rules = departures(readFields(RULES, given, reading, name));
  const fault = faultIn({ edition, deck_count, rules }, opponents.length + 1);
  if (fault) refuse(`${name}.${fault[0]}`, fault[1]);
  const deck = deckOf(edition, 1);
  rules?.missing?.sort((a, b) => deck.indexOf(a) - deck.indexOf(b));
  return rules;
}

/** JSON, or as in `ties=shared,bonus=20`. @param {string} text @param {string} name */
function fromText(text, name) {
  if (text.trim().startsWith("{")) return json(text, name);
  const [before, ...parts] = text.trim().split(/(?:^|[\s,;]+)([a-z][\w-]*)=/i);
  if (before) refuse(name, "must be JSON, or as in ties=shared");
  /** @type {Given} */
  const given = {};
  while (parts.length) {
    const [typed, value] = parts.splice(0, 2);
    const rule = typed.toLowerCase().replaceAll("-", "_");
    given[rule] = Object.hasOwn(given, rule) ? `${given[rule]},${value}` : value;
  }
  return given;
}
