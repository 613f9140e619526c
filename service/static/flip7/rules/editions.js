// The cards of both editions, and what a hand is worth.
/** @import { Edition, HouseRules } from "../../widget.js" */
import { CATALOGUE as BASE_CARDS } from "odds:flip7";
import { FLIP7_BONUS, FLIP7_NUMBERS } from "odds:table";
import { CATALOGUE as VENGEANCE_CARDS, NUMBER_VALUES } from "odds:vengeance";
import { copiesIn, without } from "../../shared/lists.js";
import { catalogueOf } from "../../shared/catalogue.js";

/** @type {[Edition, string][]} */
export const EDITIONS = [
  ["flip7", "Flip 7"],
  ["vengeance", "With a Vengeance"],
];
export const CATALOGUES = {
  flip7: catalogueOf(BASE_CARDS),
  vengeance: catalogueOf(VENGEANCE_CARDS),
};
const VALUES = new Map(Object.entries({ 0: 0, ...NUMBER_VALUES }));

/** Every card in the game. @param {Edition} edition @param {number} deckCount @param {HouseRules} [rules] */
export function deckOf(edition, deckCount, rules) {
  const { cards } = CATALOGUES[edition];
  const full = cards.flatMap(({ id, copies }) => Array(copies * deckCount).fill(id));
  return without(full, rules?.missing ?? []);
}

/** The points for a Flip 7. @param {HouseRules} [rules] */
export function bonusOf(rules) {
  return rules?.bonus ?? FLIP7_BONUS;
}

/** A number card's value, and otherwise undefined. @param {string} card */
export function valueOf(card) {
  return VALUES.get(card);
}

/** @param {string[]} hand */
export function valuesIn(hand) {
  return hand.flatMap((card) => valueOf(card) ?? []);
}

/** How many cards too many the hand has of some values. @param {string[]} hand */
export function duplicatesIn(hand) {
  const values = valuesIn(hand);
  const isExcused = hand.includes("lucky_13") && copiesIn(values, 13) > 1;
  return values.length - new Set(values).size - Number(isExcused);
}

/** @param {string[]} hand */
export function isBust(hand) {
  return duplicatesIn(hand) > 0;
}

/** @param {string[]} hand */
export function isFlip7(hand) {
  return !isBust(hand) && valuesIn(hand).length >= FLIP7_NUMBERS;
}

/** @param {string[]} hand @param {string} card */
export function wouldBust(hand, card) {
  return card !== "unlucky_7" && !hand.includes("second_chance") && isBust([...hand, card]);
}

/** What a plus card adds or a minus card takes. @param {string} card */
export function pointsOf(card) {
  return /^[+-]\d+$/.test(card) ? Number(card) : 0;
}

/** @param {number[]} numbers */
export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/** @param {string[]} hand @param {{ brutal?: boolean, rules?: HouseRules }} table */
export function scoreOf(hand, { brutal, rules } = {}) {
  if (isBust(hand) || (hand.includes("zero") && !isFlip7(hand))) return 0;
  const factor = 2 ** (copiesIn(hand, "x2") - copiesIn(hand, "div_2"));
  const points = Math.floor(sum(valuesIn(hand)) * factor) + sum(hand.map(pointsOf));
  return (brutal ? points : Math.max(points, 0)) + (isFlip7(hand) ? bonusOf(rules) : 0);
}
