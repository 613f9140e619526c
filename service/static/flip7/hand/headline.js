// What one hand is told: how its round has ended, a question, or the advice.
/** @import { Flip7Position as Position } from "../../widget.js" */
/** @import { Asker } from "../choices.js" */
/** @import { HandView } from "../types.js" */
import { h } from "../../shared/dom.js";
import { plural } from "../../shared/format.js";
import { choicesView, questionOf } from "../choices.js";
import { canBe } from "../state/conversion.js";
import { drawPile, isAlone, isVengeance, isWon, myPoints, statusOf } from "../state/position.js";
import { adviceFor, verdictView } from "../verdict.js";
import { answer, gameFor } from "./lone.js";

/** Null unless a card waits to be played. @param {HandView} view @returns {Asker | null} */
export function askerOf(view) {
  const game = view.state.waiting.length && !view.compact ? gameFor(view.state) : null;
  if (!game?.card || (game.awaits !== "target" && game.awaits !== "pick")) return null;
  return {
    ...view,
    game,
    nameOf: (seat) => (seat ? "Someone else" : "You"),
    play: (move) => view.moveTo(answer(view.state, game, String(move))),
  };
}

/** The headline, and any problem that it has no room for. @param {HandView} view @param {Asker | null} asker */
export function headline(view, asker) {
  const { state: position, failure, problem, answers } = view;
  const wrap = (/** @type {unknown} */ content) => h("div.headline", content);
  if (asker) {
    return [
      wrap(h("div.question", h("p", h("strong", questionOf(asker))), choicesView(asker))),
      problem,
    ];
  }
  const ending = outcome(position);
  if (!ending && failure && !failure.mayPass) return [wrap(problem), null];
  const verdict =
    ending ??
    (view.isUnanswered && !canBe(position)
      ? {
          word: "No advice",
          tone: "none",
          why: "These cards cannot be. Check them, and the decks.",
        }
      : adviceFor(view, drawOf(position), answers?.odds, answers?.game));
  return [wrap(verdictView(verdict)), problem];
}

/** @param {Position} position */
export function drawOf(position) {
  const { hand, discards, forced_draws: owed, rules } = position;
  const pile = drawPile(position);
  return {
    ...{ isBaseGame: !isVengeance(position), hand, owed, rules },
    ...(pile.length ? { pile, discards } : { pile: discards, discards: null }),
    ...{ isAlone: isAlone(position), isContest: position.opponents.length > 0 },
    mayStay: !owed && hand.length > 0 && !hand.includes("zero"),
  };
}

/** @param {Position} position */
function outcome(position) {
  const margin = plural(myPoints(position), "point");
  const why = "Tap Next round when this one is over.";
  const status = statusOf(position);
  if (isWon(position)) return { word: "Game over", tone: "stay" };
  if (status === "busted")
    return { word: "Bust", tone: "bust", margin: "0 points this round", why };
  if (status === "flip7") return { word: "Flip 7!", tone: "hit", margin, why };
  if (status === "active") return null;
  const unsafe = "Others can still change your hand until the round ends.";
  return { word: "Stayed", tone: "stay", margin, why: isVengeance(position) ? unsafe : why };
}
