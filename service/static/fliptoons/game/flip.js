// A flip: my cards as they come up, then the others' scores, and who scored most or least.
/** @import { GameView, Move, Replay, Screen } from "../types.js" */
import { CRITICS_CHOICE_FAME, LOOKS_ELSEWHERE, WINNING_FAME } from "odds:fliptoons";
import { button, labelled, tell, toggle } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { decimal } from "../../shared/format.js";
import { copiesIn, listed, without } from "../../shared/lists.js";
import { byRank, cardKey, effectOf, pad } from "../faces.js";
import { cardsOfAGame } from "../piles.js";
import { HIGHEST_FAME } from "../position.js";
import { rulesOf } from "../state.js";
import { gridView } from "./grid.js";
import { hasOneSeatForAll } from "./migration.js";

/** @type {Record<string, string>} */
const PROMPTS = {
  flip: "Tap each card as it comes up.",
  dismiss_top: "Which card did the snake take?",
  dismiss_bottom: "Which card was at the bottom?",
  gain: "Which toon card was drawn?",
};
const GRID_HINT = "Tap a card of the grid to see why it scores.";

/** The page takes a rival's flip as its fame alone. @param {Replay} replay */
export function isScoring({ next, table }) {
  if (next?.step === "fame") return true;
  return (
    next?.step === "flip" && Boolean(next.seat) && !table.players[Number(next.seat)].flip.length
  );
}

/** A key for each of these cards, of which the legal ones are entered. @param {GameView} view @param {string[]} ids @param {string} verb */
export function keysView(view, ids, verb) {
  const { next, catalogue, play } = view;
  const key = (/** @type {string} */ id) =>
    cardKey(
      view,
      id,
      verb,
      Boolean(next?.legal.includes(id)) && (() => play([id], effectOf(catalogue, id))),
    );
  return pad(ids.map(key), view.step);
}

/** @param {GameView} view */
export function toonsOf({ record, catalogue }) {
  return byRank(cardsOfAGame(rulesOf(record), catalogue)).flatMap(({ id, rank }) =>
    rank ? id : [],
  );
}

/** @param {GameView} view @returns {Screen} */
export function flipScreen(view) {
  const { next, table, nameOf } = view;
  const [seat, step] = [Number(next?.seat), String(next?.step)];
  const { deck, dismissed_in_flip, gained } = table.players[seat];
  // The keys stay put through a trade.
  const before = new Set([
    ...without(listed(deck), gained),
    ...dismissed_in_flip,
    ...(next?.legal ?? []),
  ]);
  const ids =
    step === "gain"
      ? toonsOf(view)
      : byRank(view.catalogue.cards).flatMap(({ id }) => (before.has(id) ? id : []));
  return {
    prompt: `${seat ? `${nameOf(seat)}: ` : ""}${PROMPTS[step]}`,
    hint: tieHint(view) || GRID_HINT,
    content: [gridView(view, seat), inView(view), keysView(view, ids, "Flip"), lateNews(view)],
  };
}

/** @param {GameView} view */
function tieHint({ table, record, rounds, nameOf }) {
  const tied = [...table.players.keys()].filter((seat) => !table.players[seat].sits_out);
  const isScoredOnce = (record.start?.round ?? 1) + rounds.length > table.round;
  return isScoredOnce && `A tie: ${tied.map(nameOf).join(" and ")} flip again.`;
}

/** @param {GameView} view @returns {Screen} */
export function scoresScreen(view) {
  const { table, entries, enter, play } = view;
  const { players, final_flip } = table;
  const [{ fame, award, sits_out }] = players;
  const { labels, moves } = hasOneSeatForAll(view.record) ? bestScores(view) : scoresBySeat(view);
  const field = (/** @type {[number, string]} */ [seat, label]) =>
    labelled(
      label,
      h("input", {
        ...{ type: "number", max: HIGHEST_FAME, value: entries[seat] ?? "" },
        placeholder: final_flip ? "" : "?",
        oninput: (/** @type {any} */ { target }) => enter(seat, target.value),
      }),
    );
  const isSound = (/** @type {number} */ fame) =>
    Number.isInteger(fame) && Math.abs(fame) <= HIGHEST_FAME;
  const slip = labels.find(([at]) => !isSound(Number(entries[at] ?? 0)));
  const send = () =>
    slip
      ? tell(view, `${slip[1]}: a score is a whole number, up to ${HIGHEST_FAME}.`)
      : play(moves);
  const scored = `You scored ${decimal(fame ?? 0, 0)}${award ? `, and ${award} for Critic’s Choice` : ""}.`;
  const hint = final_flip
    ? "Enter the others’ scores. Leave out Critic’s Choice, which is added for you."
    : `${labels.length ? "Enter the others’ scores if you like. " : ""}${GRID_HINT}`;
  return {
    prompt: sits_out ? "You are out of the tie-break." : scored,
    hint: [tieHint(view), hint].filter(Boolean).join(" "),
    content: [
      !sits_out && gridView(view, 0),
      !sits_out && inView(view),
      h("div.scores", { role: "group", "aria-label": "The others’ scores" }, labels.map(field)),
      lateNews(view),
    ],
    next: final_flip ? ["Who won?", labels.every(([at]) => entries[at]) && send] : ["Market", send],
  };
}

