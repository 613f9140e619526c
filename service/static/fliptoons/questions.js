// A position as requests to the API.
/** @import { Post } from "../element/types.js" */
/** @import { Position, Replay, State } from "./types.js" */
import { WINNING_FAME } from "odds:fliptoons";
import { nameless } from "../element/names.js";
import { faceUp } from "./piles.js";
import { rulesOf } from "./state.js";

const NONE = { odds: null, market: null, solo: null, game: null, final_flip: null };

/** @param {State} state @param {Post} post */
export async function ask(state, post) {
  const { replay = null } = state;
  /** @type {Post} */
  const send = (route, body) => post(`fliptoons/${route}`, body);
  const asked = replay
    ? ofGame(state, replay, send)
    : ofDeck(/** @type {Position} */ (state), send);
  /** @type {Record<string, unknown>} */
  const answers = { ...NONE, replay };
  const take = async (/** @type {[string, unknown]} */ [name, answer]) => {
    try {
      answers[name] = (await answer) || null;
    } catch (/** @type {any} */ error) {
      // Advice that the service declines must not keep a turn from being played.
      if (error.mayPass || !(replay || name === "solo")) throw error;
      answers.refusal = error.message;
    }
  };
  await Promise.all(Object.entries(asked).map(take));
  return answers;
}

/** @param {Position["season"]} season */
const seasonsOf = (season) => (season === "both" ? [1, 2] : [Number(season)]);

/** @param {State} state */
const objectiveOf = ({ objective }) => (objective === "reach" ? { reach: WINNING_FAME } : "mean");

/** @param {Position} position @param {Post} send */
function ofDeck(position, send) {
  const { deck, dismissed, market, fame, season, solo } = position;
  const context = { dismissed, solo, seasons: seasonsOf(season) };
  const onSale = market.some(Boolean) && { market: market.filter(Boolean) };
  const shown = faceUp(position);
  const turn = { deck, context, fame, market, face_up: deck.filter((_, index) => shown[index]) };
  return {
    odds: send("odds", { deck, context: { ...context, ...onSale } }),
    market: fame && send("market", { ...turn, objective: objectiveOf(position) }),
    solo: fame && solo && send("solo", turn),
  };
}

/** @param {State} state @param {Replay} replay @param {Post} send */
function ofGame(state, { record: named, table, next }, send) {
  if (next?.seat !== 0) return {};
  const [record, { season, solo }] = [nameless(named), rulesOf(named)];
  if (["turn", "effect"].includes(next.step)) {
    if (solo) return { solo: send("solo", { record }) };
    if (!record.unrecorded) return { game: send("game", { record }) };
    return { market: send("market", { record, objective: objectiveOf(state) }) };
  }
  const isOpen = table.players.every(({ flip, sits_out }) => !flip.length && !sits_out);
  if (!table.final_flip || next.step !== "flip" || !isOpen || record.unrecorded) return {};
  const { market, critics_choice, toons_left, toon_deck } = table;
  const players = table.players.map(({ deck, dismissed }) => ({ deck, dismissed }));
  const context = { seasons: seasonsOf(season), market, toon_deck: toons_left ? toon_deck : [] };
  return { final_flip: send("final-flip", { players, critics_choice, context }) };
}
