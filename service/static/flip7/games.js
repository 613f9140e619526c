// A game in the list of games, and as a file.
/** @import { Kind } from "../element/games.js" */
import { EDITIONS } from "./rules/editions.js";
import { replay } from "./rules/replay.js";
import { recordOf } from "./state/conversion.js";
import { namesIn } from "../element/names.js";
import { nameOr } from "./state/position.js";

/** @type {Kind} */
export const GAMES = { summary, toFile: (state) => state.record, fromFile };

/** A `/replay` request or answer will do too. @param {any} content */
function fromFile({ record, ...rest }) {
  const found = record ?? rest;
  const isOurs = (found.players || found.start) && !/toons/i.test(found.game);
  return isOurs ? { record: found } : undefined;
}

/** @param {any} state */
function summary(state) {
  try {
    const record = state.record ?? recordOf(state);
    if (!record) return ["One hand", `You ${state.total}`];
    const { seats, awaits, rounds } = replay(record);
    const edition = EDITIONS.find(([id]) => id === record.game)?.[1];
    const totals = namesIn(record).map(
      (name, seat) => `${nameOr(name, seat)} ${seats[seat].total}`,
    );
    return [
      `${edition}, ${awaits === "nothing" ? "finished" : `round ${rounds.length + 1}`}`,
      totals.join(", "),
    ];
  } catch {
    return ["It cannot be read", "A damaged game"];
  }
}
