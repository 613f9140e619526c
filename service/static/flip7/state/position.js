// A position: my seat, the opponents' seats and the piles, and what can be read off them.
/** @import { Flip7Position as Position, Hand, Status } from "../../widget.js" */
import { MOST_DECKS, MOST_PLAYERS_A_DECK, TARGET } from "odds:table";
import { cards, choice, flag, listOf, text, whole } from "../../element/fields.js";
import { copiesIn, without } from "../../shared/lists.js";
import { deckOf, isBust, isFlip7, scoreOf } from "../rules/editions.js";
import { readRules } from "./rules.js";

export const LONGEST_NAME = 40;
export const HIGHEST_TOTAL = 9999;

const SEAT = {
  hand: cards,
  total: whole(-HIGHEST_TOTAL, HIGHEST_TOTAL),
  stayed: flag,
  forced_draws: whole(0, 18),
  waiting: cards,
};

export const FIELDS = {
  edition: choice("flip7", "vengeance"),
  ...SEAT,
  opponents: listOf({ name: text(LONGEST_NAME), ...SEAT }, MOST_PLAYERS_A_DECK - 1),
  table: cards,
  discards: cards,
  actions: choice("give_away", "self"),
  deck_count: whole(1, MOST_DECKS, 1),
  brutal: flag,
  rules: readRules,
};

/** @returns {Hand} */
export function emptyHand(total = 0) {
  return { hand: [], total, stayed: false, forced_draws: 0, waiting: [] };
}

/** Clockwise from me. The position holds my seat's fields itself. @param {Position} position @returns {Hand[]} */
export function seatsOf(position) {
  return [position, ...position.opponents];
}

/** @param {unknown} name @param {number} seat */
export function nameOr(name, seat) {
  return String(name ?? "").trim() || (seat ? `Player ${seat + 1}` : "You");
}

/** @param {Position} position */
export function isVengeance(position) {
  return position.edition === "vengeance";
}

/** @param {Position} position */
export function myPoints(position) {
  return scoreOf(position.hand, position);
}

/** @param {Hand} seat @returns {Status} */
export function statusOf(seat) {
  if (isBust(seat.hand)) return "busted";
  if (isFlip7(seat.hand)) return "flip7";
  return seat.stayed && !seat.forced_draws ? "stayed" : "active";
}

/** Whether cards can still reach a seat. With a Vengeance, staying does not stop them. @param {Position} position @param {Hand} seat */
export function isOpen(position, seat) {
  return statusOf(seat) === "active" || (statusOf(seat) === "stayed" && isVengeance(position));
}

/** Whether every card that I draw lands on me. @param {Position} position */
export function isAlone(position) {
  if (!position.opponents.length) return position.actions === "self";
  return !position.opponents.some((seat) => isOpen(position, seat));
}

/** A round that has begun is played to its end. @param {Position} position */
export function isWon(position) {
  const isPlaying = seatsOf(position).some(
    ({ hand, waiting, forced_draws }) => hand.length || waiting.length || forced_draws,
  );
  const totals = seatsOf(position).map((seat) => seat.total);
  const best = Math.max(...totals);
  const isSettled = copiesIn(totals, best) === 1 || position.rules?.ties === "shared";
  return !isPlaying && totals.length > 1 && best >= TARGET && isSettled;
}

/** @param {Position} position */
export function cardsOut(position) {
  const held = seatsOf(position).flatMap((seat) => [...seat.hand, ...seat.waiting]);
  return [...held, ...position.table, ...position.discards];
}

/** @param {Position} position */
export function drawPile(position) {
  return without(deckIn(position), cardsOut(position));
}

/** Every card in the game. @param {Position} position */
export function deckIn({ edition, deck_count, rules }) {
  return deckOf(edition, deck_count, rules);
}
