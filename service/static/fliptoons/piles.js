// Where every card is, and how a pile is edited.
/** @import { Given } from "../element/types.js" */
/** @import { Card, Catalogue, Edit, Position } from "./types.js" */
import { takeOut, without } from "../shared/lists.js";
import { cardsInPlay } from "./position.js";

/** A game has no Big Button. @param {Given} rules @param {Catalogue} catalogue */
export function cardsOfAGame(rules, catalogue) {
  return cardsInPlay(rules, catalogue).filter(({ traits }) => !traits.includes("big_button"));
}

/** The toon cards of `cards` that are placed nowhere. @param {Card[]} cards @param {(string | null)[]} placed */
export function toonsBeside(cards, placed) {
  const toons = cards.flatMap(({ id, rank, copies }) => Array(rank ? copies : 0).fill(id));
  return without(toons, placed.map(String));
}

/** With no grid: for each card of the deck, whether it lies face up. @param {Position} position */
export function faceUp({ deck, unseen }) {
  const hidden = [...unseen];
  return deck
    .toReversed()
    .map((id) => !takeOut(hidden, id))
    .reverse();
}

/** @param {any[]} held @param {string} field Which pile it is. @param {Edit} edit @param {Catalogue} catalogue */
export function edited(held, field, { card, from }, catalogue) {
  const isMarket = field === "market";
  if (from === undefined) return isMarket ? withOnSale(held, card, catalogue) : [...held, card];
  return held[from] === card ? held.toSpliced(from, 1, ...(isMarket ? [null] : [])) : held;
}

/** Fill the first gap, then sort by rank around the others. @param {(string | null)[]} market @param {string} id @param {Catalogue} catalogue */
function withOnSale(market, id, catalogue) {
  if (!market.includes(null)) return market;
  const rank = (/** @type {string | null} */ card) => catalogue.byId.get(String(card))?.rank ?? 0;
  const sorted = [...market.filter(Boolean), id].sort((a, b) => rank(a) - rank(b));
  return market.with(market.indexOf(null), id).map((card) => card && sorted.shift());
}
