// With a Vengeance's referee: the twin of odds/vengeance/rules/referee.py.
// The waiting cards are a stack: a Flip Four or a Just One More stays under those that it brings up.
/** @import { Game, Referee, Seat } from "./types.js" */
import { FLIP_FOUR_DRAWS } from "odds:vengeance";
import { takeOut } from "../../shared/lists.js";
import { CATALOGUES, bonusOf, isFlip7, pointsOf, scoreOf, valueOf, wouldBust } from "./editions.js";
import {
  activeSeats,
  addWaiting,
  awaitAnswer,
  awaitDraw,
  awaitTurn,
  bust,
  endWaiting,
  flipper,
  presentSeats,
  retire,
  seatsWhere,
} from "./rounds.js";

const DRAWS = new Map([
  ["flip_four", FLIP_FOUR_DRAWS],
  ["just_one_more", 1],
]);

/** @type {Referee} */
export const vengeanceReferee = { receive, aim, pick, advance };

/** @param {string} card */
const isModifier = (card) => CATALOGUES.vengeance.byId.get(card)?.kind === "modifier";
/** @param {string} card */
export const movesCards = (card) => ["discard", "swap", "steal"].includes(card);
/** @param {Seat} seat */
const isTarget = ({ status }) => status === "active" || status === "stayed";
/** @param {Game} game */
export const holdersOfCards = (game) =>
  seatsWhere(game, (seat) => isTarget(seat) && seat.hand.length);

/** @param {Game} game @param {string} card */
function receive(game, card) {
  if (valueOf(card) !== undefined) return give(game, game.seat, card);
  addWaiting(game, game.setAside, card);
  game.setAside += 1;
}

/** A card joins a hand, however it came. @param {Game} game @param {number} seat @param {string} card */
function give(game, seat, card) {
  const me = game.seats[seat];
  if (me.status === "busted") {
    // In Brutal Mode. Its earlier cards are out of play.
    me.hand.push(card);
    me.score += pointsOf(card);
  } else if (wouldBust(me.hand, card)) bust(game, seat, card);
  else {
    while (card === "unlucky_7" && me.hand.length) discard(game, seat, me.hand[0]);
    me.hand.push(card);
    me.score = scoreOf(me.hand, game);
    if (isFlip7(me.hand)) retire(game, "flip7", { kind: "flips_7", seat });
  }
}

/** @param {Game} game @param {number} seat @param {string} card */
function take(game, seat, card) {
  const me = game.seats[seat];
  takeOut(me.hand, card);
  me.score = scoreOf(me.hand, game);
}

/** @param {Game} game @param {number} seat @param {string} card */
function discard(game, seat, card) {
  take(game, seat, card);
  game.discards.push(card);
  game.events.push({ kind: "loses", seat, card });
}

/** @param {Game} game */
function advance(game) {
  if (playWaiting(game)) return;
  const [seat, present] = [flipper(game), presentSeats(game)];
  if (seat !== undefined && game.brutal && present.length > 1) {
    awaitAnswer(game, { awaits: "target", seat, card: undefined, targets: present });
  } else if (seat !== undefined || !activeSeats(game).length || isStuck(game)) {
    game.awaits = "banking";
  } else awaitTurn(game);
}

/** Whether no card in either pile could change a hand or a status. @param {Game} game */
function isStuck(game) {
  const isIdle = (/** @type {string} */ card) =>
    card === "flip_four" || (movesCards(card) && !targetsOf(game, card).length);
  return game.pile.every(isIdle) && game.discards.every(isIdle);
}

/** Work through forced draws and waiting cards. True if that stops for a move. @param {Game} game */
function playWaiting(game) {
  while ((game.owed || game.waiting.length) && flipper(game) === undefined) {
    if ((game.owed || game.setAside) && !isTarget(game.seats[game.seat])) {
      for (; game.setAside; game.setAside -= 1) endWaiting(game, 0, true);
      game.owed = 0;
    } else if (game.owed) {
      awaitDraw(game, game.seat);
      return true;
    } else {
      game.setAside = 0;
      if (playFirst(game)) return true;
    }
  }
  return false;
}

