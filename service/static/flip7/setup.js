// A new game's players and rules. Nothing changes until it is started.
/** @import { Flip7Position, GameRecord } from "../widget.js" */
/** @import { Setup, View } from "./types.js" */
import { MOST_DECKS, MOST_PLAYERS_A_DECK, TARGET } from "odds:table";
import {
  button,
  countsFrom,
  dialog,
  labelled,
  numberInput,
  select,
  textInput,
  toggle,
} from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { faultInWords, rulesDialog, rulesNote } from "./house.js";
import { EDITIONS } from "./rules/editions.js";
import { inAnotherEdition, withRules } from "./rules/house.js";
import { replay } from "./rules/replay.js";
import { seatsAtTheTable } from "./rules/rounds.js";
import { namesIn, withNames } from "../element/names.js";
import { LONGEST_NAME, nameOr } from "./state/position.js";

export const HIGHEST_TARGET = 1000;
const USUAL_PLAYERS = 3;

/** The last game's players and rules. @param {Flip7Position} position @param {GameRecord | null} record @returns {Setup} */
function offered({ edition: game, deck_count, brutal, rules }, record) {
  const names = record
    ? seatsAtTheTable(replay(record)).map((seat) => String(namesIn(record)[seat] ?? ""))
    : Array(USUAL_PLAYERS).fill("");
  return { game, names, dealer: -1, target: record?.target ?? TARGET, deck_count, brutal, rules };
}

/** @param {View} view @param {Flip7Position} position @param {GameRecord | null} record */
export function setupDialog(view, position, record) {
  const { ui, show, begin, saved } = view;
  const setup = ui.setup ?? offered(position, record);
  const set = (/** @type {Partial<Setup>} */ changes) =>
    show({ setup: { ...(ui.setup ?? setup), ...changes } });
  const table = { ...setup, edition: setup.game };
  if (ui.dialog === "rules") {
    const hint =
      "Change only what your table does differently. Each list starts with the rulebook’s way.";
    return rulesDialog(view, table, hint, (rules) => set({ rules }));
  }
  const count = setup.names.length;
  const fault = faultInWords(table, count);
  const dealer = setup.dealer >= 0 && setup.dealer < count ? setup.dealer : count - 1;
  const counts = countsFrom(
    Math.min(count, 2),
    Math.max(count, MOST_PLAYERS_A_DECK * setup.deck_count),
  );
  const setCount = (/** @type {number} */ length) =>
    set({ names: Array.from({ length }, (_, seat) => setup.names[seat] ?? "") });
  const nameField = (/** @type {string} */ name, /** @type {number} */ seat) =>
    textInput(name, LONGEST_NAME, (text) => set({ names: setup.names.with(seat, text) }), {
      placeholder: nameOr("", seat),
      "aria-label": `Name of player ${seat + 1}`,
    });
  return dialog(
    "New game",
    () => show({ dialog: undefined, setup: undefined }),
    h(
      "div.row.fill",
      labelled(
        "Edition",
        select(EDITIONS, setup.game, (game) => set({ game, rules: inAnotherEdition(setup.rules) })),
      ),
      labelled("Players", select(counts, count, setCount)),
    ),
    h("p.note", "Clockwise from you. Names stay on this device."),
    h("div.names", setup.names.map(nameField)),
    rulesView({ ...setup, dealer }, set),
    rulesNote(table),
    fault && h("p.told", { role: "alert" }, fault),
    h(
      "div.row.fill",
      button("House rules", () =>
        show({ dialog: "rules", setup: ui.setup ?? setup, passing: undefined }),
      ),
      button("Start", !fault && (() => begin({ record: recordFor({ ...setup, dealer }) })), {
        class: "button primary",
      }),
    ),
    record &&
      h("p.note", `The present game is kept: ${saved ? "see Games" : "Undo brings it back"}.`),
  );
}

/** @param {Setup} setup @param {(changes: Partial<Setup>) => void} set */
function rulesView(setup, set) {
  /** @type {[number, string][]} */
  const seats = setup.names.map((name, seat) => [seat, nameOr(name, seat)]);
  return h(
    "div.row.fill.settings",
    labelled(
      "First dealer",
      select(seats, setup.dealer, (dealer) => set({ dealer })),
    ),
    labelled(
      "Play to",
      numberInput(setup.target, 1, HIGHEST_TARGET, (target) => set({ target }), {
        required: true,
      }),
    ),
    labelled(
      "Decks",
      select(countsFrom(1, MOST_DECKS), setup.deck_count, (deck_count) => set({ deck_count })),
    ),
    setup.game === "vengeance" &&
      toggle("Brutal Mode", setup.brutal, () => set({ brutal: !setup.brutal })),
  );
}

/** @param {Setup} setup */
function recordFor({ game, names, dealer, target, deck_count, brutal, rules }) {
  const settings = { target, deck_count, dealer, ...(game === "vengeance" && { brutal }) };
  return withNames(
    { version: 1, game, players: names.length, ...withRules(settings, rules), moves: [] },
    names,
  );
}
