// The rules that both editions share: the piles, the order of turns, banking and winning.
// The twin of odds/table/referee/rounds.py.
/** @import { Status } from "../../widget.js" */
/** @import { Game, Happening, Seat } from "./types.js" */
import { takeOut, without } from "../../shared/lists.js";

/** A move or a correction that the rules refuse. Its message is for the player. */
export class Refusal extends Error {}

/** @param {Game} game @param {(seat: Seat, index: number) => unknown} test */
export function seatsWhere({ seats }, test) {
  return [...seats.keys()].filter((index) => test(seats[index], index));
}

/** @param {Game} game */
export function activeSeats(game) {
  return seatsWhere(game, ({ status }) => status === "active");
}

/** @param {Game} game */
export function presentSeats(game) {
  return seatsWhere(game, ({ status }) => status !== "left");
}

/** All but those who have gone: a seat that sits out a playoff is still there. @param {Game} game */
export function seatsAtTheTable(game) {
  return seatsWhere(game, (seat) => seat.status !== "left" || sitsOut(seat));
}

/** @param {Seat} seat */
export function sitsOut({ satOutAfter }) {
  return satOutAfter !== undefined;
}

/** The seat with a Flip 7, if there is one. @param {Game} game */
export function flipper(game) {
  return seatsWhere(game, ({ status }) => status === "flip7").at(0);
}

/** The first of `seats` that is met going round from `start`. @param {number[]} seats @param {number} start */
export function firstFrom(seats, start) {
  return seats.find((seat) => seat >= start) ?? seats[0];
}

/** The cards from which the next one comes. There is one reshuffle a round (R8). @param {Game} game */
export function nextCards({ pile, discards, reshuffled }) {
  return pile.length || reshuffled ? pile : discards;
}

/** @param {Game} game */
export function awaitsDraw({ awaits }) {
  return awaits === "card" || awaits === "choice";
}

/** Whether no card of this round has been dealt. @param {Game} game */
export function isBetweenRounds({ seats, waiting }) {
  const isFresh = (/** @type {Seat} */ seat) => seat.status === "active" && !seat.isDealt;
  return !waiting.length && seats.every((seat) => seat.status === "left" || isFresh(seat));
}

/** @param {Game} game @param {"shuffles" | "reshuffles"} kind */
export function shuffle(game, kind) {
  game.events.push({ kind, seat: game.seat });
  game.pile.push(...game.discards.splice(0));
}

/** The awaited seat draws: a card that it owes, or else its turn. @param {Game} game @param {string} card */
export function takeFromPile(game, card) {
  if (!game.pile.length) {
    game.reshuffled = true;
    shuffle(game, "reshuffles");
  }
  takeOut(game.pile, card);
  if (game.owed) game.owed -= 1;
  else {
    game.turn = game.seat + 1;
    game.seats[game.seat].isDealt = true;
  }
  game.events.push({ kind: "draws", seat: game.seat, card });
}

/** @param {Game} game */
export function stay(game) {
  game.turn = game.seat + 1;
  retire(game, "stayed", { kind: "stays", seat: game.seat });
}

/** The event's seat has no more turns. @param {Game} game @param {Status} status @param {Happening} event */
export function retire(game, status, event) {
  game.seats[event.seat].status = status;
  game.events.push(event);
}

/** @param {Game} game @param {number} seat @param {string} card */
export function bust(game, seat, card) {
  game.seats[seat].hand.push(card);
  game.seats[seat].score = 0;
  retire(game, "busted", { kind: "busts", seat, card });
}

/** The next active seat's turn. An empty hand must hit (R3), and so must the Zero. @param {Game} game */
export function awaitTurn(game) {
  const seat = firstFrom(activeSeats(game), game.turn);
  const { hand, isDealt } = game.seats[seat];
  awaitDraw(game, seat, isDealt && hand.length > 0 && !hand.includes("zero"));
}

/** With no card to draw, the round ends unasked (R8). @param {Game} game @param {number} seat */
export function awaitDraw(game, seat, mayStay = false) {
  game.seat = seat;
  game.awaits = mayStay ? "choice" : "card";
  if (!nextCards(game).length) game.awaits = "banking";
}

/** @param {Game} game @param {Pick<Game, "awaits" | "seat" | "card" | "targets">} question */
export function awaitAnswer(game, question) {
  Object.assign(game, question);
}

/** The card just drawn lies face up until it is played. @param {Game} game @param {number} place @param {string} card */
export function addWaiting(game, place, card) {
  game.loose.push(card);
  game.waiting.splice(place, 0, { card, drawer: game.seat });
}

/** @param {Game} game @param {number} place @param {boolean} isDiscarded */
export function endWaiting(game, place, isDiscarded) {
  const [{ card }] = game.waiting.splice(place, 1);
  if (isDiscarded && takeOut(game.loose, card)) game.discards.push(card);
}

/** Score the round, clear the table and pass the deal on. @param {Game} game */
export function bank(game) {
  game.lastRound = structuredClone(game.seats);
  game.rounds.push(game.seats.map(({ status, score }) => (status === "left" ? null : score)));
  for (const index of presentSeats(game)) {
    const { hand, total, score } = game.seats[index];
    game.events.push({ kind: "banks", seat: index });
    game.discards.push(...hand);
    game.seats[index] = emptySeat(total + score);
  }
  game.discards.push(...game.loose.splice(0));
  if (game.rules?.shuffle === "each_round") game.pile.push(...game.discards.splice(0));
  game.dealer = firstFrom(presentSeats(game), game.dealer + 1);
  game.turn = game.dealer + 1;
  Object.assign(game, {
    owed: 0,
    setAside: 0,
    firstPick: undefined,
    waiting: [],
    reshuffled: false,
  });
  openRound(game);
}

/** @param {number} total @returns {Seat} */
export function emptySeat(total) {
  return { hand: [], total, score: 0, status: "active", isDealt: false };
}

/** Those with the highest total, if it is at or past the target. @param {Game} game */
function leaders(game) {
  const present = presentSeats(game);
  const best = Math.max(game.target, ...present.map((seat) => game.seats[seat].total));
  return present.filter((seat) => game.seats[seat].total === best);
}

/** Nobody until the game is over, and several only where a tie is shared. @param {Game} game */
export function winners(game) {
  return game.awaits === "nothing" ? leaders(game) : [];
}

/** Under `tied_play_on`, the seats that trail a tie at the target and have not left. @param {Game} game */
export function behindAPlayoff(game) {
  const tied = leaders(game);
  const isPlayoff = game.rules?.ties === "tied_play_on" && tied.length > 1;
  return isPlayoff ? without(presentSeats(game), tied) : [];
}

/** The game is over if one seat leads alone, at or past the target. `ties` settles a tie. @param {Game} game */
export function openRound(game) {
  const played = game.rounds.length;
  // After a correction, who sits out is decided again.
  game.seats = game.seats.map((seat) =>
    seat.satOutAfter === played ? emptySeat(seat.total) : seat,
  );
  for (const seat of behindAPlayoff(game)) {
    Object.assign(game.seats[seat], { status: "left", satOutAfter: played });
  }
  const ahead = leaders(game);
  const isOver = ahead.length === 1 || (ahead.length > 1 && game.rules?.ties === "shared");
  game.awaits = isOver ? "nothing" : "card";
  game.seat = isOver ? ahead[0] : firstFrom(presentSeats(game), game.turn);
}
