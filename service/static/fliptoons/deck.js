// A deck and one Market turn, with no game around them.
/** @import { Pile, Position, View } from "./types.js" */
import { PRICES, WINNING_FAME } from "odds:fliptoons";
import {
  button,
  labelled,
  methodNote,
  numberInput,
  panel,
  segments,
  select,
  tell,
  toggle,
  undoButton,
} from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { plural } from "../shared/format.js";
import { listed } from "../shared/lists.js";
import { BUILDER_HINT, builder, chosenPile, pileView } from "./builder.js";
import { cardKey, noticeView } from "./faces.js";
import { fameChart, fameFigures } from "./fame.js";
import { edited, faceUp, toonsBeside } from "./piles.js";
import { HIGHEST_FAME, cardsInPlay } from "./position.js";
import { SEASONS } from "./setup.js";
import { turnsView } from "./turns.js";

/** @type {[Position["objective"], string][]} */
const OBJECTIVES = [
  ["mean", "Average fame"],
  ["reach", `Chance of ${WINNING_FAME}`],
];

/** @param {View<Position>} view */
export function deckView(view) {
  const { state: position, answers, problem, compact, begin, show, undo } = view;
  const fame = answers?.odds
    ? fameChart(answers.odds)
    : h("p.note", problem ? "No odds." : "Counting shuffles…");
  const figures = fameFigures(answers?.odds);
  if (compact) {
    const method = methodNote(answers?.odds, answers?.solo ?? answers?.market);
    const deck = pileView(view, pilesOf(view)[0]);
    return h("div.panel", deck, problem || [figures, fame], bestTurns(view), method);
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
  return h(
    "div.columns",
    h(
      "div.panel.builder",
      actions,
      h("div.top", figures, noticeView(view, `${BUILDER_HINT} Each shows #rank and ★fame.`)),
      pilesView(view),
      settings,
    ),
    h(
      "div.column",
      panel("Fame of your next flip", h("div.fame", fame), methodNote(answers?.odds)),
      turnPanel(view),
    ),
  );
}

/** @param {View<Position>} view @returns {Pile[]} */
function pilesOf({ state, catalogue, change }) {
  /** @param {string} name @param {"deck" | "market" | "dismissed"} field @returns {Pile} */
  const pile = (name, field) => ({
    name,
    cards: state[field],
    change: (edit) =>
      change((draft) => (draft[field] = edited(draft[field], field, edit, catalogue))),
  });
  return [
    { ...pile("Deck", "deck"), least: 1 },
    { ...pile("Market", "market"), prices: PRICES },
    pile("Dismissed", "dismissed"),
  ];
}

/** @param {View<Position>} view */
function pilesView(view) {
  const piles = pilesOf(view);
  const [chosen, cards] = [chosenPile(view, piles), cardsInPlay(view.state, view.catalogue)];
  const picker = segments(
    "The next card goes to",
    piles.map(({ name, cards }, at) => [
      at,
      [h("span", name), " ", h("small", plural(cards.filter(Boolean).length, "card"))],
    ]),
    chosen,
    (pile) => view.show({ pile, passing: undefined }),
  );
  const free = toonsBeside(
    cards,
    piles.flatMap((pile) => pile.cards),
  );
  return [picker, builder(view, piles[chosen], cards, free)];
}

/** With no grid, a turn that stops for new cards cannot go on. @param {View<Position>} view */
function bestTurns(view) {
  return turnsView(view, ({ deck, dismissed, market, resume }) => {
    const after = { deck: listed(deck), dismissed: listed(dismissed), market, fame: 0, unseen: [] };
    return !resume && (() => view.change((draft) => Object.assign(draft, after)));
  });
}

/** @param {View<Position>} view */
function turnPanel(view) {
  const { state: position, answers, change } = view;
  const set = (/** @type {Partial<Position>} */ changes) =>
    change((draft) => Object.assign(draft, changes));
  const shown = faceUp(position);
  /** @param {string} id @param {number} index */
  const faceOf = (id, index) => {
    const flip = () =>
      set({ unseen: position.deck.filter((_, at) => shown[at] === (at === index)) });
    return cardKey(view, id, "Face up:", flip, { "aria-pressed": shown[index] });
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
    bestTurns(view) ?? h("p.note", "Enter the market and this round’s fame to rank your turns."),
    h("p.note", "Only a face-up card of your grid can be dismissed. Tap those that are not."),
    h("div.cards.grid-cards", position.deck.map(faceOf)),
    methodNote(answers?.solo ?? answers?.market, answers?.market?.redraws),
  );
}
