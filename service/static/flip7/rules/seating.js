// A table's players and cards as the referee's state: the twin of odds/table/referee/referee.py.
/** @import { Edition, Player, Status, Table } from "../../widget.js" */
/** @import { Game, Seat } from "./types.js" */
import { FLIP_THREE_DRAWS } from "odds:flip7";
import { FLIP7_NUMBERS, TARGET } from "odds:table";
import { copiesIn, takeOut, without } from "../../shared/lists.js";
import { CATALOGUES, deckOf, duplicatesIn, isFlip7, scoreOf, valuesIn } from "./editions.js";
import { advance } from "./referee.js";
import { Refusal, behindAPlayoff, firstFrom, presentSeats } from "./rounds.js";

/** @param {Edition} edition @param {Table} table It must say whose `turn` it is. @returns {Game} */
export function gameAt(edition, table) {
  const { players, turn = 0, dealer = players.length - 1, discards = [], rules } = table;
  const { deck_count: deckCount = 1, target = TARGET, brutal = false, reshuffled = false } = table;
  const seats = players.map((player) => seatOf({ edition, brutal, rules }, player));
  const unseen = without(deckOf(edition, deckCount, rules), [
    ...seats.flatMap((s) => s.hand),
    ...discards,
  ]);
  const played = players.flatMap(({ hand = [] }, seat) => without(hand, seats[seat].hand));
  const faceUp = [...(table.table ?? []), ...played];
  const pile = [...(table.draw_pile ?? without(unseen, faceUp))];
  // Cards that are listed nowhere are out of this round, and back in the next.
  const loose = [...faceUp, ...without(unseen, [...faceUp, ...pile])];
  /** @type {Game} */
  const game = {
    ...{ edition, target, deckCount, brutal, seats, pile, discards: [...discards], loose },
    ...{ dealer, turn, awaits: "card", seat: 0, targets: [], waiting: [], owed: 0, setAside: 0 },
    ...{ rules, reshuffled, rounds: [], lastRound: [], events: [] },
  };
  seatPlayoff(game, players);
  const order = seats.map((_, step) => (game.turn + step) % seats.length);
  if (edition === "flip7") lineUpFlip7(game, table, order);
  else lineUpVengeance(game, table);
  const hasMoved = game.waiting.length > 0;
  game.turn += Number(hasMoved);
  for (const seat of order.slice(Number(hasMoved), order.indexOf(dealer) + 1)) {
    seats[seat].isDealt = seats[seat].hand.length > 0;
  }
  advance(game);
  return game;
}

/**
 * A playoff that a table starts with has begun, so no correction decides it again. Nobody sits out
 * a round in which a seat behind the tie is playing, as it can be after a corrected total.
 * @param {Game} game @param {Player[]} players
 */
function seatPlayoff(game, players) {
  const behind = behindAPlayoff(game);
  const isPlaying = behind
    .map((seat) => players[seat])
    .some(({ hand, score, forced_draws }) => hand?.length || score || forced_draws);
  if (!behind.length || isPlaying) return;
  for (const seat of behind) Object.assign(game.seats[seat], { status: "left", satOutAfter: -1 });
  game.turn = firstFrom(presentSeats(game), game.turn);
}

/** @param {Pick<Game, "edition" | "brutal" | "rules">} game @param {Player} player @returns {Seat} */
export function seatOf(game, { total = 0, hand = [], status = "active", score }) {
  const kept = hand.filter((card) => card !== "freeze" && card !== "flip_three");
  const isOut = status === "busted" || status === "left";
  return {
    hand: kept,
    total,
    score: score ?? (isOut ? 0 : scoreOf(kept, game)),
    status: game.edition === "flip7" && !isOut && isFlip7(kept) ? "flip7" : status,
    isDealt: true,
  };
}

/** Refuse a hand that cannot have this status. @param {Edition} edition @param {string[]} hand @param {Status} status */
export function checkHand(edition, hand, status) {
  const { byId } = CATALOGUES[edition];
  const duplicates = duplicatesIn(hand);
  const isBusted = status === "busted";
  const isKept = (/** @type {string} */ card) =>
    card === "second_chance" || (byId.has(card) && byId.get(card)?.kind !== "action");
  if (!hand.every(isKept)) throw new Refusal("An action card is never kept in a hand.");
  if (isBusted && edition === "vengeance") return; // A Swap can leave it anything.
  if (copiesIn(hand, "second_chance") > 1) throw new Refusal("Nobody holds two Second Chances.");
  if (duplicates > Number(isBusted)) throw new Refusal("A hand ends at its first duplicate.");
  if (valuesIn(hand).length - duplicates > FLIP7_NUMBERS - Number(isBusted)) {
    throw new Refusal("A round ends at the seventh number.");
  }
  if (!isBusted && (status === "flip7") !== isFlip7(hand) && (hand.length || edition !== "flip7")) {
    throw new Refusal("A Flip 7 is seven different numbers.");
  }
  if (status === "left" && hand.length) throw new Refusal("A player who has left holds no cards.");
}

/** Take a card from the first place that has one to spare. @param {Game} game @param {string} card @param {string[][]} places */
export function takeFrom(game, card, places) {
  const waiting = game.waiting.filter((each) => each.card === card).length;
  const place = places.find(
    (cards) => copiesIn(cards, card) > (cards === game.loose ? waiting : 0),
  );
  if (!place)
    throw new Refusal(
      "No copy of that card is free. If one is in a hand by mistake, correct that first.",
    );
  takeOut(place, card);
}

/** @param {Game} game @param {Table} table */
function lineUpActionCard(game, { action_card: card, me = 0, turn = 0 }) {
  if (!card) return;
  takeFrom(game, card, [game.loose, game.discards, game.pile]);
  game.loose.push(card);
  game.seat = me === "all" ? turn : me;
  game.waiting.push({ card, drawer: game.seat });
}

/** A table lacks the queue: a Flip Three that is under way is first. @param {Game} game @param {Table} table @param {number[]} order */
function lineUpFlip7(game, table, order) {
  const isSpare = table.action_card === "second_chance"; // It comes before any further draw.
  const begun = (/** @type {number} */ seat) =>
    (table.players[seat].forced_draws ?? 0) % FLIP_THREE_DRAWS;
  if (isSpare) lineUpActionCard(game, table);
  for (const seat of order.toSorted((a, b) => Math.sign(begun(b)) - Math.sign(begun(a)))) {
    const { forced_draws: owed = 0, freeze_pending: isFrozen } = table.players[seat];
    const aimed = { drawer: seat, target: seat };
    const whole = Array(Math.floor(owed / FLIP_THREE_DRAWS)).fill(FLIP_THREE_DRAWS);
    for (const draws of [begun(seat), ...whole].filter(Boolean)) {
      game.waiting.push({ card: "flip_three", ...aimed, draws });
    }
    if (isFrozen) game.waiting.push({ card: "freeze", ...aimed });
  }
  if (!isSpare) lineUpActionCard(game, table);
}

/** @param {Game} game @param {Table} table */
function lineUpVengeance(game, table) {
  lineUpActionCard(game, table);
  /** @param {string} card @param {number} seat */
  const add = (card, seat) => game.waiting.push({ card, drawer: seat, target: seat });
  table.players.forEach(({ forced_draws: owed, stay_pending: mustStay }, seat) => {
    if (owed) Object.assign(game, { seat, owed });
    if (owed && (owed > 1 || !mustStay)) add("flip_four", seat);
  });
  table.players.forEach((player, seat) => player.stay_pending && add("just_one_more", seat));
}
