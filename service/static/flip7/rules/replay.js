// Follows a clean record through the referee.
/** @import { GameRecord, Move, Table } from "../../widget.js" */
/** @import { Game } from "./types.js" */
import { correct } from "./corrections.js";
import { faultIn, settingsOf } from "./house.js";
import { advance, apply, bankIfOver } from "./referee.js";
import { Refusal, activeSeats, openRound } from "./rounds.js";
import { gameAt } from "./seating.js";

/** A tap replays the same record several times over. @type {{ text: string, game: Game }[]} */
let latest = [];

/** The game after the last move. It is shared, so alter only a copy. @param {GameRecord} record */
export function replay(record) {
  const text = JSON.stringify(record);
  const known = latest.find((each) => each.text === text);
  if (known) return known.game;
  const game = opening(record);
  for (const move of record.moves) follow(game, move);
  latest = [{ text, game }, ...latest.slice(0, 2)];
  return game;
}

/** @param {Game} game @param {Move} move */
export function follow(game, move) {
  game.events = [];
  if (typeof move !== "string") return correct(game, move);
  apply(game, move);
  bankIfOver(game);
}

/** The game before the first move. @param {GameRecord} record */
export function opening({ game: edition, players, start, version, moves, ...settings }) {
  const count = typeof players === "number" ? players : players.length;
  const turn = ((settings.dealer ?? count - 1) + 1) % count;
  const game = gameAt(edition, { players: Array(count).fill({}), turn, ...settings, ...start });
  checkRules(game, start ?? { players: [] });
  const isBare = game.seats.every(({ hand, score }) => !hand.length && !score);
  const active = activeSeats(game).length;
  const inGame = game.seats.filter(({ status }) => status !== "left").length;
  // If cards follow, the table played on whatever its totals were.
  const mayBeWon = !active || (active === inGame && !moves.length);
  if (isBare && mayBeWon && !game.owed && !game.waiting.length) openRound(game);
  if (game.awaits !== "nothing") advance(game);
  bankIfOver(game);
  return game;
}

/** @param {Game} game @param {Table} start */
function checkRules(game, start) {
  const { players, table = [], discards = [], draw_pile = [] } = start;
  const listed = [...players.flatMap(({ hand = [] }) => hand), ...table, ...discards, ...draw_pile];
  const fault = faultIn(settingsOf(game), game.seats.length, listed);
  if (fault) throw new Refusal(fault.join(": "));
}
