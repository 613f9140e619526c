// One hand, through the referee. A second seat stands in for all the players that we cannot see.
/** @import { Flip7Position as Position } from "../../widget.js" */
/** @import { Game } from "../rules/types.js" */
import { advance, apply } from "../rules/referee.js";
import { endWaiting } from "../rules/rounds.js";
import { drawnAgain, positionOf } from "../state/conversion.js";
import { emptyHand, isAlone, isVengeance, myPoints, seatsOf } from "../state/position.js";

const THEIR_CARD = "Theirs";

/** The referee's state, or null where the waiting cards make no sense. @param {Position} position */
export function gameFor(position) {
  const table = [...position.table, ...othersCards(position)];
  const opponents = isAlone(position) ? [] : [{ name: "", ...emptyHand(), hand: [THEIR_CARD] }];
  const game = drawnAgain({ ...position, table, opponents })?.game ?? null;
  if (game) passOnExchanges(game);
  return game;
}

/** @param {Position} position */
function othersCards({ opponents }) {
  return opponents.flatMap((seat) => [...seat.hand, ...seat.waiting]);
}

/** With the other hands unknown, a Steal or a Swap is left to the player. @param {Game} game */
function passOnExchanges(game) {
  const isAsked = () => game.awaits === "target" || game.awaits === "pick";
  while (isAsked() && (game.card === "steal" || game.card === "swap")) {
    endWaiting(game, 0, true);
    advance(game);
  }
}

/** @param {Position} position @param {string} card */
export function draw(position, card) {
  const drawing = { ...position, forced_draws: Math.max(position.forced_draws - 1, 0) };
  const shelved = { table: [...position.table, ...position.waiting], waiting: [card] };
  const game =
    gameFor({ ...drawing, waiting: [...position.waiting, card] }) ??
    gameFor({ ...drawing, ...shelved });
  return game ? seenByMe(position, game) : position;
}

/** @param {Position} position @param {Game} game From `gameFor`. @param {string} move */
export function answer(position, game, move) {
  apply(game, move);
  // Whoever else was given a card has played it, unseen.
  if (game.waiting[0]?.target === 1 && isVengeance(position)) {
    game.owed = 0;
    advance(game);
  }
  passOnExchanges(game);
  return seenByMe(position, game);
}

/** @param {Position} position @param {Game} game @returns {Position} */
function seenByMe(position, game) {
  const after = positionOf(game, []);
  const known = (/** @type {string[]} */ cards) => cards.filter((card) => card !== THEIR_CARD);
  const table = [...after.table, ...othersCards(after)];
  for (const card of othersCards(position)) table.splice(table.lastIndexOf(card), 1);
  const { stayed, forced_draws, waiting, hand, discards } = after;
  return {
    ...position,
    stayed,
    forced_draws,
    waiting,
    hand: known(hand),
    table: known(table),
    discards: known(discards),
  };
}

/** @param {Position} position */
export function nextRound(position) {
  position.total += myPoints(position);
  for (const seat of seatsOf(position)) {
    position.discards.push(...seat.hand, ...seat.waiting);
    Object.assign(seat, emptyHand(seat.total));
  }
  position.discards.push(...position.table.splice(0));
  if (position.rules?.shuffle === "each_round") position.discards = [];
  position.actions = "give_away";
}
