// A key for every card, with the copies that are left.
/** @import { Settings } from "./rules/house.js" */
/** @import { Card } from "./rules/types.js" */
/** @import { View } from "./types.js" */
import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { face } from "./faces.js";
import { rulesButton } from "./house.js";
import { plural } from "../shared/format.js";
import { copiesIn } from "../shared/lists.js";
import { deckOf, wouldBust } from "./rules/editions.js";

/**
 * @param {View<any>} view @param {Settings} table @param {string[]} pile @param {string[]} hand The one that draws.
 * @param {string} purpose Quick taps all count for as long as it stays the same.
 * @param {(card: string, isLeft: boolean) => (() => unknown) | false} actionFor
 */
export function pad(view, { edition, deck_count, rules }, pile, hand, purpose, actionFor) {
  const { catalogue } = view;
  const deck = deckOf(edition, deck_count, rules);
  /** @param {Card} card */
  const key = ({ id, effect }) => {
    const { name, props, content } = face(catalogue, id);
    const left = copiesIn(pile, id);
    const busts = left > 0 && wouldBust(hand, id);
    const stock = deck.includes(id) ? `${left} left` : "missing";
    return button([content, " ", h("small", stock)], deck.includes(id) && actionFor(id, left > 0), {
      ...props,
      "aria-label": `${name}, ${stock}${busts ? ", busts" : ""}`,
      "data-card": id,
      "data-busts": busts,
      "data-none": !left,
      title: effect,
    });
  };
  const props = { role: "group", "aria-label": "Cards", "data-repeats": purpose };
  // On a phone, the last row has the only room that is always in view.
  const reminder = rules && rulesButton(view, plural(Object.keys(rules).length, "house rule"));
  return h("div.pad", props, catalogue.cards.map(key), reminder);
}
