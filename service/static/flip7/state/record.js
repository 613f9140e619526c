// Reads a record. One that is clean and legal needs no connection; the service reads any other.
/** @import { Reading } from "../../element/types.js" */
/** @import { GameRecord } from "../../widget.js" */
import { MOST_DECKS, MOST_PLAYERS } from "odds:table";
import { json, refuse } from "../../element/fields.js";
import { CATALOGUES } from "../rules/editions.js";
import { withRules } from "../rules/house.js";
import { replay } from "../rules/replay.js";
import { checkPrivate, nameless, namesIn, withNames } from "../../element/names.js";
import { readRules } from "./rules.js";

const TEXT_FIELDS = /^(\d*|moves|hand|status|table|dis\w+|draw_pile|action_card|undrawn)$/;

/** @typedef {(value: any) => boolean} Test */

/** @type {(low: number, high: number) => Test} */
const within = (low, high) => (value) => Number.isInteger(value) && value >= low && value <= high;
/** @type {(test: Test) => Test} */
const every = (test) => (value) => Array.isArray(value) && value.every(test);
/** @type {(fields: Record<string, Test>) => Test} */
const object = (fields) => (value) =>
  value?.constructor === Object &&
  Object.entries(value).every(([name, each]) => Object.hasOwn(fields, name) && fields[name](each));

const [points, seat] = [within(-10_000, 10_000), within(0, MOST_PLAYERS - 1)];
/** @type {Test} */
const flag = (value) => typeof value === "boolean";

/** @param {any} record */
function isClean(record) {
  const { byId } = CATALOGUES[record.game === "vengeance" ? "vengeance" : "flip7"];
  /** @type {Test} */
  const card = (id) => byId.has(id);
  const cards = every(card);
  const hand = { hand: cards, total: points, score: points };
  /** @type {Test} */
  const status = (value) => /^(active|stayed|frozen|busted|flip7|left)$/.test(value);
  const pending = { forced_draws: within(0, 18), freeze_pending: flag, stay_pending: flag };
  const settings = {
    target: within(1, 1000),
    deck_count: within(1, MOST_DECKS),
    brutal: flag,
    dealer: seat,
  };
  const table = object({
    ...{ players: every(object({ ...hand, status, ...pending })), ...settings, turn: seat },
    ...{ table: cards, discards: cards, draw_pile: cards, reshuffled: flag },
    me: (me) => me === "all" || seat(me),
    action_card: card,
  });
  const shapes = [
    { seat, ...hand, status },
    ...["turn", "dealer", "leave"].map((name) => ({ [name]: seat })),
    { scores: every((score) => score === null || points(score)) },
    ...["undrawn", "discarded"].map((name) => ({ [name]: card })),
    { join: flag, total: points },
  ];
  /** @type {Test} */
  const isCorrection = (move) =>
    shapes.some((shape) => object(shape)(move) && Object.keys(shape)[0] in move);
  return object({
    ...{ version: within(1, 1), players: within(1, MOST_PLAYERS), ...settings },
    game: (game) => Object.hasOwn(CATALOGUES, game),
    start: (start) => table(start) && "turn" in start && start.players.length === record.players,
    moves: every((move) => typeof move === "string" || isCorrection(move)),
  })(record);
}

/**
 * @param {unknown} value A record, or its JSON.
 * @param {unknown} newRules Unless undefined, they replace the record's own.
 * @param {Reading} reading @returns {GameRecord}
 */
export function readRecord(value, newRules, reading) {
  const { game, served } = reading;
  const given = json(value, "record");
  if (given?.constructor !== Object) refuse("record", "must be an object with players and moves");
  const { moves = [], rounds, ...rest } = nameless(given);
  const rules = rulesOf(rest, newRules, reading);
  let record = withRules({ version: 1, game, ...rest, moves }, rules);
  if (!isClean(withRules(record)) || !isRight(record, rounds)) {
    record = { ...record, rounds }; // The service's clean form is without them again.
    checkPrivate(withRules(record), namesIn(given), TEXT_FIELDS);
    record = withRules(served(`${game}/replay`, { record }).record, rules);
  }
  replay(record);
  return withNames(record, namesIn({ ...given, players: given.players ?? record.players }));
}

/** The referee checks them against the record's own decks. @param {any} record @param {unknown} newRules @param {Reading} reading */
function rulesOf({ rules, start }, newRules, reading) {
  /** @param {unknown} value @param {string} name */
  const read = (value, name) =>
    readRules(value, name, reading, { edition: reading.game, deck_count: MOST_DECKS });
  if (newRules !== undefined) return read(newRules, "rules");
  const own = read(rules ?? start?.rules, "record.rules");
  if (JSON.stringify(read(start?.rules ?? own, "record.start.rules")) !== JSON.stringify(own)) {
    refuse("record.start.rules", "differ from the record's");
  }
  return own;
}

/** Its moves are legal, and lead to the scores that it claims. @param {GameRecord} record @param {unknown} claimed */
function isRight(record, claimed) {
  try {
    const { rounds } = replay(record);
    return JSON.stringify(claimed ?? rounds) === JSON.stringify(rounds);
  } catch {
    return false;
  }
}
