// What a tap does to the game, as that stands once the taps before it have gone in.
/** @import { Given, Proposal } from "../../element/types.js" */
/** @import { Catalogue, Move, PileName, Replay, Table, Tap, View } from "../types.js" */
import { tell } from "../../shared/controls.js";
import { listed } from "../../shared/lists.js";
import { edited } from "../piles.js";
import { withSeatsNamed } from "../setup.js";

export const DECK_STEPS = ["flip", "dismiss_top", "dismiss_bottom"];

/** @param {Replay} replay */
export function stepOf({ next, table, rounds }) {
  const step = DECK_STEPS.includes(String(next?.step)) ? "flip" : next?.step;
  // Two deals can follow each other, so what is done by then tells them apart.
  const done = table.players.filter((player) => player.done).length;
  return [table.round, rounds.length, table.phase, done, next?.seat, step, next?.card].join();
}

/** @param {Table} table @param {PileName} pile */
export function cardsIn(table, pile, seat = 0) {
  if (pile === "market") return table.market;
  return listed(pile === "seen" ? table.seen : table.players[seat][pile]);
}

/** @param {any} tap @param {any} view @returns {Proposal} */
export function proposalOf(tap, view) {
  if (tap.open) {
    const refuse = (/** @type {unknown} */ why) => tell(view, `That game was not opened. ${why}`);
    return { given: tap.open, take: view.begin, refuse };
  }
  const { replay, objective } = view.state;
  const moves = replay && movesAfter(tap, replay, view.catalogue);
  const plainly = (/** @type {string} */ why) =>
    withSeatsNamed(why.replace(/^.*?move \d+: (\w+: )?/, ""), replay.record);
  return {
    given: moves && { record: { ...replay.record, moves }, objective },
    take: tap.undo ? view.replace : (given) => moveTo(view, given, tap),
    refuse: (why) => tell(view, `That tap was not entered${why ? `: ${plainly(why)}` : ""}.`),
  };
}

/** @param {View} view @param {Given} given @param {{ step?: string, note?: string }} tap */
function moveTo(view, given, { step, note }) {
  view.moveTo(given);
  const { replay: after } = view.current();
  if (!step || !after) return;
  if (stepOf(after) !== step) view.scrollUp();
  else if (note && after.next?.step === view.state.replay?.next?.step) tell(view, note);
}

/** @param {Exclude<Tap, { open: object }>} tap @param {Replay} replay @param {Catalogue} catalogue @returns {Move[] | undefined} */
function movesAfter(tap, replay, catalogue) {
  const { table, record } = replay;
  if ("undo" in tap) return record.moves.slice(0, -1);
  if ("moves" in tap)
    return stepOf(replay) === tap.step ? [...record.moves, ...tap.moves] : undefined;
  if ("correction" in tap) return [...record.moves, tap.correction];
  if ("pile" in tap) {
    const { pile, seat, edit } = tap;
    const cards = edited(cardsIn(table, pile, seat), pile, edit, catalogue);
    return [...record.moves, { seat, [pile]: cards }];
  }
  const [cards, id] = [listed(table.in_view), tap.in_view];
  const isAll = (table.in_view[id] ?? 0) >= tap.most;
  return [
    ...record.moves,
    { in_view: isAll ? cards.filter((card) => card !== id) : [...cards, id] },
  ];
}
