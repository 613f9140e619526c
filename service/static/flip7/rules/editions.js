// What the scorekeeper must know of each edition, to go on working with no connection.
// Odds and advice come only from the service.
import { FLIP7_BONUS, FLIP7_NUMBERS, FLIP_THREE_DRAWS } from "odds:flip7";
import { FLIP_FOUR_DRAWS } from "odds:vengeance";

const SPECIAL_NUMBERS = new Map([
  ["zero", 0],
  ["unlucky_7", 7],
  ["lucky_13", 13],
]);

export const EDITIONS = [
  ["flip7", "Flip 7"],
  ["vengeance", "With a Vengeance"],
];
export const DRAWS_OWED = new Map([
  ["flip_three", FLIP_THREE_DRAWS],
  ["flip_four", FLIP_FOUR_DRAWS],
  ["just_one_more", 1],
]);

/** A number card's value, and otherwise undefined. */
export function valueOf(card) {
  return /^\d+$/.test(card) ? Number(card) : SPECIAL_NUMBERS.get(card);
}

export function copiesIn(cards, card) {
  return cards.filter((each) => each === card).length;
}

function valuesIn(hand) {
  return hand.map(valueOf).filter((value) => value !== undefined);
}

export function isBust(hand) {
  const values = valuesIn(hand);
  const allowed = (value) => (value === 13 && hand.includes("lucky_13") ? 2 : 1);
  return values.some((value) => copiesIn(values, value) > allowed(value));
}

export function isFlip7(hand) {
  return !isBust(hand) && valuesIn(hand).length >= FLIP7_NUMBERS;
}

export function wouldBust(hand, card) {
  return card !== "unlucky_7" && !hand.includes("second_chance") && isBust([...hand, card]);
}

export function scoreOf(hand, brutal) {
  if (isBust(hand) || (hand.includes("zero") && !isFlip7(hand))) return 0;
  const sum = (numbers) => numbers.reduce((total, number) => total + Number(number), 0);
  const factor = 2 ** (copiesIn(hand, "x2") - copiesIn(hand, "div_2"));
  const points =
    Math.floor(sum(valuesIn(hand)) * factor) + sum(hand.filter((card) => /^[+-]\d+$/.test(card)));
  return (brutal ? points : Math.max(points, 0)) + (isFlip7(hand) ? FLIP7_BONUS : 0);
}