/** @typedef {{ labels: [at: number, label: string][], moves: Move[] }} Scores */

/** @param {GameView} view @returns {Scores} */
function scoresBySeat({ table: { players }, entries, nameOf }) {
  const seats = [...players.keys()].filter(
    (seat) => !players[seat].done && !players[seat].sits_out,
  );
  return {
    labels: seats.map((seat) => [seat, nameOf(seat)]),
    moves: seats.map((seat) => `fame ${entries[seat] || "?"}`),
  };
}

/**
 * One seat stands for all the others. No one score could tell who had least as well as most, so
 * until the Final Flip the service is left to ask. There the seat is the best rival, award included.
 * @param {GameView} view @returns {Scores}
 */
function bestScores({ table, entries }) {
  if (!table.final_flip) return { labels: [], moves: ["fame ?"] };
  const [best, holder] = [entries[1], entries[2]];
  if (table.critics_choice !== 1)
    return { labels: [[1, "Best of the others"]], moves: [`fame ${best}`] };
  const isBeaten = Number(best) > Number(holder) + CRITICS_CHOICE_FAME;
  return {
    labels: [
      [2, "Holder of Critic’s Choice"],
      [1, "Best of the rest, or 0"],
    ],
    moves: isBeaten ? [{ critics_choice: null }, `fame ${best}`] : [`fame ${holder}`],
  };
}

/** What only the others' grids can tell. @param {GameView} view */
export function lateNews({ table, play }) {
  if (table.players.length === 1 || table.final_flip) return null;
  const { last_round } = table;
  return h(
    "div.options",
    toggle(`Someone has ${WINNING_FAME}`, last_round, () => play([{ last_round: !last_round }])),
    table.phase === "flip" &&
      table.round > 1 &&
      button("This is the Final Flip", () => play([{ final_flip: true }])),
  );
}

/** What my dogs, camels and foxes see in the others' grids. A tap adds a copy, up to all. @param {GameView} view */
function inView({ table, record, catalogue, propose }) {
  const [me, ...rivals] = table.players;
  const sought = new Set(
    rivals.length ? Object.keys(me.deck).flatMap((id) => LOOKS_ELSEWHERE[id] ?? []) : [],
  );
  const notTheirs = [...listed(me.deck), ...listed(me.dismissed), ...table.market];
  const toggles = cardsOfAGame(rulesOf(record), catalogue)
    .filter(({ id }) => sought.has(id))
    .map(({ id, name, copies }) => {
      const most = Math.min(id === "camel" ? copies : 1, copies - copiesIn(notTheirs, id));
      const cycle = () => propose({ in_view: id, most });
      const shown = table.in_view[id] ?? 0;
      return toggle(`${name}: ${shown}`, shown > 0, cycle, {
        "aria-label": `${name}: ${shown} in another grid`,
        "data-repeats": most > 1 && id,
      });
    });
  return toggles.length > 0 && h("div.in-view", h("small", "In another grid"), toggles);
}

/** @param {GameView} view @returns {Screen} */
export function whoScreen({ next, table, nameOf, play }) {
  const isAward = next?.step === "award";
  const choices = next?.options?.map(({ move, seat }) =>
    button(seat == null ? "A tie" : nameOf(seat), () => play([move])),
  );
  return {
    prompt: isAward
      ? `Who scored most${table.final_flip ? " in the last round" : ""}?`
      : "Who alone scored least?",
    hint: isAward
      ? `With ${WINNING_FAME} or more they get Critic’s Choice, for the Final Flip. In a tie nobody does.`
      : "A skunk or a firefly acts for that player.",
    content: h("div.options", choices),
  };
}
