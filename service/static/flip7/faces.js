// Our own card faces: a colour for each number, and a line drawing for each action.
/** @import { Catalogue } from "../element/types.js" */
/** @import { Card } from "./rules/types.js" */
import { h } from "../shared/dom.js";
import { valueOf } from "./rules/editions.js";

/** A short name, a hue and a drawing on a 24 by 24 grid. @type {Record<string, [string, number, string?]>} */
const ACTIONS = {
  freeze: ["Freeze", 230, "M12 2v20M3 7l18 10M21 7 3 17M9 4l3 3 3-3M9 20l3-3 3 3"],
  flip_three: ["Flip 3", 55, "M3 9h10v13H3zM7 5h10v13M11 1h10v13"],
  second_chance: ["2nd", 150, "M12 2l8 3v7c0 5-4 8-8 10-4-2-8-5-8-10V5zM8 12l3 3 5-6"],
  just_one_more: ["1 more", 150, "M5 2h14v20H5zM12 8v8M8 12h8"],
  flip_four: ["Flip 4", 55, "M4 3h6v7H4zM14 3h6v7h-6zM4 14h6v7H4zM14 14h6v7h-6z"],
  discard: ["Discard", 20, "M3 6h18M9 6V3h6v3M6 6l1 15h10l1-15"],
  swap: ["Swap", 230, "M3 7h18l-4-4M21 17H3l4 4"],
  steal: ["Steal", 305, "M12 2v13M7 10l5 5 5-5M3 15v6h18v-6"],
};
/** @type {Record<string, string>} */
const SPECIALS = { zero: "Zero", unlucky_7: "Unlucky", lucky_13: "Lucky" };

/** It may be a card that the catalogue does not have. @param {Catalogue<Card>} catalogue @param {string} id */
export function face(catalogue, id, copies = 1) {
  const card = catalogue.byId.get(id);
  if (!card) return { name: id, props: { class: "card unknown" }, content: h("b", id) };
  const value = valueOf(id);
  const [short, hue, drawing] = ACTIONS[id] ?? [
    SPECIALS[id],
    value === undefined ? 90 : 250 + 27 * value,
  ];
  const picture = drawing
    ? h("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: drawing }))
    : h("b", value ?? card.name);
  return {
    name: copies > 1 ? `${card.name}, ${copies} copies` : card.name,
    props: { class: `card ${card.kind}${short ? " named" : ""}`, "--hue": hue },
    content: [picture, short && h("i", short), copies > 1 && h("sup", copies)],
  };
}

/** A card that is only shown. @param {Catalogue<Card>} catalogue @param {string} id */
export function stillCard(catalogue, id, copies = 1) {
  const { name, props, content } = face(catalogue, id, copies);
  return h("span", { ...props, role: "img", "aria-label": name }, content);
}

/** In the order of the pad. @param {Catalogue<Card>} catalogue @param {string[]} cards */
export function kindsIn(catalogue, cards) {
  const place = (/** @type {string} */ id) => catalogue.cards.findIndex((card) => card.id === id);
  return [...new Set(cards)].sort((a, b) => place(a) - place(b));
}

/** For a list to choose from. @param {Catalogue<Card>} catalogue @param {string[]} cards @returns {[string, string][]} */
export function cardOptions(catalogue, cards) {
  return kindsIn(catalogue, cards).map((id) => [id, face(catalogue, id).name]);
}
