// Our own card faces: a name, a rank and a fame, on a colour that follows the rank.
/** @import { Child, Props } from "../shared/dom.js" */
/** @import { Card, Catalogue, Offer, View } from "./types.js" */
import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { decimal } from "../shared/format.js";

/** @param {Catalogue} catalogue @param {string} id */
export function cardName(catalogue, id) {
  return catalogue.byId.get(id)?.name ?? id;
}

/** What a card does, since a phone has no hover. @param {Catalogue} catalogue @param {string} id */
export function effectOf(catalogue, id) {
  const card = catalogue.byId.get(id);
  return card ? `${card.name}: ${card.effect}` : id;
}

/** Starter cards come last. @param {Card[]} cards */
export function byRank(cards) {
  return cards.toSorted((a, b) => (a.rank || Infinity) - (b.rank || Infinity) || 0);
}

/**
 * A key that enters its card, and says what it does. `verb` is for a screen reader.
 * @param {View<any>} view @param {string} id @param {string} verb @param {(() => unknown) | false} action
 * @param {Props} props
 */
export function cardKey({ catalogue, show }, id, verb, action, props = {}) {
  const { content, name, ...look } = face(catalogue, id);
  const tap = () => {
    if (action) action();
    show({ passing: { note: effectOf(catalogue, id) } });
  };
  const label = `${action ? verb : "About"} ${name}`;
  const marks = { "aria-label": label, "data-card": id, "data-none": !action };
  return button(content, tap, { ...look, ...marks, ...props });
}

/**
 * A card on the table. A tap only reads it: what can be done with it is offered beside its text.
 * @param {View<any>} view @param {string} id @param {string} place No other card has the same.
 * @param {{ figure?: string, why?: string, offer?: Offer, isDown?: boolean }} details
 */
export function lyingCard({ catalogue, ui, show }, id, place, details = {}) {
  const { figure, why = "", offer, isDown } = details;
  const { content, name, ...look } = face(catalogue, id, isDown ? "down" : figure);
  const note = `${effectOf(catalogue, id)} ${why}`.trim();
  return button(content, () => show({ passing: { note, offer, read: place } }), {
    ...look,
    "aria-label": [`About ${name}`, isDown ? "face down" : figure].filter(Boolean).join(", "),
    "data-card": id,
    "data-down": isDown,
    "data-read": ui.passing?.read === place,
  });
}

/** @param {Catalogue} catalogue @param {string} id */
export function stillCard(catalogue, id) {
  const { content, name, ...look } = face(catalogue, id);
  return h("span", look, content);
}

/** @param {Catalogue} catalogue @param {string} id @param {string} [figure] In place of the printed ones. */
function face(catalogue, id, figure) {
  const card = catalogue.byId.get(id);
  if (!card) return { name: id, class: "card unknown", content: h("b", id) };
  const { name, rank, fame, effect } = card;
  const figures = h("small", { "aria-hidden": true }, figure ?? `#${rank} ★${decimal(fame, 0)}`);
  const look = { class: rank ? "card" : "card starter", "--hue": 160 + 13 * rank, title: effect };
  return { name, ...look, content: [h("b", { "--letters": name.length }, name), figures] };
}

/**
 * @param {(string | null)[]} market @param {number[]} prices
 * @param {(id: string, place: number) => Child} cardAt
 * @param {(id: string, place: number) => Child} [buttonAt] In place of a card's price.
 */
export function marketView(market, prices, cardAt, buttonAt) {
  const slots = prices.map((price, place) => {
    const id = market[place];
    return h(
      "li",
      id ? cardAt(id, place) : h("span.gap", "empty"),
      (id && buttonAt?.(id, place)) || h("p.price", h("small", "costs "), price),
    );
  });
  return h(
    "ul.market",
    { "aria-label": "Cards: market", "data-buttons": Boolean(buttonAt) },
    slots,
  );
}

/** @param {Child} keys @param {string} [purpose] Quick taps all count for as long as it stays the same. */
export function pad(keys, purpose) {
  return h(
    "div.cards.pad",
    { role: "group", "aria-label": "Cards", "data-repeats": purpose },
    keys,
  );
}

/** One place, of one height, for an error or for what a card does. @param {View<any>} view @param {string} [hint] */
export function noticeView({ ui, problem, waiting }, hint) {
  const { note, offer } = ui.passing ?? {};
  // An error must not keep a card from being read, nor that card from being taken out.
  const isProblem = problem && (waiting || !ui.passing?.read);
  return h(
    "div.notice",
    h("div", { tabindex: 0 }, isProblem ? problem : h("p", { role: "status" }, note || hint)),
    offer && button(...offer),
  );
}
