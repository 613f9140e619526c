// A deck and one Market turn, with no game around them.
/** @import { Position, View } from "./types.js" */
import { WINNING_FAME } from "odds:fliptoons";
import {
  button,
  labelled,
  methodNote,
  numberInput,
  panel,
  select,
  tell,
  toggle,
  undoButton,
} from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { builder, pileView } from "./builder.js";
import { cardButton } from "./faces.js";
import { fameView } from "./fame.js";
import { HIGHEST_FAME, SEASONS, faceUp } from "./position.js";
import { turnsView } from "./turns.js";

/** @type {[Position["objective"], string][]} */
const OBJECTIVES = [
  ["mean", "Average fame"],
  ["reach", `Chance of ${WINNING_FAME}`],
];

/** @param {View} view */
export function deckView(view) {
  const { state: position, answers, problem, compact, begin, show, undo } = view;
  const fame = answers?.odds
    ? fameView(answers.odds)
    : h("p.note", problem ? "No odds." : "Counting shuffles…");
  if (compact) {
    const method = methodNote(answers?.odds, answers?.solo ?? answers?.market);
    return h("div.panel", pileView(view, "Deck"), problem || fame, turnsView(view), method);
  }
  const { season, solo, objective } = position;
  const restart = (/** @type {Partial<Position>} */ rules) => {
    begin({ season, solo, objective, ...rules }, true);
    tell(view, "A fresh deck. Undo brings the cards back.");
  };
  const actions = h(
    "div.actions",
    undoButton(undo),
    button("Games", () => show({ dialog: "games", passing: undefined })),
    button("Whole game", () => show({ dialog: "setup" }), { class: "button primary" }),
  );
  const settings = h(
    "div.row.fill",
    button("Restart", () => restart({})),
    toggle("Solo", solo, () => restart({ solo: !solo })),
    select(SEASONS, season, (season) => restart({ season }), { "aria-label": "Cards in play" }),
  );
  const hint = "Tap a key to add its card, or a card to take it out. Each shows #rank and ★fame.";
  return h(
    "div.columns",
    h("div.panel.builder", actions, builder(view, hint), settings),
    h(
      "div.column",
      panel("Fame of your next flip", h("div.fame", fame), methodNote(answers?.odds)),
      turnPanel(view),
    ),
  );
}

/** @param {View} view */
function turnPanel(view) {
  const { state: position, answers, change } = view;
  const set = (/** @type {Partial<Position>} */ changes) =>
    change((draft) => Object.assign(draft, changes));
  const shown = faceUp(position);
  /** @param {string} id @param {number} index */
  const faceOf = (id, index) => {
    const flip = () =>
      set({ unseen: position.deck.filter((_, at) => shown[at] === (at === index)) });
    return cardButton(view, id, "Face up:", flip, { "aria-pressed": shown[index] });
  };
  return panel(
    "Your market turn",
    h(
      "div.row.fill",
      labelled(
        "Fame to spend",
        numberInput(position.fame, 0, HIGHEST_FAME, (fame) => set({ fame })),
      ),
      !answers?.solo &&
        labelled(
          "Play for",
          select(OBJECTIVES, position.objective, (objective) => set({ objective })),
        ),
    ),
    turnsView(view) ?? h("p.note", "Enter the market and this round’s fame to rank your turns."),
    h("p.note", "Only a face-up card of your grid can be dismissed. Tap those that are not."),
    h("div.cards.grid-cards", position.deck.map(faceOf)),
    methodNote(answers?.solo ?? answers?.market, answers?.market?.redraws),
  );
}
