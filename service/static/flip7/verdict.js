// The headline: hit or stay, by how much, the risk, and why.
/** @import { Advice, Figure, HouseRules, OddsAnswer } from "../widget.js" */
/** @import { View } from "./types.js" */
import { h } from "../shared/dom.js";
import { decimal, percent, plural, signed } from "../shared/format.js";
import { scoreOf, wouldBust } from "./rules/editions.js";
import { bustChance, provedAdvice } from "./rules/solver.js";

/**
 * @typedef {{ word: string, tone?: string, margin?: string, why?: string, risk?: Figure }} Verdict
 * @typedef {object} Draw A hand that is about to draw, or to choose.
 * @property {boolean} isBaseGame
 * @property {string[]} hand
 * @property {string[]} pile The cards from which the next one comes.
 * @property {string[] | null} discards Those that a reshuffle could still bring.
 * @property {boolean} isAlone Every action card lands on this hand.
 * @property {boolean} isContest The advice is for winning.
 * @property {boolean} mayStay
 * @property {number} owed
 * @property {HouseRules} [rules]
 */

/** Advice is read out once it has come. @param {Verdict} verdict */
export function verdictView({ word, tone, margin, why, risk }) {
  const banner = h(
    "div.verdict",
    { class: tone },
    h("p.call", h("strong", word), " ", h("span", margin)),
    " ",
    risk &&
      h(
        "p.risk",
        h("strong", percent(risk.value)),
        " ",
        h("span", risk.value % 1 ? `to bust: ${risk.fraction}` : "to bust"),
      ),
    " ",
    h("p.why", why),
  );
  return [h("div", { role: "status" }, tone && banner), !tone && banner];
}

/**
 * An earlier state's answers are never shown.
 * @param {View<any>} view @param {Draw} draw
 * @param {OddsAnswer | null} [odds] @param {Advice | null} [game] @returns {Verdict}
 */
export function adviceFor({ isBusy, isUnanswered, failure }, draw, odds, game) {
  if (!draw.pile.length) return { word: "Stay", tone: "stay", why: "No card is left to draw." };
  const risk = bustChance(draw.hand, draw.pile);
  if (!draw.mayStay) {
    const worth =
      !isBusy && odds?.hit ? ` Best play averages ${decimal(odds.hit.value)} from here.` : "";
    const tone = isBusy ? undefined : "hit";
    return { word: "Hit", tone, margin: "no choice", why: whyForced(draw) + worth, risk };
  }
  if (isBusy && !isUnanswered) return { word: "…", why: "Working it out.", risk };
  const told = !isBusy && (toWin(game, odds) ?? forPoints(draw, odds));
  const cause = failure?.code === "no_connection" ? "No connection" : "No answer";
  return { ...(told || unaided(draw, cause)), risk };
}

/** @param {Draw} draw */
function whyForced({ hand, owed }) {
  if (owed) return `${plural(owed, "more card")} must be drawn.`;
  return hand.includes("zero") ? "The Zero forbids staying." : "Tap each card as it is dealt.";
}

/** @param {string} advice */
function call(advice) {
  return { word: advice === "hit" ? "Hit" : "Stay", tone: advice };
}

/** @param {Advice | null} [game] @param {Advice | null} [odds] */
function toWin(game, odds) {
  const { advice, hit, stay } = game ?? {};
  if (!advice || !hit || !stay) return undefined;
  const aside = odds && odds.advice !== advice ? ` For points alone, ${odds.advice}.` : "";
  const why = `Wins ${percent(hit.value)} by hitting, ${percent(stay.value)} by staying.${aside}`;
  return {
    ...call(advice),
    margin: `${signed(100 * Math.abs(hit.value - stay.value))}% to win`,
    why,
  };
}

/** @param {Draw} draw @param {OddsAnswer | null} [odds] */
function forPoints({ hand, pile }, odds) {
  if (!odds?.advice || !odds.hit) return undefined;
  const busts = pile.filter((card) => wouldBust(hand, card)).length;
  const safe = hand.includes("second_chance") ? "Second Chance covers you" : "No card busts you";
  const risk = busts ? `${busts} of ${pile.length} cards bust${busts > 1 ? "" : "s"} you` : safe;
  const values = `A hit averages ${decimal(odds.hit.value)}, against ${odds.score} for staying.`;
  return {
    ...call(odds.advice),
    margin: `${signed(Math.abs(odds.hit.value - odds.score))} points`,
    why: odds.warnings?.[0] ?? `${risk}. ${values}`,
  };
}

/** @type {{ of: string, proved: ReturnType<typeof provedAdvice> }} */
let solved = { of: "", proved: null };

/** With no service, a move is named only if the service would name it. @param {Draw} draw @param {string} cause */
function unaided(draw, cause) {
  const of = JSON.stringify(draw);
  if (solved.of !== of) solved = { of, proved: draw.isBaseGame ? provedAdvice(draw) : null };
  const none = { word: "No advice", tone: "none" };
  if (!solved.proved) return { ...none, why: `${cause}. The chance to bust is exact.` };
  const [{ advice, hit, bound }, score] = [solved.proved, scoreOf(draw.hand)];
  const mean = [bound, decimal(hit)].filter(Boolean).join(" ");
  const why = `${cause}. Advice for points: a hit averages ${mean} against ${score}.`;
  if (draw.isContest) return { ...none, margin: "for winning", why };
  return { ...call(advice), margin: bound ? "" : `${signed(Math.abs(hit - score))} points`, why };
}
