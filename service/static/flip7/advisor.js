// <flip7-advisor>: one hand, or a whole game.
/** @import { Advisor, Given } from "../element/types.js" */
/** @import { Flip7State } from "../widget.js" */
/** @import { HandView, State, View } from "./types.js" */
import { readFields } from "../element/fields.js";
import { gamesDialog } from "../element/games.js";
import { parsed } from "../shared/api.js";
import { gameView } from "./game/view.js";
import { handView } from "./hand/view.js";
import { GAMES } from "./games.js";
import { CATALOGUES } from "./rules/editions.js";
import { replay } from "./rules/replay.js";
import { winners } from "./rules/rounds.js";
import { setupDialog } from "./setup.js";
import { positionOf, recordOf } from "./state/conversion.js";
import { namesIn } from "../element/names.js";
import { FIELDS } from "./state/position.js";
import { askOfPosition, askOfRecord } from "./state/questions.js";
import { readRecord } from "./state/record.js";
import styles from "./advisor.css" with { type: "text" };
import faces from "./faces.css" with { type: "text" };
import gameStyles from "./game/game.css" with { type: "text" };

/** @type {Advisor<State>} */
export const flip7Advisor = {
  fields: FIELDS,
  wholes: ["record"],
  settings: ["rules"],
  styles: () => faces + styles + gameStyles,
  catalogues: CATALOGUES,
  patienceMs: 4000,
  game: editionOf,
  read: ({ record, ...position }, reading) =>
    record
      ? { record: readRecord(record, position.rules, reading) }
      : readFields(FIELDS, position, reading),
  expose,
  events,
  isGame: (state) => "record" in state || Boolean(state.total || state.opponents?.length),
  ask: (state, post) =>
    "record" in state
      ? askOfRecord(expose(state).position, state.record, post)
      : askOfPosition(expose(state), post),
  view,
};

/** @param {Given} given */
function editionOf({ record, edition }) {
  const named = (typeof record === "string" ? parsed(record) : record)?.game ?? edition;
  return /vengeance/i.test(named) ? "vengeance" : "flip7";
}

/** @param {State} state @returns {Flip7State} */
function expose(state) {
  if (!("record" in state)) return { position: state, record: recordOf(state) };
  return { position: positionOf(replay(state.record), namesIn(state.record)), ...state };
}

/** @param {State} state */
function events(state) {
  const { record } = expose(state);
  if (!record) return {};
  const game = replay(record);
  const [totals, won] = [game.seats.map(({ total }) => total), winners(game)];
  const winner = won.length === 1 ? won[0] : null;
  return { "odds-record": { record, rounds: game.rounds, totals, winner, winners: won } };
}

/** @param {View} view */
function view(view) {
  const { state, compact, ui } = view;
  const { position, record } = expose(state);
  const isGame = record && (!compact || "record" in state);
  return [
    isGame ? gameView(view, record) : handView(/** @type {HandView} */ (view)),
    ui.dialog === "setup" && setupDialog(view, position, record),
    ui.dialog === "rules" && ui.setup && setupDialog(view, position, record),
    ui.dialog === "games" && gamesDialog(view, GAMES, record && { record }),
  ];
}
