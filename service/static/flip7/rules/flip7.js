// Flip 7's referee: the twin of odds/flip7/rules/referee.py.
/** @import { HouseRules, Status } from "../../widget.js" */
/** @import { Game, Referee } from "./types.js" */
import { FLIP_THREE_DRAWS } from "odds:flip7";
import { takeOut } from "../../shared/lists.js";
import { isBust, isFlip7, scoreOf } from "./editions.js";
import {
  activeSeats,
  addWaiting,
  awaitAnswer,
  awaitDraw,
  awaitTurn,
  bust,
  endWaiting,
  flipper,
  retire,
} from "./rounds.js";

const SECOND_CHANCE = "second_chance";

/** @type {Referee} */
export const flip7Referee = { receive, aim, advance };

/** @param {Game} game @param {string} card */
function receive(game, card) {
  const { seat } = game;
  const { hand } = game.seats[seat];
  if (card === "freeze" || card === "flip_three") addWaiting(game, game.waiting.length, card);
  else if (card === SECOND_CHANCE && hand.includes(card)) addWaiting(game, 0, card);
  else if (!isBust([...hand, card])) keep(game, seat, card);
  else if (!takeOut(hand, SECOND_CHANCE)) bust(game, seat, card);
  else {
    game.discards.push(card, SECOND_CHANCE);
    game.events.push({ kind: "is_saved", seat, card });
  }
}

/** @param {Game} game @param {number} seat @param {string} card */
function keep(game, seat, card) {
  const me = game.seats[seat];
  me.hand.push(card);
  me.score = scoreOf(me.hand, game);
  if (isFlip7(me.hand)) retire(game, "flip7", { kind: "flips_7", seat });
}

/** @param {Game} game */
function advance(game) {
  if (flipper(game) !== undefined) game.awaits = "banking";
  else if (playWaiting(game)) return;
  else if (activeSeats(game).length) awaitTurn(game);
  else game.awaits = "banking";
}

/** Work through forced draws and waiting actions. True if that stops for a move. @param {Game} game */
function playWaiting(game) {
  while (game.owed || game.waiting.length) {
    const place = firstUnaimed(game);
    const card = game.waiting[place]?.card;
    const { status } = game.seats[game.seat];
    if (game.owed && card !== SECOND_CHANCE) {
      if (status === "active") {
        awaitDraw(game, game.seat);
        return true;
      }
      game.owed = 0;
    } else if (!card) playFirst(game);
    else {
      // Targets are named as soon as the three cards are out (R6).
      const targets = mayAim(status, game.rules) ? targetsOf(game, card) : [];
      if (targets.length > 1) {
        awaitAnswer(game, { awaits: "target", seat: game.seat, card, targets });
        return true;
      }
      if (targets.length) aim(game, targets[0]);
      else endWaiting(game, place, true);
    }
  }
  return false;
}

/** @param {Status} status @param {HouseRules} [rules] */
export function mayAim(status, rules) {
  return status === "active" || (status === "busted" && rules?.after_bust === "aim");
}

/** @param {Game} game */
function firstUnaimed({ waiting }) {
  return waiting.findIndex(({ target }) => target === undefined);
}

/** @param {Game} game @param {string} card */
function targetsOf(game, card) {
  return activeSeats(game).filter((seat) => !game.seats[seat].hand.includes(card));
}

/** @param {Game} game @param {number} target */
function aim(game, target) {
  const place = firstUnaimed(game);
  const { card } = Object.assign(game.waiting[place], { target, draws: FLIP_THREE_DRAWS });
  game.events.push({ kind: "aims", seat: game.seat, card, target });
  if (card !== SECOND_CHANCE) return;
  takeOut(game.loose, card);
  keep(game, target, card);
  endWaiting(game, place, false);
}

/** @param {Game} game */
function playFirst(game) {
  const { card, target = 0, draws = 0 } = game.waiting[0];
  const hasLapsed = game.seats[target].status !== "active";
  endWaiting(game, 0, hasLapsed); // A played one stays on the table (R7).
  if (hasLapsed) return;
  if (card === "freeze") return retire(game, "frozen", { kind: "is_frozen", seat: target });
  [game.seat, game.owed] = [target, draws];
  game.seats[target].isDealt = true; // The deal now offers a choice instead of a card (R2).
}
