// A FlipToons position, and the moves that build one.
import { NOT_IN_SOLO, PRICES } from "odds:fliptoons";
import { cards, choice, flag, json, refuse, whole } from "../shared/fields.js";

export const HIGHEST_FAME = 200;

const MOST_PLAYERS = 4;
const GAP = "-";

export const FIELDS = {
  season: choice("1", "2", "both"),
  solo: flag,
  deck: (value = "starter", name, catalogue, earlier) =>
    cards(value, name, catalogue).flatMap((id) =>
      /^starter$/i.test(id) && catalogue ? starterDeck(earlier, catalogue) : id,
    ),
  dismissed: cards,
  market,
  fame: whole(0, HIGHEST_FAME),
  unseen: cards,
  objective: choice("mean", "reach"),
};

/** Five places in price order. A gap is null, or a dash in text. */
function market(value = [], name, catalogue) {
  const given = /^\s*\[/.test(value) ? json(value, name) : value;
  const named = Array.isArray(given) ? given.map((id) => id ?? GAP) : given;
  const ids = cards(named, name, catalogue);
  if (ids.length > PRICES.length) refuse(name, `at most ${PRICES.length} cards`);
  return PRICES.map((_, place) => (ids[place] === GAP ? null : (ids[place] ?? null)));
}

export function cardsInPlay({ season, solo }, catalogue) {
  const inSeason = (card) => season === "both" || card.season === Number(season);
  return catalogue.cards.filter(
    (card) => inSeason(card) && !(solo && NOT_IN_SOLO.includes(card.id)),
  );
}

export function starterDeck({ season, solo }, catalogue) {
  const starters = cardsInPlay({ season: season === "2" ? "2" : "1", solo }, catalogue);
  const ids = starters.flatMap((card) => (card.rank ? [] : Array(card.copies).fill(card.id)));
  return solo ? [ids[0], ...ids] : ids;
}

export function copiesLeft({ deck, dismissed, market }, card) {
  const supply = card.copies * (card.rank ? 1 : MOST_PLAYERS);
  const out = [...deck, ...dismissed, ...market].filter((id) => id === card.id);
  return Math.max(supply - out.length, 0);
}

/** Fill the cheapest gap, then sort the market by rank, as the game does. */
export function addToMarket(position, id, catalogue) {
  const rank = (each) => catalogue.byId.get(each)?.rank ?? 0;
  const places = position.market.with(position.market.indexOf(null), id);
  const sorted = places.filter(Boolean).sort((a, b) => rank(a) - rank(b));
  position.market = places.map((each) => each && sorted.shift());
}

/** For each card of the deck, whether it lies face up in this round's grid. */
export function faceUp({ deck, unseen }) {
  const hidden = [...unseen];
  const isHidden = (id) => hidden.includes(id) && hidden.splice(hidden.indexOf(id), 1);
  return deck
    .toReversed()
    .map((id) => !isHidden(id))
    .reverse();
}

/** Make a turn that the service ranked. The cards that were not hired stay on sale. */
export function playTurn(position, { actions, deck, dismissed }) {
  for (const { action, card } of actions) {
    const place = position.market.indexOf(card);
    if (action === "hire" && place >= 0) position.market[place] = null;
  }
  Object.assign(position, { deck, dismissed, fame: 0, unseen: [] });
}

export function newGame(position, catalogue) {
  const deck = starterDeck(position, catalogue);
  const market = PRICES.map(() => null);
  Object.assign(position, { deck, dismissed: [], market, fame: 0, unseen: [] });
}