/** Take the first waiting card one step on. True if that needs a choice. @param {Game} game */
function playFirst(game) {
  const { card, drawer, target } = game.waiting[0];
  if (target === undefined) {
    const { status } = game.seats[drawer];
    const seats = status === "left" ? [] : targetsOf(game, card);
    const targets = seats.filter((seat) => seat !== drawer || status !== "busted");
    if (card === "discard" && targets.length) return offerPicks(game, drawer, card, targets);
    if (targets.length > 1) awaitAnswer(game, { awaits: "target", seat: drawer, card, targets });
    else if (targets.length) aim(game, targets[0]);
    if (targets.length) return targets.length > 1;
  } else if (movesCards(card) && targetsOf(game, card).includes(target)) {
    return offerPicks(game, target, card, holdersOfCards(game));
  } else if (card === "just_one_more" && game.seats[target].status === "active") {
    retire(game, "stayed", { kind: "stays", seat: target, card });
  }
  game.firstPick = undefined;
  endWaiting(game, 0, true);
  return false;
}

/** An action goes only to a seat that can carry it out. @param {Game} game @param {string} card */
function targetsOf(game, card) {
  if (game.brutal && isModifier(card)) return presentSeats(game);
  const [targets, holders] = [seatsWhere(game, isTarget), holdersOfCards(game)];
  if (card === "discard") return holders;
  if (!movesCards(card) || holders.length > 1) return targets;
  return card === "steal" && holders.length ? targets.filter((seat) => seat !== holders[0]) : [];
}

/** @param {Game} game @param {number} target */
function aim(game, target) {
  if (flipper(game) !== undefined) return awardBonus(game, target);
  const { card, drawer } = Object.assign(game.waiting[0], { target });
  game.events.push({ kind: "aims", seat: drawer, card, target });
  if (isModifier(card)) {
    takeOut(game.loose, card);
    endWaiting(game, 0, false);
    give(game, target, card);
  } else if (DRAWS.has(card)) Object.assign(game, { seat: target, owed: DRAWS.get(card) });
}

/** In Brutal Mode, a Flip 7's bonus may be taken off another seat. @param {Game} game @param {number} target */
function awardBonus(game, target) {
  if (target !== game.seat) {
    game.seats[game.seat].score -= bonusOf(game.rules);
    game.seats[target].score -= bonusOf(game.rules);
    game.events.push({ kind: "penalizes", seat: game.seat, target });
  }
  game.awaits = "banking";
}

/**
 * Await a card from one of these hands; or, where there is no choice, take the only one.
 * @param {Game} game @param {number} seat @param {string} card @param {number[]} holders
 */
function offerPicks(game, seat, card, holders) {
  const { firstPick, seats } = game;
  let targets = holders.filter((holder) => card !== "steal" || holder !== seat);
  const options = targets.flatMap((holder) => [...new Set(seats[holder].hand)]);
  const hasChoice = options.length > (card === "swap" ? 2 : 1); // A Swap's cards are one choice.
  if (firstPick) targets = targets.filter((holder) => holder > firstPick.seat);
  else if (card === "swap") targets.pop();
  awaitAnswer(game, { awaits: "pick", seat, card, targets });
  if (!hasChoice) pick(game, targets[0], seats[targets[0]].hand[0]);
  return hasChoice;
}

/** @param {Game} game @param {number} seat @param {string} card */
function pick(game, seat, card) {
  const { firstPick: first } = game;
  game.firstPick = game.card === "swap" && !first ? { seat, card } : undefined;
  if (game.firstPick) return;
  if (first) {
    take(game, seat, card); // Both cards leave before either arrives.
    take(game, first.seat, first.card);
    game.events.push({ kind: "takes", seat: first.seat, card, target: seat });
    game.events.push({ kind: "takes", seat, card: first.card, target: first.seat });
    give(game, first.seat, card);
    give(game, seat, first.card);
  } else if (game.card === "steal") {
    take(game, seat, card);
    game.events.push({ kind: "takes", seat: game.seat, card, target: seat });
    give(game, game.seat, card);
  } else {
    game.events.push({ kind: "aims", seat: game.seat, card: "discard", target: seat });
    discard(game, seat, card);
  }
  endWaiting(game, 0, true);
}
