// What the element was given, as its state; and that state as embedders see it.
/** @import { Given, Reading } from "../element/types.js" */
/** @import { FliptoonsState } from "../widget.js" */
/** @import { Card, GameRecord, Position, Replay, State } from "./types.js" */
import { json, readFields, refuse } from "../element/fields.js";
import { checkPrivate, nameless, namesIn, withNames } from "../element/names.js";
import { listed } from "../shared/lists.js";
import { VERSION_1, migrated } from "./game/migration.js";
import { FIELDS } from "./position.js";

const PLAY_VERSION = 2;
const TEXT_FIELDS =
  /^(\d*|moves|season|difficulty|phase|to_ask|deck|dis\w+|market|seen|toon_deck|in_view|flip|gained|pending|grid|new_cards|cards|card|id|reason)$/;

/** @param {Given} given @param {Reading<Card>} reading @returns {State} */
export function readState({ record, ...fields }, reading) {
  /** @param {unknown} value */
  const replayOf = (value) => replayed(value, reading);
  const play = record ? null : json(fields.play || null, "play");
  const isOld = play && Number(play.version) !== PLAY_VERSION;
  /** @type {Position} */
  const position = readFields(isOld ? VERSION_1 : FIELDS, fields, reading);
  // It stays as it is stored until the next move, so that its address still finds its history.
  if (isOld) return withReplay(position, migrated(position, reading, replayOf));
  if (!record && !play) return position;
  let replay = replayOf(record || play.record);
  // Beside a record that was changed, the fields are an earlier table's.
  const isCurrent = play?.digest === digestOf(replay.record);
  const correction = isCurrent && differences(position, fields, replay);
  if (correction) {
    replay = replayOf({ ...replay.record, moves: [...replay.record.moves, correction] });
  }
  return withReplay({ record: replay.record, objective: position.objective }, replay);
}

/** @param {State} state @param {Replay} replay */
function withReplay(state, replay) {
  return Object.defineProperty(state, "replay", { value: replay });
}

/** @param {unknown} value A record, or its JSON. @param {Reading<Card>} reading @returns {Replay} */
function replayed(value, { game, served }) {
  const given = json(value, "record");
  if (given?.constructor !== Object) refuse("record", "must be an object with players and moves");
  const bare = nameless(given);
  checkPrivate(bare, [], TEXT_FIELDS);
  // The clean form is what will be read from here on, so its answer must be at hand too.
  const { record } = served(`${game}/replay`, { record: bare });
  const replay = served(`${game}/replay`, { record: nameless(record) });
  return { ...replay, record: withNames(record, namesIn(given)) };
}

/** @param {GameRecord} record */
function digestOf(record) {
  const letters = [...JSON.stringify(nameless(record))];
  return letters.reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) >>> 0, 0);
}

/** Fields that an embedder has set in a game, as a correction. @param {Position} position @param {Given} given @param {Replay} replay */
function differences(position, given, replay) {
  const shown = positionOf(replay, position.objective);
  /** Only the market has an order. @param {any} fields @param {string} name */
  const text = (fields, name) =>
    String((name !== "market" && fields[name].toSorted?.()) || fields[name]);
  /** @param {keyof Position} name */
  const differs = (name) => given[name] != null && text(position, name) !== text(shown, name);
  if (differs("season") || differs("solo"))
    refuse("play", "a game keeps its season and its players");
  const changes = {
    ...(differs("deck") && { deck: position.deck }),
    ...(differs("dismissed") && { dismissed: position.dismissed }),
    ...(differs("market") && { market: position.market }),
    ...(differs("fame") && { to_spend: position.fame }),
  };
  return Object.keys(changes).length > 0 && changes;
}

/** @param {GameRecord} record @returns {Pick<Position, "season" | "solo">} */
export function rulesOf(record) {
  return { season: /** @type {any} */ (String(record.season)), solo: namesIn(record).length === 1 };
}

/** @param {Replay} replay @param {Position["objective"]} objective @returns {Position} */
function positionOf({ record, table }, objective) {
  const names = namesIn(record);
  const [mine, ...rivals] = table.players.map(({ deck, dismissed }, seat) => ({
    name: String(names[seat] ?? ""),
    deck: listed(deck),
    dismissed: listed(dismissed),
  }));
  const { deck, dismissed } = mine;
  const play = {
    ...{ version: PLAY_VERSION, record, digest: digestOf(record) },
    ...{ round: table.round, first: table.first_player },
    rivals: record.unrecorded ? [] : rivals,
    seen: listed(table.seen),
    unlisted: listed(table.toon_deck).length - table.toons_left + table.to_discard,
    last_round: table.last_round,
    critics_choice: table.critics_choice ?? -1,
  };
  const fame = Math.max(table.players[0].to_spend ?? 0, 0);
  const { market } = table;
  return { ...rulesOf(record), play, deck, dismissed, market, fame, unseen: [], objective };
}

/** @param {State} state @returns {FliptoonsState} */
export function exposed(state) {
  const { replay, objective } = state;
  if (!replay) return { position: /** @type {Position} */ (state), record: null };
  return { position: positionOf(replay, objective), record: replay.record };
}

/** @param {State} state */
export function eventsOf({ replay }) {
  const { record, rounds, winner } = replay ?? {};
  return { "odds-record": record && { record, rounds, winner } };
}
