// The moves that bring a record back in line with a real table.
// The twin of odds/table/records/corrections.py.
/** @import { Correction, Player } from "../../widget.js" */
/** @import { Game } from "./types.js" */
import { MOST_PLAYERS } from "odds:table";
import { without } from "../../shared/lists.js";
import { advance, bankIfOver } from "./referee.js";
import {
  Refusal,
  bank,
  behindAPlayoff,
  emptySeat,
  flipper,
  isBetweenRounds,
  openRound,
  presentSeats,
} from "./rounds.js";
import { checkHand, seatOf, takeFrom } from "./seating.js";

const OVER = "The game is over. To reopen it, correct a total first.";

/** @param {Game} game @param {Correction} correction */
export function correct(game, correction) {
  const { seat, turn, dealer, scores, join, leave, total, undrawn, discarded } = correction;
  game.events.push({ kind: "corrects", seat: game.seat });
  if (seat !== undefined) changeSeat(game, seat, correction);
  else if (turn !== undefined) giveTurn(game, turn);
  else if (dealer !== undefined) giveDeal(game, dealer);
  else if (scores) bankScores(game, scores);
  else if (join !== undefined) addSeat(game, total);
  else if (leave !== undefined) replacePlayer(game, leave, { status: "left" });
  else if (undrawn) recount(game, undrawn, [game.discards, game.loose], game.pile);
  else if (discarded) recount(game, discarded, [game.pile], game.discards);
  const rounds = game.rounds.length;
  const mayEnd = game.awaits === "nothing" || (leave ?? join ?? total) !== undefined;
  advance(game);
  bankIfOver(game);
  if (mayEnd && game.rounds.length === rounds && isBetweenRounds(game)) openRound(game);
}

/** @param {Game} game @param {number} seat @param {Correction} changes */
function changeSeat(game, seat, changes) {
  const now = game.seats[seat];
  now.total = changes.total ?? now.total;
  if ((changes.hand ?? changes.status ?? changes.score) === undefined) return;
  const { status = now.status } = changes;
  const { hand = changes.score !== undefined || status === "left" ? [] : now.hand } = changes;
  const isOut = [status, now.status].some((each) => each === "busted" || each === "left");
  const isScoreVoid = changes.hand || (status !== now.status && isOut);
  const { score = isScoreVoid ? undefined : scoreWithoutCards(game, seat) } = changes;
  if (now.status === "busted" && status !== "busted" && !changes.hand && hand.length) {
    throw new Refusal("To undo a bust, take the duplicate out of the hand.");
  }
  replacePlayer(game, seat, { hand, status, score });
  if (now.status === "left") checkMayComeIn(game, seat);
}

/** @param {Game} game @param {number} seat */
function checkMayComeIn(game, seat) {
  if (behindAPlayoff(game).includes(seat))
    throw new Refusal("Only those who tied are in the playoff.");
}

/** The seat's score, where its cards do not give it. @param {Game} game @param {number} seat */
function scoreWithoutCards({ edition, seats }, seat) {
  const { hand, status, score } = seats[seat];
  if (edition === "vengeance") return (status === "busted" && score) || undefined;
  return !hand.length && (score || status === "stayed" || status === "flip7") ? score : undefined;
}

/** @param {Game} game @param {number} seat @param {Player} player */
function replacePlayer(game, seat, player) {
  const now = game.seats[seat];
  const next = seatOf(game, { ...player, total: now.total });
  checkReplacement(game, seat, player);
  // A card that was listed by mistake was never drawn. But these cards were, and are unlisted.
  const place = next.status === "left" || player.score !== undefined ? game.loose : game.pile;
  place.push(...without(now.hand, next.hand));
  for (const card of without(next.hand, now.hand)) {
    takeFrom(game, card, [game.pile, game.discards, game.loose]);
  }
  next.isDealt = next.hand.length > 0 || (now.isDealt && now.status !== "left");
  game.seats[seat] = next;
  game.firstPick = undefined;
}

/** @param {Game} game @param {number} seat @param {Player} player */
function checkReplacement(game, seat, player) {
  const { hand, status, score } = seatOf(game, player);
  const isComingOrGoing = [game.seats[seat].status, status].includes("left") && !hand.length;
  checkHand(game.edition, player.hand ?? [], status);
  if (game.awaits === "nothing" && !isComingOrGoing) throw new Refusal(OVER);
  if (status === "left" && presentSeats(game).join() === String(seat)) {
    throw new Refusal("The last player cannot leave.");
  }
  if (status === "flip7" && (flipper(game) ?? seat) !== seat) {
    throw new Refusal("The first Flip 7 ends the round.");
  }
  const isBlank = game.edition === "flip7" && status === "stayed" && player.score === undefined;
  if (!hand.length && (isBlank || (status === "active" && score))) {
    throw new Refusal("That player needs their cards first.");
  }
}

/** @param {Game} game @param {string} card @param {string[][]} from @param {string[]} to */
function recount(game, card, from, to) {
  takeFrom(game, card, from);
  to.push(card);
}

/** @param {Game} game */
function addSeat(game, total = 0) {
  if (game.seats.length === MOST_PLAYERS)
    throw new Refusal(`A game has ${MOST_PLAYERS} seats at most.`);
  game.seats.push(emptySeat(total));
  checkMayComeIn(game, game.seats.length - 1);
  for (const scores of game.rounds) scores.push(null);
}

/** @param {Game} game @param {(number | null)[]} scores */
function bankScores(game, scores) {
  if (game.awaits === "nothing") throw new Refusal(OVER);
  for (const seat of presentSeats(game)) game.seats[seat].score = scores[seat] ?? 0;
  bank(game);
}

/** @param {Game} game @param {number} seat */
function giveTurn(game, seat) {
  if (game.owed || game.waiting.length) {
    throw new Refusal("An action is being played. Finish it or undo it first.");
  }
  if (game.seats[seat].status !== "active") throw new Refusal("That player is out of the round.");
  game.turn = seat;
}

/** @param {Game} game @param {number} seat */
function giveDeal(game, seat) {
  game.dealer = seat;
  if (isBetweenRounds(game)) game.turn = seat + 1;
}
