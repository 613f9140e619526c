// Piles to be edited by hand: a deck to ask about, or a game's corrections.
/** @import { Child } from "../shared/dom.js" */
/** @import { Card, Offer, Pile, View } from "./types.js" */
import { h } from "../shared/dom.js";
import { byRank, cardKey, lyingCard, marketView, pad, stillCard } from "./faces.js";

export const BUILDER_HINT =
  "Tap a key to add its card, or a card of the pile to read it or take it out.";

/** @param {View<any>} view @param {Pile[]} piles */
export function chosenPile({ ui }, piles) {
  return ui.pile && ui.pile < piles.length ? ui.pile : 0;
}

/** @param {View<any>} view @param {Pile} pile @param {Card[]} cards @param {string[]} toonsFree @returns {Child} */
export function builder(view, pile, cards, toonsFree) {
  const hasRoom = !pile.prices || pile.cards.includes(null);
  /** @param {Card} card */
  const key = ({ id, rank }) => {
    const fits = rank ? hasRoom && toonsFree.includes(id) : !pile.prices;
    return cardKey(view, id, "Add", fits && (() => pile.change({ card: id })));
  };
  return [h("div.shelf", pileView(view, pile)), pad(byRank(cards).map(key), pile.name)];
}

/** @param {View<any>} view @param {Pile} pile */
export function pileView(view, { name, cards, prices, least = 0, change }) {
  /** @param {string} id @param {number} index */
  const card = (id, index) => {
    if (view.compact) return stillCard(view.catalogue, id);
    /** @type {Offer} */
    const offer = ["Take out", cards.length > least && (() => change({ card: id, from: index }))];
    return lyingCard(view, id, `${name} ${index}`, { offer });
  };
  if (prices) return marketView(cards, prices, card);
  if (!cards.length) return h("p.note", "No cards");
  return h(
    "ul.cards",
    { "aria-label": `Cards: ${name.toLowerCase()}` },
    cards.map((id, index) => h("li", card(String(id), index))),
  );
}
