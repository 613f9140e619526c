// The market turn: what I have to spend, and the ranked ways to spend it.
import { button, labelled, methodNote, numberInput, panel, select } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { decimal, percent, signed } from "../shared/format.js";
import { cardButton, nameOf } from "./faces.js";
import { HIGHEST_FAME, faceUp, startRound } from "./position.js";

const TURNS_SHOWN = 5;
const OBJECTIVES = [
  ["mean", "Average fame"],
  ["reach", "Chance of 30"],
];

export function turnPanel(context) {
  const { position, answers, change } = context;
  const set = (field) => (value) => change((draft) => (draft[field] = value));
  return panel(
    "Your market turn",
    h(
      "div.row.fill",
      labelled("Fame to spend", numberInput(position.fame, 0, HIGHEST_FAME, set("fame"))),
      labelled("Play for", select(OBJECTIVES, position.objective, set("objective"))),
    ),
    turnsView(context) ?? h("p.note", "Enter the market and this round’s fame to rank your turns."),
    gridView(context),
    methodNote(answers?.market),
  );
}

function gridView({ position, catalogue, change }) {
  const shown = faceUp(position);
  const card = (id, index) => {
    const flip = (draft) =>
      (draft.unseen = position.deck.filter((_, at) => shown[at] === (at === index)));
    const pressed = { "aria-pressed": shown[index] };
    return cardButton(catalogue, id, "Face up:", () => change(flip), pressed);
  };
  return h(
    "div.column.tight",
    h("p.note", "Only a face-up card of your grid can be dismissed. Tap those that are not."),
    h("div.cards.grid-cards", position.deck.map(card)),
  );
}

export function turnsView(context) {
  const market = context.answers?.market;
  if (!market) return null;
  const turns = market.turns.slice(0, context.compact ? 1 : TURNS_SHOWN);
  return h(
    "div.answer",
    h("p.unseen", { role: "status" }, `Best: ${describe(turns[0], context.catalogue)}`),
    h(
      "ol.turns",
      { "aria-label": "Turns, best first" },
      turns.map((turn) => turnView(context, turn)),
    ),
  );
}

function describe(turn, catalogue) {
  return "turn";
}

function turnView({ position, answers, catalogue, compact, change, show }, turn) {
  return h("li", describe(turn, catalogue));
}
