// A position: my seat, the opponents' seats and the piles, and what can be read off them.
import { TARGET } from "odds:flip7";
import { cards, choice, flag, listOf, text, whole } from "../shared/fields.js";
import { copiesIn, isBust, isFlip7, scoreOf } from "./rules/editions.js";

export const MOST_OPPONENTS = 17;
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
  opponents: listOf({ name: text(LONGEST_NAME), ...SEAT }, MOST_OPPONENTS),
  table: cards,
  discards: cards,
  actions: choice("give_away", "self"),
  deck_count: whole(1, 2, 1),
  brutal: flag,
};

export function emptySeat() {
  return { hand: [], stayed: false, forced_draws: 0, waiting: [] };
}

/** Clockwise from me. The position holds my seat's fields itself. */
export function seatsOf(position) {
  return [position, ...position.opponents];
}

export function nameOf(position, index) {
  return index ? position.opponents[index - 1].name.trim() || `Player ${index + 1}` : "You";
}

export function isVengeance(position) {
  return position.edition === "vengeance";
}

export function pointsOf(position, seat) {
  return scoreOf(seat.hand, position.brutal && isVengeance(position));
}

export function statusOf(seat) {
  if (isBust(seat.hand)) return "busted";
  if (isFlip7(seat.hand)) return "flip7";
  return seat.stayed && !seat.forced_draws ? "stayed" : "active";
}

/** Whether cards can still reach a seat. With a Vengeance, staying does not stop them. */
export function isOpen(position, seat) {
  return statusOf(seat) === "active" || (statusOf(seat) === "stayed" && isVengeance(position));
}

/** Whether every card that I draw lands on me. */
export function isAlone(position) {
  if (!position.opponents.length) return position.actions === "self";
  return !position.opponents.some((seat) => isOpen(position, seat));
}

/** The seat that has won the game, or -1. */
export function winnerOf(position) {
  const totals = seatsOf(position).map((seat) => seat.total);
  const best = Math.max(...totals);
  const isOver = totals.length > 1 && best >= TARGET && copiesIn(totals, best) === 1;
  return isOver ? totals.indexOf(best) : -1;
}

/** The copies of each card that can come next. An empty draw pile means the discards. */
export function nextPile(position, catalogue) {
  const inPlay = seatsOf(position).flatMap((seat) => [...seat.hand, ...seat.waiting]);
  const without = (seen) => {
    const left = ({ id, copies }) => Math.max(copies * position.deck_count - copiesIn(seen, id), 0);
    const size = catalogue.cards.reduce((total, card) => total + left(card), 0);
    return { size, copies: new Map(catalogue.cards.map((card) => [card.id, left(card)])) };
  };
  const pile = without([...inPlay, ...position.table, ...position.discards]);
  return pile.size ? pile : { ...without([...inPlay, ...position.table]), isReshuffled: true };
}
