// What house rules allow: the twin of odds/table/house_rules.py.
/** @import { Edition, HouseRules } from "../../widget.js" */
/** @import { Game } from "./types.js" */
import { FLIP7_BONUS } from "odds:table";
import { without } from "../../shared/lists.js";
import { CATALOGUES, deckOf, pointsOf, valueOf } from "./editions.js";

/** What house rules are read against. @typedef {{ edition: Edition, deck_count: number, rules?: HouseRules }} Settings */

/** @type {Required<HouseRules>} */
export const PRINTED = {
  ties: "all_play_on",
  shuffle: "when_empty",
  after_bust: "lapse",
  bonus: FLIP7_BONUS,
  missing: [],
};

/** @param {Game} game @returns {Settings} */
export function settingsOf({ edition, deckCount, rules }) {
  return { edition, deck_count: deckCount, rules };
}

/** Those that differ from the printed ones, if any do. @param {HouseRules} [rules] @returns {HouseRules | undefined} */
export function departures(rules) {
  const differing = Object.entries({ ...PRINTED, ...rules }).filter(
    ([name, rule]) => String(rule) !== String(Reflect.get(PRINTED, name)),
  );
  return differing.length ? Object.fromEntries(differing) : undefined;
}

/** A position, or a record and its start, under these rules. @template T @param {T} holder @param {HouseRules} [rules] @returns {T} */
export function withRules(holder, rules) {
  /** @type {any} */
  const copy = { ...holder, rules };
  if (!rules) delete copy.rules;
  if (copy.start?.players) copy.start = withRules(copy.start, rules);
  return copy;
}

/** Another edition is another box, with its own cards. @param {HouseRules} [rules] */
export function inAnotherEdition(rules) {
  return departures({ ...rules, after_bust: PRINTED.after_bust, missing: [] });
}

/**
 * The rule that cannot be, and why.
 * @param {Settings} settings
 * @param {number} seats @param {string[]} inPlay Cards that are known not to be missing.
 * @returns {[keyof HouseRules, string] | undefined}
 */
export function faultIn({ edition, deck_count, rules }, seats = 1, inPlay = []) {
  if (rules?.after_bust && edition !== "flip7") {
    return ["after_bust", "aim belongs to the base game"];
  }
  if (!rules?.missing) return undefined;
  const [full, deck] = [deckOf(edition, deck_count), deckOf(edition, deck_count, rules)];
  const [[extra], [used]] = [full, without(full, inPlay)].map((cards) =>
    without(rules.missing ?? [], cards),
  );
  const name = CATALOGUES[edition].byId.get(extra ?? used)?.name;
  const isDealtAlike = seats > 1 && deck.length === seats && new Set(deck).size === 1;
  const cause = [
    extra && (name ? `more copies of ${name} than the deck has` : `"${extra}" is not a card`),
    used && `that ${name} is in play`,
    !deck.some((card) => valueOf(card) || pointsOf(card) > 0) && "no card that scores is left",
    isDealtAlike && rules.ties !== "shared" && "no tie could ever be broken",
  ].find(Boolean);
  return cause ? ["missing", cause] : undefined;
}
