// A new game's players and rules; and a game in the list of games, or as a file.
/** @import { Kind } from "../element/games.js" */
/** @import { GameRecord, Position, Setup, View } from "./types.js" */
import { MOST_AT_A_SMALL_TABLE, MOST_PLAYERS, SET_UP_DISCARDS } from "odds:fliptoons";
import { namesIn, withNames } from "../element/names.js";
import {
  button,
  countsFrom,
  dialog,
  labelled,
  select,
  textInput,
  toggle,
} from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { plural } from "../shared/format.js";
import { LONGEST_NAME } from "./position.js";
import { rulesOf } from "./state.js";

/** @type {[Position["season"], string][]} */
export const SEASONS = [
  ["1", "Season 1"],
  ["2", "Season 2"],
  ["both", "Both"],
];

/** @type {[number, string | number][]} */
const PLAYERS = [[1, "Solo"], ...countsFrom(2, MOST_PLAYERS)];

/** @type {[string, string][]} */
const LEVELS = Object.keys(SET_UP_DISCARDS).map((level) => [level, level]);

/** @type {Kind} */
export const GAMES = {
  summary,
  toFile: (state) => state.record ?? { game: "fliptoons", position: state },
  fromFile,
};

/** @param {Pick<GameRecord, "players">} record @param {number} seat */
export function nameOf(record, seat) {
  return String(namesIn(record)[seat] ?? "").trim() || (seat ? `Player ${seat + 1}` : "You");
}

/** The service's text, with names for its seats. @param {string} text @param {Pick<GameRecord, "players">} record */
export function withSeatsNamed(text, record) {
  return text.replace(/seat (\d)('s)?/g, (_, seat, owns) => {
    const name = nameOf(record, Number(seat));
    return owns ? (name === "You" ? "your" : `${name}’s`) : name;
  });
}

/** A `/replay` request or answer will do too, and so will a file of version 1. @param {any} content */
function fromFile(content) {
  const found = content.record ?? content;
  if (found.game ? /toons/i.test(found.game) : found.players)
    return found.position ?? { record: found };
}

/** @param {any} state */
function summary({ record, play, solo, season = record?.season }) {
  const rivals = play?.rivals?.map((/** @type {any} */ { name }) => name) ?? [];
  const game = record ?? { players: [null, ...rivals] };
  const names = namesIn(game).map((_, seat) => nameOf(game, seat));
  const progress = record ? plural(record.moves?.length, "move") : `round ${play?.round || 1}`;
  return [
    `${SEASONS.find(([id]) => id === String(season))?.[1]}, ${progress}`,
    solo || record?.difficulty ? "Solo" : names.join(", "),
  ];
}

/** @param {View} view */
export function setupDialog(view) {
  const { state, ui, show, begin } = view;
  const setup = ui.setup ?? lastSetup(view);
  const set = (/** @type {Partial<Setup>} */ changes) =>
    show({ setup: { ...(ui.setup ?? setup), ...changes } });
  const { players, unrecorded } = setup;
  const record = recordFor(setup);
  /** @type {[number, string][]} */
  const seats = namesIn(record).map((_, seat) => [seat, nameOf(record, seat)]);
  const isAlone = players === 1 || unrecorded;
  return dialog(
    "New game",
    () => show({ dialog: undefined, setup: undefined }),
    h(
      "div.row.fill.settings",
      labelled(
        "Players",
        select(PLAYERS, players, (players) => set({ players, first: 0 })),
      ),
      labelled(
        "Cards",
        select(SEASONS, rulesOf(record).season, (season) => set({ season })),
      ),
      players === 1 &&
        labelled(
          "Difficulty",
          select(LEVELS, setup.difficulty, (difficulty) => set({ difficulty })),
        ),
      !isAlone &&
        labelled(
          "First to buy",
          select(seats, setup.first, (first) => set({ first })),
        ),
    ),
    players > 1 && rivalsView(setup, set),
    record.starters && startersView(seats.slice(0, isAlone ? 1 : players), record.starters, set),
    button("Start", () => begin({ record, objective: state.objective }), {
      class: "button primary",
    }),
  );
}

/** @param {Setup} setup @param {(changes: Partial<Setup>) => void} set */
function rivalsView({ players, names, unrecorded }, set) {
  const nameField = (/** @type {number[]} */ [seat]) =>
    textInput(
      names[seat] ?? "",
      LONGEST_NAME,
      (text) => set({ names: Object.assign([...names], { [seat]: text }) }),
      { placeholder: `Player ${seat + 1}`, "aria-label": `Name of player ${seat + 1}` },
    );
  const advice = unrecorded
    ? "The advice is then for your next flip."
    : "You enter what the others buy, and the advice is for winning.";
  return [
    h("p.note", "Clockwise from you. Names stay on this device."),
    h("div.names", countsFrom(1, players - 1).map(nameField)),
    toggle("Only my cards", unrecorded, () => set({ unrecorded: !unrecorded })),
    h("p.note", advice),
  ];
}

/** @param {[number, string][]} seats @param {number[]} starters @param {(changes: Partial<Setup>) => void} set */
function startersView(seats, starters, set) {
  const field = (/** @type {[number, string]} */ [seat, name]) =>
    labelled(
      `${name}: starter deck`,
      select(SEASONS.slice(0, 2), String(starters[seat]), (season) =>
        set({ starters: starters.with(seat, Number(season)) }),
      ),
    );
  return h("div.names", seats.map(field));
}

/** The open game's settings, or else the last game's, in the season that is shown. @param {View} view @returns {Setup} */
function lastSetup({ state, saved }) {
  /** @type {GameRecord | undefined} */
  const last = state.replay?.record ?? saved?.list()[0]?.state.record;
  const names = namesIn(last ?? { players: 2 }).map((name) => String(name ?? ""));
  const { season, solo } = state.replay ? rulesOf(state.replay.record) : /** @type {any} */ (state);
  return {
    ...{
      players: solo ? 1 : names.length,
      names,
      season,
      first: solo ? 0 : (last?.first_player ?? 0),
    },
    difficulty: last?.difficulty ?? "normal",
    unrecorded: Boolean(last?.unrecorded),
    starters: last?.starters ?? [],
  };
}

/** A large table needs both seasons. @param {Setup} setup @returns {GameRecord} */
function recordFor({ players, names, difficulty, first, unrecorded, starters, ...setup }) {
  const season = players > MOST_AT_A_SMALL_TABLE ? "both" : setup.season;
  const bySeat = (/** @type {any[]} */ list, /** @type {unknown} */ usual) =>
    Array.from({ length: players }, (_, seat) => list[seat] ?? usual);
  /** @type {any} */
  const record = {
    ...{ version: 1, game: "fliptoons", players, season: Number(season) || season },
    ...(players === 1 ? { difficulty } : unrecorded ? { unrecorded } : { first_player: first }),
    ...(season === "both" && { starters: bySeat(starters, 1) }),
    moves: [],
  };
  return withNames(record, bySeat(names, ""));
}
