// One hand: the other players' cards, if they are entered at all, go to the table.
/** @import { Edition } from "../../widget.js" */
/** @import { Asker } from "../choices.js" */
/** @import { HandView, Place } from "../types.js" */
import { MOST_DECKS } from "odds:table";
import {
  button,
  labelled,
  methodNote,
  numberInput,
  panel,
  segments,
  select,
  toggle,
  countsFrom,
  tell,
  undoButton,
} from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { plural } from "../../shared/format.js";
import { questionOf } from "../choices.js";
import { face } from "../faces.js";
import { faultInWords, rulesButton, rulesDialog, rulesNote } from "../house.js";
import { outcomesView } from "../outcomes.js";
import { pad } from "../pad.js";
import { EDITIONS } from "../rules/editions.js";
import { inAnotherEdition, withRules } from "../rules/house.js";
import {
  HIGHEST_TOTAL,
  cardsOut,
  drawPile,
  emptyHand,
  isOpen,
  isVengeance,
  myPoints,
  seatsOf,
  statusOf,
} from "../state/position.js";
import { askerOf, drawOf, headline } from "./headline.js";
import { draw, nextRound } from "./lone.js";
import { moveMenu, placeName, tray } from "./trays.js";

/** @param {HandView} view */
export function handView(view) {
  const { answers, compact, ui, failure } = view;
  const asker = askerOf(view);
  const [news, problem] = headline(view, asker);
  const outcomes = outcomesView(view);
  const method = methodNote(answers?.odds, answers?.game, answers?.targets);
  const rules = rulesNote(view.state);
  if (compact) return h("div.panel", news, problem, tray(view, 0), rules, outcomes, method);
  const play = h(
    "div.panel.play",
    news,
    myCards(view),
    moveMenu(view, 0) ?? placePicker(view),
    handPad(view, asker),
    actions(view),
    h(
      "p.told",
      { role: "status" },
      ui.passing?.note,
      asker && h("span.unseen", ` ${questionOf(asker)}`),
    ),
    problem,
    rules,
  );
  const nothing = answers || failure ? "There is no hit to chart." : "Working it out…";
  const chart = panel("If you hit, then play for points", outcomes ?? h("p.note", nothing), method);
  return [
    h(
      "div.columns",
      h("div.column", play, pilesPanel(view)),
      h("div.column", chart, totalsPanel(view), settingsPanel(view)),
    ),
    ui.dialog === "rules" && !ui.setup && handRules(view),
  ];
}

/** @param {HandView} view */
function handRules(view) {
  const { state: position, moveTo } = view;
  const hint = "The odds of one hand depend only on the bonus and on the cards.";
  return rulesDialog(view, position, hint, (rules) => {
    const next = withRules(position, rules);
    return faultInWords(next, seatsOf(next).length, cardsOut(next)) ?? moveTo(next);
  });
}

/** @param {HandView} view */
function myCards(view) {
  const { state: position, change } = view;
  const flip = () => change((draft) => (draft.stayed = !position.stayed));
  const mayFlip = position.stayed
    ? !position.forced_draws
    : statusOf(position) === "active" && drawOf(position).mayStay;
  return h(
    "div.hand",
    tray(view, 0),
    toggle("Stayed", position.stayed, mayFlip && !askerOf(view) && flip),
  );
}

/** The chosen place, or the table once I am out of the round. @param {HandView} view @returns {Place} */
function destination({ state: position, ui: { place = 0 } }) {
  return place || (isOpen(position, position) ? 0 : "table");
}

/** @param {HandView} view */
function placePicker(view) {
  const { state: position, show } = view;
  const mine = position.forced_draws ? `owe ${position.forced_draws}` : `${myPoints(position)} pts`;
  /** @type {(place: Place, detail: string) => [Place, any, boolean]} */
  const option = (place, detail) => [
    place,
    [h("span", placeName(position, place)), " ", h("small", detail)],
    !place && !isOpen(position, position),
  ];
  const options = [
    option(0, statusOf(position) === "busted" ? "bust" : mine),
    option("table", plural(position.table.length, "card")),
    option("discards", plural(position.discards.length, "card")),
  ];
  return segments("The next card goes to", options, destination(view), (place) => show({ place }));
}

