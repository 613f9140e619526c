// A position as a table or a record, and a game as a position.
/** @import { Flip7Position as Position, GameRecord, Hand, Player, Table } from "../../widget.js" */
/** @import { Game } from "../rules/types.js" */
import { FLIP_THREE_DRAWS } from "odds:flip7";
import { FLIP_FOUR_DRAWS } from "odds:vengeance";
import { copiesIn, takeOut, without } from "../../shared/lists.js";
import { deckOf, isBust, sum } from "../rules/editions.js";
import { withRules } from "../rules/house.js";
import { apply } from "../rules/referee.js";
import { Refusal, awaitsDraw, presentSeats } from "../rules/rounds.js";
import { checkHand, gameAt } from "../rules/seating.js";
import { withNames } from "../../element/names.js";
import { cardsOut, deckIn, emptyHand, isVengeance, isWon, seatsOf, statusOf } from "./position.js";

/** It is my turn, and cards that wait to be given lie on the table. @param {Position} position @returns {Table} */
export function tableOf(position) {
  const { discards, deck_count, brutal, rules } = position;
  const seats = seatsOf(position);
  return {
    players: seats.map((seat) => playerOf(position, seat)),
    turn: 0,
    table: [...position.table, ...seats.flatMap((seat) => seat.waiting)],
    ...{ discards, deck_count, ...(isVengeance(position) && { brutal }), ...(rules && { rules }) },
  };
}

/** @param {Position} position @param {Hand} seat @returns {Player} */
function playerOf(position, seat) {
  const { total, hand, forced_draws, stayed } = seat;
  const status = statusOf(seat);
  const pending = isVengeance(position) ? { stay_pending: stayed } : { freeze_pending: stayed };
  if (status === "active") return { total, hand, status, forced_draws, ...pending };
  // Only a Freeze can stop a player who has no cards.
  const isFrozen = status === "stayed" && !hand.length && !isVengeance(position);
  return { total, hand, status: isFrozen ? "frozen" : status };
}

/**
 * A table has no place for waiting cards, so they become the first moves: draws that were owed.
 * Null where that is not what the rules would make of them.
 * @param {Position} position
 */
export function drawnAgain(position) {
  const earlier = structuredClone(position);
  const turn = Math.max(
    0,
    seatsOf(earlier).findIndex(({ waiting }) => waiting.length),
  );
  const drawer = seatsOf(earlier)[turn];
  const moves = drawer.waiting.splice(0);
  // One who has busted, and has yet to aim, drew the duplicate last.
  if (moves.length && position.rules?.after_bust && isBust(drawer.hand)) {
    const duplicate = drawer.hand.find((card) => !isBust(without(drawer.hand, [card])));
    if (duplicate && takeOut(drawer.hand, duplicate)) moves.push(duplicate);
  }
  drawer.forced_draws += moves.length;
  const start = { ...tableOf(earlier), turn };
  const game = gameAt(position.edition, start);
  try {
    for (const card of moves) {
      if (game.seat !== turn || !awaitsDraw(game)) return null;
      apply(game, card);
    }
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
  return { start, moves, game };
}

/** Null for one hand, or for a table that cannot be. @param {Position} position @returns {GameRecord | null} */
export function recordOf(position) {
  const table = tableOf(position);
  if (!position.opponents.length || !canBe(position, table)) return null;
  const again = drawnAgain(position);
  const { start, moves } =
    again && canBe(position, again.start) ? again : { start: table, moves: [] };
  // Between rounds, a total that is stated again ends a game that it has won.
  const ending = isWon(position) ? [{ seat: 0, total: position.total }] : [];
  const names = [null, ...position.opponents.map(({ name }) => name)];
  const head = /** @type {const} */ ({ version: 1, game: position.edition, players: names.length });
  return withNames(
    withRules({ ...head, start, moves: [...moves, ...ending] }, position.rules),
    names,
  );
}

/** @param {Position} position @param {Table} [table] */
export function canBe(position, { players } = tableOf(position)) {
  const { edition, deck_count } = position;
  const owed = players.flatMap(({ forced_draws }) => forced_draws || []);
  try {
    for (const { hand = [], status = "active", freeze_pending } of players) {
      const isStopped = status !== "active" || freeze_pending;
      const isPlayed = (/** @type {string} */ card) =>
        card === "flip_three" || (card === "freeze" && isStopped);
      checkHand(
        edition,
        hand.filter((card) => !isPlayed(card)),
        status,
      );
    }
  } catch {
    return false;
  }
  return (
    !without(cardsOut(position), deckIn(position)).length &&
    players.filter(({ status }) => status === "flip7").length < 2 &&
    (isVengeance(position)
      ? owed.length < 2 && owed.every((draws) => draws <= FLIP_FOUR_DRAWS)
      : players.every(({ total = 0 }) => total >= 0) && !owesTooMany(players, deck_count))
  );
}

/** Whether the draws owed take more Flip Threes than there are. @param {Player[]} players @param {number} deckCount */
export function owesTooMany(players, deckCount) {
  const needed = players.map(({ forced_draws = 0 }) => Math.ceil(forced_draws / FLIP_THREE_DRAWS));
  return sum(needed) > copiesIn(deckOf("flip7", deckCount), "flip_three");
}

/** As the first seat sees it. @param {Game} game @param {unknown[]} names @returns {Position} */
export function positionOf(game, names) {
  const hands = game.seats.map((_, seat) => handOf(game, seat));
  const others = presentSeats(game).filter(Boolean);
  return {
    edition: game.edition,
    ...hands[0],
    opponents: others.map((seat) => ({ name: String(names[seat] ?? ""), ...hands[seat] })),
    table: without(
      game.loose,
      hands.flatMap(({ waiting }) => waiting),
    ),
    discards: [...game.discards],
    actions: others.length ? "give_away" : "self",
    deck_count: game.deckCount,
    brutal: game.brutal,
    ...(game.rules && { rules: game.rules }),
  };
}

/** @param {Game} game @param {number} seat */
function handOf(game, seat) {
  const { hand, total, status } = game.seats[seat];
  const mine = { ...emptyHand(total), hand: [...hand] };
  mine.stayed = status !== "active" && status !== "flip7" && statusOf(mine) !== "busted";
  if (seat === game.seat && statusOf(mine) !== "flip7") mine.forced_draws = game.owed;
  for (const { card, drawer, target, draws = 0 } of game.waiting) {
    if (target === undefined && drawer === seat) mine.waiting.push(card);
    if (target !== seat || status !== "active") continue;
    if (!mine.stayed) mine.forced_draws += card === "flip_three" ? draws : 0;
    mine.stayed ||= card === "freeze" || card === "just_one_more";
  }
  return mine;
}
