// A FlipToons position: its fields. This much is in /widget.js, where room is scarce.
/** @import { Given, Reader } from "../element/types.js" */
/** @import { Catalogue } from "./types.js" */
import {
  MOST_AT_A_SMALL_TABLE,
  NOT_IN_SOLO,
  PRICES,
  PRICES_AT_A_LARGE_TABLE,
} from "odds:fliptoons";
import { cards, choice, flag, json, refuse, whole } from "../element/fields.js";
import { namesIn } from "../element/names.js";

export const HIGHEST_FAME = 200;
export const LONGEST_NAME = 40;

const GAP = "-";

/** @type {Record<string, Reader>} */
export const FIELDS = {
  season: choice("1", "2", "both"),
  solo: flag,
  play: (value, name) => (value ? json(value, name) : null),
  deck,
  dismissed: cards,
  market,
  fame: whole(0, HIGHEST_FAME),
  unseen: cards,
  objective: choice("mean", "reach"),
};

/** @type {Reader} */
function deck(value = "starter", name, reading, earlier) {
  return cards(value, name, reading, earlier, ["starter"]).flatMap((word) => {
    const [isStarter, solo, season] = /^(?:(solo)_|season([12])_)?starter$/.exec(word) ?? [];
    const rules = { season: season ?? earlier.season, solo: solo ?? earlier.solo };
    return isStarter && reading.catalogue ? starterDeck(rules, reading.catalogue) : word;
  });
}

/** In price order. A gap is null, or a dash in text. @type {Reader} */
function market(value = [], name, reading, earlier) {
  const given = /^\s*\[/.test(value) ? json(value, name) : value;
  const named = Array.isArray(given) ? given.map((id) => id ?? GAP) : given;
  const [ids, prices] = [cards(named, name, reading, earlier, [GAP]), pricesOf(earlier)];
  if (ids.length > prices.length) refuse(name, `at most ${prices.length} cards`);
  return prices.map((_, place) => (ids[place] === GAP ? null : (ids[place] ?? null)));
}

/** @param {Given} position */
function pricesOf({ play }) {
  const players = play?.record ? namesIn(play.record).length : play?.rivals?.length + 1;
  return players > MOST_AT_A_SMALL_TABLE ? PRICES_AT_A_LARGE_TABLE : PRICES;
}

/** @param {Given} rules @param {Catalogue} catalogue */
export function cardsInPlay({ season, solo }, catalogue) {
  return catalogue.cards.filter(
    (card) =>
      (season === "both" || card.season === Number(season)) &&
      !(solo && NOT_IN_SOLO.includes(card.id)),
  );
}

/** @param {Given} rules @param {Catalogue} catalogue @returns {string[]} */
function starterDeck({ season, solo }, catalogue) {
  const starters = cardsInPlay({ season: season === "2" ? "2" : "1", solo }, catalogue);
  const ids = starters.flatMap((card) => (card.rank ? [] : Array(card.copies).fill(card.id)));
  return solo ? [ids[0], ...ids] : ids;
}