/** @param {HandView} view @param {Asker | null} asker */
function handPad(view, asker) {
  const { state: position, catalogue, change, moveTo } = view;
  const place = destination(view);
  const tap = (/** @type {string} */ card) => {
    const { name } = face(catalogue, card);
    if (asker) return tell(view, `The ${name} was not entered. Answer the question first.`);
    if (typeof place === "number") moveTo(draw(position, card));
    else {
      change((draft) => {
        if (!drawPile(position).length) draft.discards = [];
        draft[place].push(card);
      });
    }
    const hint = card === "steal" || card === "swap" ? " Move its cards yourself." : "";
    tell(view, place ? `The ${name} went to the ${place}.` : `You drew ${name}.${hint}`);
  };
  return pad(
    view,
    position,
    drawOf(position).pile,
    place ? [] : position.hand,
    `place ${place}`,
    (card, isLeft) => isLeft && (() => tap(card)),
  );
}

/** @param {HandView} view */
function actions({ state: position, change, show, undo }) {
  const endRound = () => {
    show({ place: 0 });
    change(nextRound);
  };
  return h(
    "div.actions",
    undoButton(undo),
    button("Next round", position.table.length + position.hand.length && endRound),
    button("Whole game", () => show({ dialog: "setup" }), { class: "button primary" }),
  );
}

/** @param {HandView} view */
function pilesPanel(view) {
  const { state: position, change } = view;
  const alone = position.actions === "self";
  const setAlone = () => change((draft) => (draft.actions = alone ? "give_away" : "self"));
  const reshuffle = () => change((draft) => (draft.discards = []));
  /** @param {"table" | "discards"} place @param {string} title */
  const pile = (place, title) =>
    position[place].length > 0 &&
    h("div.column.tight", h("h2", title), tray(view, place), moveMenu(view, place));
  return h(
    "div.panel",
    h(
      "div.row.fill",
      toggle("Last one in", alone, setAlone, { title: "Every action card lands on you." }),
      button("Reshuffle", position.discards.length && reshuffle),
    ),
    pile("table", "On the table"),
    pile("discards", "Discards"),
  );
}

/** Opponents are listed here only while their table cannot be, so that it can be mended. @param {HandView} view */
function totalsPanel(view) {
  const { state: position, change } = view;
  const add = () => change((draft) => draft.opponents.push({ name: "", ...emptyHand() }));
  const rows = seatsOf(position).map(({ total }, seat) => {
    const name = placeName(position, seat);
    const set = (/** @type {number} */ value) =>
      change((draft) => (seatsOf(draft)[seat].total = value));
    const lowest = isVengeance(position) ? -HIGHEST_TOTAL : 0;
    const field = numberInput(total, lowest, HIGHEST_TOTAL, set, {
      "aria-label": `Total: ${name}`,
    });
    return [
      h("div.hand", h("strong.grow", name), field),
      seat > 0 && [tray(view, seat), moveMenu(view, seat)],
    ];
  });
  const hint = "With other players, this hand goes on as a game, and the advice is for winning it.";
  return panel(
    "Totals",
    rows,
    !position.opponents.length && [h("p.note", hint), button("Add a player", add)],
  );
}

/** @param {HandView} view */
function settingsPanel(view) {
  const { state: position, change, begin, show } = view;
  const { edition, deck_count, brutal } = position;
  const restart = (/** @type {Edition} */ next) => {
    const rules = next === edition ? position.rules : inAnotherEdition(position.rules);
    begin({ edition: next, deck_count, brutal: brutal && next === edition, rules }, true);
    tell(view, "A fresh deck. Undo brings the cards back.");
  };
  const setDecks = (/** @type {number} */ count) => change((draft) => (draft.deck_count = count));
  return h(
    "div.panel",
    h(
      "div.row.fill.settings",
      labelled("Edition", select(EDITIONS, edition, restart)),
      labelled("Decks", select(countsFrom(1, MOST_DECKS), deck_count, setDecks)),
      isVengeance(position) &&
        toggle("Brutal Mode", brutal, () => change((draft) => (draft.brutal = !brutal))),
      rulesButton(view),
      button("Clear", () => restart(edition)),
      button("Games", () => show({ dialog: "games", passing: undefined })),
    ),
  );
}
