// Lends the page's referee and solver to tests/browser/test_twins.py.
import { drawOf } from "../../service/static/flip7/hand/headline.js";
import { legalMoves } from "../../service/static/flip7/rules/referee.js";
import { follow, opening } from "../../service/static/flip7/rules/replay.js";
import { Refusal, winners } from "../../service/static/flip7/rules/rounds.js";
import { bustChance, provedAdvice } from "../../service/static/flip7/rules/solver.js";
import { adviceFor } from "../../service/static/flip7/verdict.js";

function seen(game) {
  const sorted = (cards) => cards.toSorted().join(" ");
  const seats = game.seats.map((seat) => [sorted(seat.hand), seat.status, seat.score, seat.total]);
  const piles = [game.pile, game.discards, game.loose, legalMoves(game)].map(sorted);
  return [game.seat, game.dealer, game.rounds.length, winners(game), seats, ...piles];
}

/** What is seen before the first move and after each, or null where it is refused. */
function along(record) {
  let game = opening(record);
  const after = (move) => {
    const next = structuredClone({ ...game, lastRound: [] });
    try {
      follow(next, move);
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
    game = next;
    return seen(game);
  };
  return JSON.stringify({ states: [seen(game), ...record.moves.map(after)], rounds: game.rounds });
}

const offline = (position) => adviceFor({ isUnanswered: true }, drawOf(position));

window.twin = { along, bustChance, offline, provedAdvice };
