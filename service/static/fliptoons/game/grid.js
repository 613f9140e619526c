// A player's grid, as the service has laid it out.
/** @import { Space } from "../../widget.js" */
/** @import { GameView, Offer } from "../types.js" */
import { h } from "../../shared/dom.js";
import { decimal } from "../../shared/format.js";
import { lyingCard } from "../faces.js";

/**
 * Extra rows come above the two that are always shown.
 * @param {GameView} view @param {number} seat @param {(id: string, space: Space) => Offer | undefined} [offerFor]
 */
export function gridView(view, seat, offerFor) {
  const spaces = view.table.players[seat].grid ?? [];
  const top = Math.min(0, ...spaces.map(({ row }) => row));
  const cells = Array.from({ length: 3 * (2 - top) }, (_, at) => {
    const space = spaces.find(({ row, column }) => 3 * (row - top) + column === at);
    const cards = space?.cards.map(({ id, face_up, fame, reason }, height) =>
      lyingCard(view, id ?? "?", `grid ${at} ${height}`, {
        figure: `★${decimal(fame, 0)}`,
        why: `Here: ${reason}.`,
        isDown: !face_up,
        offer: face_up ? offerFor?.(id, space) : undefined,
      }),
    );
    return h("div", cards);
  });
  const label = seat ? `${view.nameOf(seat)}: grid` : "Your grid";
  return h("div.spaces", { role: "group", "aria-label": label }, cells);
}
