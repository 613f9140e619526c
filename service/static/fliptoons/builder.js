// Every pile, to be edited by hand: a deck to ask about, or a game's corrections.
/** @import { Card, Position, View } from "./types.js" */
import { segments, select } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { plural } from "../shared/format.js";
import { copiesIn, takeOut } from "../shared/lists.js";
import { cardButton, marketView, noticeView, pad, stillCard } from "./faces.js";
import { addToMarket, cardsInPlay, nameOf, unseenToons } from "./position.js";

/** By their names. @param {Position} position @returns {Record<string, any[]>} */
function pilesOf(position) {
  const { deck, market, dismissed, play } = position;
  const theirs = play?.rivals.flatMap((rival, at) => [
    [`${at + 2}. ${nameOf(position, at + 1)}: deck`, rival.deck],
    [`${at + 2}. ${nameOf(position, at + 1)}: dismissed`, rival.dismissed],
  ]);
  const others = play && { Discards: play.seen, ...Object.fromEntries(theirs ?? []) };
  return { Deck: deck, Market: market, Dismissed: dismissed, ...others };
}

/** @param {View} view @param {string} [hint] */
export function builder(view, hint) {
  const { state: position, ui, show } = view;
  const piles = pilesOf(position);
  const place = ui.place && ui.place in piles ? ui.place : "Deck";
  const pick = (/** @type {string} */ place) => show({ place });
  const names = Object.keys(piles);
  const count = (/** @type {string} */ name) => plural(piles[name].filter(Boolean).length, "card");
  const picker = position.play
    ? select(
        names.map((name) => [name, name]),
        place,
        pick,
        { "aria-label": "Pile" },
      )
    : segments(
        "The next card goes to",
        names.map((name) => [name, [h("span", name), " ", h("small", count(name))]]),
        place,
        pick,
      );
  return [noticeView(view, hint), picker, h("div.shelf", pileView(view, place)), keys(view, place)];
}

/** @param {View} view @param {string} place */
export function pileView(view, place) {
  const { state: position, catalogue, compact, change } = view;
  const pile = pilesOf(position)[place];
  /** @param {string} id @param {number} index */
  const card = (id, index) => {
    const remove = () =>
      change((draft) => {
        pilesOf(draft)[place].splice(index, 1, ...(place === "Market" ? [null] : []));
        if (place === "Deck") dropFromGrid(draft, id);
      });
    return compact
      ? stillCard(catalogue, id)
      : cardButton(view, id, "Remove", (place !== "Deck" || pile.length > 1) && remove);
  };
  if (place === "Market") return marketView(view, card);
  if (!pile.length) return h("p.note", "No cards");
  return h(
    "ul.cards",
    { "aria-label": `Cards: ${place.toLowerCase()}` },
    pile.map((id, index) => h("li", card(id, index))),
  );
}

/** @param {View} view @param {string} place */
function keys(view, place) {
  const { state: position, catalogue, change } = view;
  const [gap, unseen] = [position.market.indexOf(null), unseenToons(position, catalogue)];
  /** @param {Card} card */
  const key = ({ id, rank }) => {
    const fits = (place !== "Market" || (rank > 0 && gap >= 0)) && (!rank || unseen.includes(id));
    const add = (/** @type {Position} */ draft) => {
      if (place === "Market") return addToMarket(draft, gap, id, catalogue);
      if (place === "Discards" && draft.play?.unlisted) draft.play.unlisted -= 1;
      pilesOf(draft)[place].push(id);
    };
    return cardButton(view, id, "Add", fits && (() => change(add)));
  };
  return pad(
    cardsInPlay(position, catalogue)
      .toSorted((a, b) => (a.rank || 99) - (b.rank || 99))
      .map(key),
    place,
  );
}

/** The grid cannot show more copies than the deck has. @param {Position} position @param {string} id */
function dropFromGrid({ deck, play }, id) {
  if (!play) return;
  const isIt = (/** @type {any} */ card) => (card.id ?? card) === id;
  const spaces = play.grid.flatMap((space) => space.cards.filter(isIt).map(() => space));
  if (spaces.length <= copiesIn(deck, id)) return;
  spaces[0].cards.splice(spaces[0].cards.findIndex(isIt), 1);
  play.grid = play.grid.filter(({ cards }) => cards.length);
  takeOut(play.pending, id);
}
