// Players' names in a record. They are taken out of all that goes to the service.
import { refuse } from "./fields.js";

/** @param {unknown} value @returns {any[]} */
const listOr = (value) => (Array.isArray(value) ? value : []);
/** @param {any} move */
const isJoin = (move) => move?.join != null;

/** By seat, and null for none. The record need not be clean. @param {any} record @returns {(string | number | null)[]} */
export function namesIn({ players, start, moves }) {
  const seated = listOr(start?.players);
  const length = listOr(players).length || seated.length || Math.min(Number(players) || 0, 99);
  const first = Array.from({ length }, (_, seat) => listOr(players)[seat] ?? seated[seat]?.id);
  const later = listOr(moves)
    .filter(isJoin)
    .map(({ join }) => (join === true ? null : join));
  return [...first, ...later].map((name) => name ?? null);
}

/** The same game with these names. A name that is taken gets a number. @template R @param {R} record @param {unknown[]} names @returns {R} */
export function withNames(record, names) {
  /** @type {(string | null)[]} */
  const distinct = [];
  for (const [seat, given] of names.entries()) {
    const name = String(given ?? "").trim() || null;
    distinct.push(name && distinct.includes(name) ? `${name} (${seat + 1})` : name);
  }
  const bare = nameless(record);
  const first = distinct.splice(0, bare.players);
  const moves = bare.moves.map((/** @type {object} */ move) =>
    isJoin(move) ? { ...move, join: distinct.shift() ?? true } : move,
  );
  return { ...bare, players: first.some(Boolean) ? first : bare.players, moves };
}

/** The record need not be clean. @param {any} record */
export function nameless(record) {
  const { players, start, moves } = record;
  const names = namesIn(record);
  if (players != null && typeof players !== "number" && !Array.isArray(players)) {
    refuse("record.players", "must be a count, or a list of names");
  }
  /** @param {string} text @param {RegExp} aims */
  const byNumber = (text, aims) =>
    text.normalize("NFKC").replace(aims, (_, who) => `@${seatOf(who, names)}`);
  /** @param {any} move */
  const bare = (move) => {
    if (typeof move === "string") return byNumber(move, /@([^:]*)/g);
    return isJoin(move) ? { ...move, join: true } : move;
  };
  const seated = listOr(start?.players).map((player) => {
    const { id, ...rest } = player ?? {};
    return rest;
  });
  return {
    ...record,
    ...(Array.isArray(players) && { players: players.length }),
    ...(seated.length && { start: { ...start, players: seated } }),
    moves:
      typeof moves === "string"
        ? byNumber(moves, /@\s*([^\s@:,;|、"'\]]+)/g)
        : Array.isArray(moves)
          ? moves.map(bare)
          : moves,
  };
}

/** A name that has strayed into another field is refused here. @param {object} record @param {unknown[]} names @param {RegExp} textFields */
export function checkPrivate(record, names, textFields) {
  const words = (/** @type {string} */ text) =>
    ` ${text.toLowerCase().replace(/[^\p{L}\p{N}_]+/gu, " ")} `;
  JSON.stringify(record, (key, value) => {
    const isText =
      typeof value === "string" || (/\D/.test(key) && listOr(value).some((each) => each?.trim));
    if (!isText || key === "game" || value === "all") return value;
    const text = words(String(value));
    const isNamed = names.some(
      (name) => /\p{L}/u.test(String(name ?? "")) && text.includes(words(String(name))),
    );
    if (isNamed || !textFields.test(key))
      refuse(`record: ${key}`, "takes no name or text here; give a seat's number");
    return value;
  });
}

/** @param {string} who @param {unknown[]} names */
function seatOf(who, names) {
  if (/^\s*\d+\s*$/.test(who)) return who;
  const plain = (/** @type {unknown} */ name) =>
    String(name).normalize("NFKC").trim().toLowerCase();
  const seats = [...names.keys()].filter(
    (seat) => names[seat] && plain(names[seat]) === plain(who),
  );
  if (seats.length === 1) return seats[0];
  return refuse("record.moves", `after @ comes a seat from 0 or one player's name, not "${who}"`);
}
