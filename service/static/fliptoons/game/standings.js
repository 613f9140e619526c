// The players, their scores, and who won.
/** @import { GameView, Screen } from "../types.js" */
import { button, table as tableOf } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { decimal, percent } from "../../shared/format.js";
import { listed } from "../../shared/lists.js";
import { openReview } from "../../shared/review.js";
import { gridView } from "./grid.js";
import { reviewed } from "./review.js";

/** @param {number | null} fame */
const fameText = (fame) => (fame === null ? "–" : decimal(fame, 0));

/** @param {GameView} view @returns {Screen} */
export function endScreen(view) {
  const { table, winner, nameOf, show } = view;
  const { fame, award } = table.players[winner ?? 0];
  return {
    prompt:
      winner === null
        ? "The toon deck has run out: you lost."
        : `${nameOf(winner)} won with ${Number(fame) + award}.`,
    hint: "If a score is wrong, tap Undo or Fix.",
    content: [
      table.final_flip ? finalTable(view) : winner !== null && gridView(view, 0),
      button("Review the game", () => openReview(view, reviewed(view))),
    ],
    next: ["New game", () => show({ dialog: "setup" })],
  };
}

/** @param {GameView} view */
function finalTable({ table, nameOf }) {
  const rows = table.players.flatMap(({ fame, award, sits_out }, seat) =>
    sits_out
      ? []
      : [
          [
            nameOf(seat),
            fameText(fame),
            award ? `+${award}` : "",
            h("b", fameText(Number(fame) + award)),
          ],
        ],
  );
  return tableOf("The Final Flip", ["Player", "Flip", "Critic’s Choice", "Total"], rows);
}

/** @param {GameView} view */
export function playersTable({ table, record, answers, nameOf }) {
  if (table.players.length === 1 || record.unrecorded) return null;
  const wins = (answers?.game ?? answers?.final_flip)?.players;
  const rows = table.players.map(({ deck, dismissed }, seat) => [
    [nameOf(seat), seat === table.critics_choice && h("small", " (Critic’s Choice)")],
    ...[deck, dismissed].map((pile) => listed(pile).length),
    h("span.answer", wins?.[seat] ? percent(wins[seat].win.value) : "–"),
  ]);
  return tableOf("The players", ["Player", "Deck", "Dismissed", "Wins"], rows);
}

/** @param {GameView} view */
export function scoreSheet({ table, rounds, record, nameOf }) {
  const first = record.start?.round ?? 1;
  const rows = rounds.map((scores, at) => [first + at, ...scores.map(fameText)]);
  const names = [...table.players.keys()].map(nameOf);
  return rows.length > 0 && tableOf("The score sheet", ["Round", ...names], rows);
}
