// A game of version 1 had no record, only `play`. It opens as a record that starts from there.
/** @import { Given, Reader, Reading } from "../../element/types.js" */
/** @import { Card, GameRecord, Replay } from "../types.js" */
import { MOST_PLAYERS, PRICES_AT_A_LARGE_TABLE, SET_UP_DISCARDS } from "odds:fliptoons";
import {
  cards,
  flag,
  json,
  listOf,
  readFields,
  refuse,
  text,
  whole,
} from "../../element/fields.js";
import { namesIn } from "../../element/names.js";
import { cardsOfAGame, toonsBeside } from "../piles.js";
import { FIELDS, LONGEST_NAME } from "../position.js";

const ALL_RIVALS = "Someone else";

/** @type {(isSound: (each: any) => unknown) => Reader} */
const each =
  (isSound) =>
  (list = [], name) =>
    Array.isArray(list) && list.every(isSound) ? list : refuse(name, "is damaged");

/** @type {Record<string, Reader>} */
const PLAY = {
  version: (value = 1, name) => (Number(value) === 1 ? 1 : refuse(name, "must be 1 or 2")),
  round: whole(0, 999),
  steps: each((step) => /^([0-7]|set_up|deal|flip|others|ends|round|final|won|lost)$/.test(step)),
  first: whole(0, MOST_PLAYERS - 1),
  rivals: listOf({ name: text(LONGEST_NAME), deck: cards, dismissed: cards }, MOST_PLAYERS - 1),
  seen: cards,
  unlisted: whole(0, 250),
  to_deal: each((place) => place in PRICES_AT_A_LARGE_TABLE),
  flip: cards,
  in_view: cards,
  grid: each((space) => space?.cards?.every?.(Boolean)),
  pending: cards,
  actions_left: whole(0, 9),
  last_round: flag,
  critics_choice: whole(-1, MOST_PLAYERS - 1, -1),
};

/** @type {Record<string, Reader>} */
export const VERSION_1 = {
  ...FIELDS,
  play: (value, name, reading) => readFields(PLAY, json(value, name), reading, name),
};

/** @param {Given} game @param {Reading<Card>} reading @param {(record: object) => Replay} replayOf */
export function migrated(game, { catalogue }, replayOf) {
  const { season, solo, play } = game;
  const unrecorded = !solo && !play.rivals.length;
  const names = play.rivals.map((/** @type {Given} */ { name }) => name);
  const difficulty = Object.keys(SET_UP_DISCARDS).find(
    (level) => SET_UP_DISCARDS[level] === play.unlisted,
  );
  let replay = replayOf({
    ...{ version: 1, game: "fliptoons", season: Number(season) || season },
    players: unrecorded ? [null, ALL_RIVALS] : [null, ...names],
    ...(solo && difficulty && { difficulty }),
    ...(unrecorded && { unrecorded }),
    start: startOf(game, cardsOfAGame(game, /** @type {any} */ (catalogue)), unrecorded),
    moves: [],
  });
  // Taps were stored unchecked, so there can be some that the flip has no place for.
  for (const card of isFlipping(game) ? play.flip : []) {
    const { next, table, record } = replay;
    if (table.phase !== "flip" || next?.seat !== 0 || !next.legal.includes(card)) break;
    replay = replayOf({ ...record, moves: [...record.moves, card] });
  }
  return replay;
}

/** A game that followed only my cards did not count the others. @param {GameRecord} record */
export function hasOneSeatForAll(record) {
  return Boolean(record.unrecorded && record.start) && String(namesIn(record)) === `,${ALL_RIVALS}`;
}

/** @param {Given} game */
function isFlipping({ play }) {
  return ["flip", "final"].includes(play.steps[0]);
}

/** `steps` were the rest of the round, the first being under way. @param {Given} game @param {Card[]} cards @param {boolean} unrecorded */
function startOf(game, cards, unrecorded) {
  const { solo, market, fame, play } = game;
  const { steps, seen, unlisted, last_round } = play;
  const [step = "lost"] = steps;
  /** @type {{ deck: string[], dismissed: string[] }[]} */
  const piles = [game, ...play.rivals].map(({ deck, dismissed }) => ({ deck, dismissed }));
  const placed = [
    ...market,
    ...seen,
    ...piles.flatMap(({ deck, dismissed }) => [...deck, ...dismissed]),
  ];
  const toons_left = Math.max(0, toonsBeside(cards, placed).length - unlisted);
  const players = unrecorded ? [...piles, {}] : piles;
  const ending = {
    last_round: last_round || step === "final",
    critics_choice: play.critics_choice < 0 ? null : play.critics_choice,
  };
  const start = {
    ...{ round: play.round || 1, first_player: play.first, players, market, seen, toons_left },
    ...(!solo && ending),
    to_deal: step === "deal" ? play.to_deal.filter((/** @type {number} */ at) => !market[at]) : [],
  };
  if (steps.includes("set_up")) {
    return { ...start, phase: "set_up", to_discard: unlisted, toons_left: undefined };
  }
  if (!play.round && step === "deal") return { ...start, phase: "set_up", to_discard: 0 };
  if (isFlipping(game))
    return { ...start, phase: "flip", in_view: play.in_view, final_flip: step === "final" };
  if (step === "lost") return { ...start, phase: "cleanup", to_deal: undefined };
  const areEndsGone = String(steps) === "deal,round" && !unrecorded && players.length <= 2;
  if (areEndsGone) return { ...start, phase: "cleanup" };
  const { grid, pending, actions_left } = play;
  const mine = { to_spend: fame, actions_left, pending, ...(grid.length && { grid }) };
  /** @param {object} player @param {number} seat */
  const inMarket = (player, seat) => {
    if (step === "won") return { ...player, ...mine, fame };
    const done = !steps.includes(seat && unrecorded ? "others" : String(seat));
    return { ...player, done, ...(done ? { pending: [] } : !seat && mine) };
  };
  return { ...start, phase: "market", players: players.map(inMarket) };
}
