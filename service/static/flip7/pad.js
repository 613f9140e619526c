// A key for every card, with the copies that are left.
/** @import { Card } from "./rules/types.js" */
/** @import { View } from "./types.js" */
import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { face } from "./faces.js";
import { copiesIn } from "../shared/lists.js";
import { wouldBust } from "./rules/editions.js";

/**
 * @param {View<any>} view @param {string[]} pile @param {string[]} hand The one that draws.
 * @param {string} purpose Quick taps all count for as long as it stays the same.
 * @param {(card: string, isLeft: boolean) => (() => unknown) | false} actionFor
 */
export function pad({ catalogue }, pile, hand, purpose, actionFor) {
  /** @param {Card} card */
  const key = ({ id, effect }) => {
    const { name, props, content } = face(catalogue, id);
    const left = copiesIn(pile, id);
    const busts = left > 0 && wouldBust(hand, id);
    return button([content, " ", h("small", `${left} left`)], actionFor(id, left > 0), {
      ...props,
      "aria-label": `${name}, ${left} left${busts ? ", busts" : ""}`,
      "data-card": id,
      "data-busts": busts,
      "data-none": !left,
      title: effect,
    });
  };
  const props = { role: "group", "aria-label": "Cards", "data-repeats": purpose };
  return h("div.pad", props, catalogue.cards.map(key));
}
