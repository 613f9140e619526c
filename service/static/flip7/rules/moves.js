// What happens at the table. Each move alters the position that it is given.
// A place is a seat's index, "table" or "discards".
import { DRAWS_OWED, isBust, isFlip7, valueOf } from "./editions.js";
import { emptySeat, isOpen, isVengeance, pointsOf, seatsOf } from "../position.js";

const MOVES_CARDS = ["steal", "swap", "discard"];

export function cardsAt(position, place) {
  return position[place] ?? seatsOf(position)[place].hand;
}

/** A card comes off the draw pile. */
export function deal(position, place, card) {
  // Playing on without saying who got a card means that someone else did.
  while (cardToAim(position)) aim(position, cardToAim(position).hasUses ? "discards" : "table");
  const seat = seatsOf(position)[place];
  if (!seat) return position[place].push(card);
  seat.forced_draws = Math.max(seat.forced_draws - 1, 0);
  if (isKept(position, seat, card)) receive(position, seat, card);
  else seat.waiting.push(card);
  aimWhereNoChoice(position);
}

function isKept(position, seat, card) {
  if (valueOf(card) !== undefined) return true;
  if (card === "second_chance") return !seat.hand.includes(card);
  return !isVengeance(position) && card !== "freeze" && card !== "flip_three";
}

function receive(position, seat, card) {
  if (card === "unlucky_7") position.discards.push(...seat.hand.splice(0));
  const secondChance = seat.hand.indexOf("second_chance");
  if (secondChance >= 0 && isBust([...seat.hand, card])) {
    position.discards.push(card, ...seat.hand.splice(secondChance, 1));
  } else seat.hand.push(card);
  if (isBust(seat.hand) || isFlip7(seat.hand)) {
    seat.forced_draws = 0;
    position.discards.push(...seat.waiting.splice(0));
  }
}

/**
 * The drawn card that must now be played, or null. `targets` are the places that it may go to.
 * `hasUses` marks a Steal, Swap or Discard of mine, whose uses the service can rank.
 */
export function cardToAim(position) {
  const seats = seatsOf(position);
  const drawer = seats.findIndex((seat) => seat.waiting.length);
  const isOnHold = seats.some((seat) => seat.forced_draws || isFlip7(seat.hand));
  if (drawer < 0 || isOnHold) return null;
  const card = seats[drawer].waiting[0];
  if (MOVES_CARDS.includes(card)) {
    return { card, drawer, targets: [], hasUses: drawer === 0 && seats.length > 1 };
  }
  const mayTake = (seat) =>
    isOpen(position, seat) && !(card === "second_chance" && seat.hand.includes(card));
  const targets = [...seats.keys()].filter((index) => mayTake(seats[index]));
  if (seats.length === 1 && position.actions === "give_away") targets.push("table");
  return { card, drawer, targets };
}

/** Give the waiting card to a place. */
export function aim(position, place) {
  const seats = seatsOf(position);
  const card = seats[cardToAim(position).drawer].waiting.shift();
  const seat = seats[place];
  const endsTurns = card === "freeze" || card === "just_one_more";
  const isPlayed = endsTurns || DRAWS_OWED.has(card);
  if (seat && !isPlayed) receive(position, seat, card);
  else if (isPlayed) position[isVengeance(position) ? "discards" : "table"].push(card);
  else position[place].push(card);
  if (seat) {
    seat.forced_draws += DRAWS_OWED.get(card) ?? 0;
    seat.stayed ||= endsTurns;
  }
  aimWhereNoChoice(position);
}

function aimWhereNoChoice(position) {
  const { targets, hasUses } = cardToAim(position) ?? {};
  if (targets?.length < 2 && !hasUses) aim(position, targets[0] ?? "discards");
}

/** Carry out my Steal, Swap or Discard in one of the ways that the service lists. */
export function use(position, { seat, card, other_seat, other_card }) {
  const seats = seatsOf(position);
  const take = (from, id) => seats[from].hand.splice(seats[from].hand.indexOf(id), 1);
  const action = position.waiting.shift();
  position.discards.push(action);
  take(seat, card);
  if (action === "discard") position.discards.push(card);
  if (action === "steal") receive(position, position, card);
  if (action === "swap") {
    take(other_seat, other_card);
    receive(position, seats[other_seat], card);
    receive(position, seats[seat], other_card);
  }
  aimWhereNoChoice(position);
}

/** Move a card that is already out, to another place or (with none) back to the draw pile. */
export function move(position, from, index, to) {
  const [card] = cardsAt(position, from).splice(index, 1);
  const seat = seatsOf(position)[to];
  if (seat) receive(position, seat, card);
  else position[to]?.push(card);
}

export function nextRound(position) {
  for (const seat of seatsOf(position)) {
    position.discards.push(...seat.hand, ...seat.waiting);
    Object.assign(seat, emptySeat(), { total: seat.total + pointsOf(position, seat) });
  }
  position.discards.push(...position.table.splice(0));
  position.actions = "give_away";
}

export function reshuffle(position) {
  position.discards = [];
}

export function newGame(position) {
  for (const seat of seatsOf(position)) Object.assign(seat, emptySeat(), { total: 0 });
  Object.assign(position, { table: [], discards: [], actions: "give_away" });
}

/** Their cards stay out of the draw pile. */
export function removeOpponent(position, index) {
  const [seat] = position.opponents.splice(index - 1, 1);
  position.table.push(...seat.hand, ...seat.waiting);
}
