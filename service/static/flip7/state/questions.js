// A position or a game as requests to the API.
/** @import { Post } from "../../element/types.js" */
/** @import { Flip7Position as Position, Flip7State, GameRecord, Hand } from "../../widget.js" */
import { FLIP_THREE_DRAWS } from "odds:flip7";
import { refuse } from "../../element/fields.js";
import { CATALOGUES } from "../rules/editions.js";
import { mayAim } from "../rules/flip7.js";
import { replay } from "../rules/replay.js";
import { presentSeats } from "../rules/rounds.js";
import { movesCards } from "../rules/vengeance.js";
import { owesTooMany, tableOf } from "./conversion.js";
import { nameless } from "../../element/names.js";
import { cardsOut, isAlone, isVengeance, isWon, seatsOf, statusOf } from "./position.js";

/** An element that has only been given a position is advised as if it were my turn. @param {Flip7State} state @param {Post} post */
export async function askOfPosition({ position, record }, post) {
  const isContest = position.opponents.length && !isVengeance(position) && !isWon(position);
  const table = isContest ? gameRequest(position) : null;
  const [odds, game, targets, turn] = await Promise.all([
    askOdds(position, post),
    table && post("flip7/game", table),
    askTargets(position, post),
    record && askGame(record, post),
  ]);
  return { odds, game, targets, turn };
}

/**
 * On others' turns the first seat's answers are not shown. They are asked for only in a game that
 * began as a position, whose embedder expects them.
 * @param {Position} position @param {GameRecord} record @param {Post} post
 */
export async function askOfRecord(position, record, post) {
  const { seat, awaits } = replay(record);
  const isWanted = awaits !== "nothing" && Boolean(record.start || (!seat && awaits === "choice"));
  /** A game can be in states that no position holds. @param {Promise<any> | null} answer */
  const ifAny = (answer) =>
    answer?.catch((error) => (error.mayPass ? Promise.reject(error) : null)) ?? null;
  const [turn, odds, mine, targets] = await Promise.all([
    askGame(record, post),
    isWanted ? ifAny(askOdds(position, post)) : null,
    isWanted && seat ? ifAny(askGame(record, post, 0)) : null,
    isWanted ? ifAny(askTargets(position, post)) : null,
  ]);
  return { odds, game: seat ? mine : turn, targets, turn };
}

/** @param {GameRecord} record @param {Post} post @param {number} [me] */
function askGame(record, post, me) {
  const game = replay(record);
  if (game.awaits === "nothing" || presentSeats(game).length < 2) return null;
  return post(`${record.game}/game`, { record: nameless(record), me });
}

/** @param {Position} position @param {Post} post */
function askOdds(position, post) {
  const { edition, hand, discards, deck_count, forced_draws, waiting, stayed, brutal } = position;
  // A finished hand needs no odds, but only the service can say what is wrong with a name.
  const isMisnamed = cardsOut(position).some((id) => !CATALOGUES[edition].byId.has(id));
  if (statusOf(position) !== "active" && !isMisnamed) return null;
  const others = position.opponents.flatMap((seat) => [...seat.hand, ...seat.waiting]);
  const table = [...position.table, ...others, ...waiting];
  const alone = isAlone(position);
  const request = { hand, table, discards, deck_count, actions: alone ? "self" : "give_away" };
  const set_aside =
    forced_draws && isVengeance(position) ? table.splice(table.length - waiting.length) : [];
  const owed = isVengeance(position)
    ? { forced_draws, set_aside, stay_pending: stayed, brutal }
    : owedBy(position, alone);
  return post(`${edition}/odds`, {
    ...request,
    ...owed,
    rules: position.rules,
    include: ["outcomes"],
  });
}

/** A player who is alone also owes what they have set aside, up to the first Freeze. @param {Hand} seat @param {boolean} alone */
function owedBy({ forced_draws, waiting, stayed }, alone) {
  const owed = { forced_draws, freeze_pending: stayed };
  for (const card of alone ? waiting : []) {
    owed.freeze_pending ||= card === "freeze";
    if (!owed.freeze_pending && card === "flip_three") owed.forced_draws += FLIP_THREE_DRAWS;
  }
  return owed;
}

/** The card that I must now play. @param {Position} position */
function myCard(position) {
  const isOnHold = seatsOf(position).some(
    (seat) => seat.forced_draws || statusOf(seat) === "flip7",
  );
  return isOnHold ? undefined : position.waiting.at(0);
}

/** @param {Position} position */
function gameRequest(position) {
  const { players, ...table } = tableOf(position);
  const active = players.filter(({ status }) => status === "active").length;
  const owing = seatsOf(position).map((seat, index) =>
    statusOf(seat) === "active"
      ? { ...players[index], ...owedBy(seat, active === 1) }
      : players[index],
  );
  if (owesTooMany(owing, position.deck_count)) {
    refuse("forced_draws", "more draws are owed than the deck’s Flip Threes can ask for");
  }
  const isAiming = active && mayAim(statusOf(position), position.rules);
  const action_card = isAiming ? myCard(position) : undefined;
  return { ...table, players: owing, action_card };
}

/** @param {Position} position @param {Post} post */
function askTargets(position, post) {
  const action_card = myCard(position);
  if (!action_card || !movesCards(action_card) || !position.opponents.length) return null;
  const { table, discards, deck_count, brutal, rules } = tableOf(position);
  const players = seatsOf(position).map((seat) => ({ hand: seat.hand, status: statusOf(seat) }));
  return post("vengeance/targets", {
    players,
    action_card,
    table,
    discards,
    deck_count,
    brutal,
    rules,
  });
}
