// A game's review, in FlipToons' words.
/** @import { Reviewed, Step } from "../../shared/review.js" */
/** @import { GameView } from "../types.js" */
import { nameless } from "../../element/names.js";
import { h } from "../../shared/dom.js";
import { listed } from "../../shared/lists.js";
import { marketView, stillCard } from "../faces.js";
import { withSeatsNamed } from "../setup.js";

/** @param {GameView} view @returns {Reviewed} */
export function reviewed(view) {
  const { record, nameOf } = view;
  return {
    record: nameless(record),
    nameOf,
    inWords: (choice) => `“${withSeatsNamed(choice, record)}”`,
    tableAt: (step) => tableAt(view, step).catch(({ message }) => h("p.told", message)),
  };
}

/** @param {GameView} view @param {Step} step */
async function tableAt({ record, catalogue, post }, { number, seat }) {
  const before = nameless({ ...record, moves: record.moves.slice(0, number - 1) });
  const { table } = await post("fliptoons/replay", { record: before });
  const { deck, to_spend } = table.players[seat];
  const card = (/** @type {string} */ id) => stillCard(catalogue, id);
  return [
    h("h3", to_spend === null ? "The market" : `The market, with ${to_spend} to spend`),
    marketView(table.market, table.prices, card),
    h("h3", "The deck"),
    h("div.cards", listed(deck).map(card)),
  ];
}
