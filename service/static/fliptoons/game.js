// A whole game, one step at a time.
/** @import { Action, undoButton } from "../shared/controls.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Game, View } from "./types.js" */
import { WINNING_FAME } from "odds:fliptoons";
import {
  button,
  dialog,
  labelled,
  methodNote,
  numberInput,
  panel,
  select,
  table,
  undoButton,
} from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { percent, plural } from "../shared/format.js";
import { takeOut } from "../shared/lists.js";
import { builder } from "./builder.js";
import { cardButton, marketView, noticeView, pad } from "./faces.js";
import { flipScreen, gridView } from "./flip.js";
import { HIGHEST_FAME, cardsInPlay, nameOf, toonsLeft, unseenToons } from "./position.js";
import { deal, endDealIfDone, goOn, placesToDeal } from "./steps.js";
import { choice, play, turnsView } from "./turns.js";

/** @typedef {{ prompt: string, hint?: string, stage: Child, keys?: Child, next: [string, Action] }} Screen */

/** @param {View<Game>} view */
export function gameView(view) {
  const { state: game, answers, catalogue, ui, show, undo, begin, compact } = view;
  const { prompt, hint, stage, keys, next } = screenOf(view);
  const win = (answers?.solo ?? answers?.game)?.turns[0].win ?? answers?.final_flip?.players[0].win;
  const status = [
    game.play.steps[0] === "final" ? "Final Flip" : `Round ${game.play.round || 1}`,
    `${plural(toonsLeft(game, catalogue), "toon card")} left`,
    game.play.last_round && !game.solo && game.play.steps[0] !== "final" && "the last round",
    win && !view.isBusy && `${percent(win.value)} to win`,
  ];
  const head = h(
    "div",
    { role: "status" },
    h("p.note", status.filter(Boolean).join(" · ")),
    " ",
    h("p.prompt", prompt),
  );
  const method = methodNote(
    answers?.solo,
    answers?.game,
    answers?.market,
    answers?.market?.redraws,
    answers?.final_flip,
  );
  if (compact) return h("div.panel", head, view.problem, turnsView(view), chances(view), method);
  const open = (/** @type {"fix" | "games" | "setup"} */ name) => () =>
    show({ dialog: name, passing: undefined });
  const actions = h(
    "div.actions",
    undoButton(undo),
    button("Fix", open("fix")),
    button(...next, {
      class: next[0] === "Pass" ? "button" : "button primary",
    }),
  );
  const menu = h(
    "div.row.fill",
    button("Games", open("games")),
    button("New game", open("setup")),
    button("One deck", () => begin({ season: game.season })),
  );
  return [
    h(
      "div.columns",
      h(
        "div.panel.builder",
        head,
        actions,
        noticeView(view, hint),
        h("div.stage", stage),
        keys,
        !game.solo && game.play.round > 0 && awardView(view),
        method,
      ),
      panel("This game", chances(view), menu),
    ),
    ui.dialog === "fix" && fixDialog(view),
  ];
}

/** @param {View<Game>} view @returns {Screen} */
function screenOf(view) {
  const { state: game, show } = view;
  const [step = "lost"] = game.play.steps;
  if (step === "flip" || step === "final") return flipScreen(view);
  if (step === "deal" || step === "set_up") return dealScreen(view);
  if (step === "0") return turnScreen(view);
  if (step !== "won" && step !== "lost") return rivalScreen(view, Number(step));
  const prompt =
    step === "won" ? `You won with ${game.fame}.` : "The toon deck has run out: you lost.";
  return { prompt, stage: null, next: ["New game", () => show({ dialog: "setup" })] };
}

/** @param {View<Game>} view @returns {Screen} */
function dealScreen(view) {
  const { state: game, catalogue, change } = view;
  const { steps, unlisted } = game.play;
  const unseen = unseenToons(game, catalogue);
  /** @param {Game} draft @param {string} id */
  const discard = (draft, id) => {
    draft.play.seen.push(id);
    draft.play.unlisted -= 1;
    if (draft.play.unlisted <= 0) goOn(draft, catalogue);
  };
  const isDeal = steps[0] === "deal";
  const keys = cardsInPlay(game, catalogue)
    .filter(({ rank, traits }) => rank && !traits.includes("big_button"))
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ id }) =>
      cardButton(
        view,
        id,
        "Add",
        unseen.includes(id) &&
          (() => change((draft) => (isDeal ? deal : discard)(draft, id, catalogue))),
      ),
    );
  const wanted = placesToDeal(game).length;
  const isDone = !wanted || !toonsLeft(game, catalogue);
  const isAfterEnds =
    steps.length === 2 && game.play.round > 0 && (game.solo || game.play.rivals.length === 1);
  return {
    prompt: isDeal
      ? `Deal ${plural(wanted, "card")} to the market.`
      : `Tap the ${plural(unlisted, "discard")}.`,
    hint: isDeal
      ? isAfterEnds
        ? "Both ends have been discarded."
        : ""
      : "You may skip them, but the advice is better if it knows them.",
    stage: marketView(view, (id) => cardButton(view, id, "", false)),
    keys: pad(keys, steps.join()),
    next: isDeal
      ? ["Go on", isDone && (() => change((draft) => endDealIfDone(draft, catalogue)))]
      : ["Skip", () => change((draft) => goOn(draft, catalogue))],
  };
}

/** @param {View<Game>} view @returns {Screen} */
function turnScreen(view) {
  const { state: game, answers, isBusy, catalogue } = view;
  /** @param {string} key @param {string} action @param {string} id */
  const option = (key, action, id) => {
    const { isChosen, toggle } = choice(view, key, action, id);
    return cardButton(view, id, action === "hire" ? "Hire" : "Dismiss", toggle, {
      "aria-pressed": isChosen,
    });
  };
  const grid = gridView(game.play.grid, (card, key) => {
    const { id, face_up = true } = typeof card === "string" ? { id: card } : card;
    return face_up
      ? option(key, "dismiss", id)
      : cardButton(view, id, "", false, { figure: "face down", "data-down": true });
  });
  const passes = (!isBusy && answers?.turns?.turns.filter((turn) => turn.passes)) || [];
  const pass =
    passes.length > 1
      ? choice(view, "pass", "pass", "").toggle
      : passes.length && (() => play(view, passes[0]));
  const due = game.play.pending
    .map((id) => catalogue.byId.get(id))
    .map((card) => `${card?.name}: ${card?.effect}`);
  return {
    prompt: `You have ${game.fame} to spend.`,
    hint: due.join(" ") || "Play a turn below, or tap the cards to hire and to dismiss.",
    stage: [marketView(view, (id, place) => option(`market ${place}`, "hire", id)), grid],
    keys: turnsView(view) ?? h("p.note", view.problem ? "" : "Working it out…"),
    next: ["Pass", pass],
  };
}

/** With no seat, it is the turns of players whose cards are not followed. @param {View<Game>} view @param {number} seat @returns {Screen} */
function rivalScreen(view, seat) {
  const { state: game, catalogue, change } = view;
  const rival = game.play.rivals[seat - 1];
  /** @param {string} id @param {number} place */
  const hire = (id, place) =>
    change(({ market, play }) => {
      market[place] = null;
      (play.rivals[seat - 1]?.deck ?? play.seen).push(id);
    });
  const dismiss = (/** @type {string} */ id) =>
    change(
      ({ play: { rivals } }) =>
        takeOut(rivals[seat - 1].deck, id) && rivals[seat - 1].dismissed.push(id),
    );
  // A card that is hired in this turn is not in their grid, so the keys stay as they were.
  const of = `${game.play.round} ${seat}`;
  if (view.ui.keys?.of !== of) view.ui.keys = { of, kinds: [...new Set(rival?.deck)] };
  const { kinds } = view.ui.keys;
  return {
    prompt: rival ? `${nameOf(game, seat)} buys.` : "The others buy.",
    hint: rival
      ? "Tap what they hire in the market, and below it what they dismiss."
      : "Tap the cards that leave the market.",
    stage: marketView(view, (id, place) => cardButton(view, id, "Hired:", () => hire(id, place))),
    keys: pad(
      kinds.map((id) =>
        cardButton(view, id, "Dismissed:", rival.deck.includes(id) && (() => dismiss(id))),
      ),
    ),
    next: ["Done", () => change((draft) => goOn(draft, catalogue))],
  };
}

/** @param {View<Game>} view */
function chances({ state: game, answers }) {
  const wins = (answers?.game ?? answers?.final_flip)?.players;
  const rows = [game, ...game.play.rivals].map(({ deck, dismissed }, seat) => [
    ...[nameOf(game, seat), deck.length, dismissed.length],
    h("span.answer", wins?.[seat] ? percent(wins[seat].win.value) : "–"),
  ]);
  return (
    game.play.rivals.length > 0 &&
    table("The players", ["Player", "Deck", "Dismissed", "Wins"], rows)
  );
}

/** @param {View<Game>} view */
function awardView({ state: game, change }) {
  const { last_round, critics_choice, rivals } = game.play;
  const seats = [0, 1, ...rivals.slice(1)].map((_, seat) =>
    seat && !rivals.length ? "Someone else" : nameOf(game, seat),
  );
  /** @type {[number, string][]} */
  const options = [
    [-2, `Nobody has ${WINNING_FAME} yet`],
    ...seats.entries(),
    [-1, "A tie: nobody"],
  ];
  const award = (/** @type {number} */ seat) =>
    change(({ play }) =>
      Object.assign(play, { last_round: seat > -2, critics_choice: Math.max(seat, -1) }),
    );
  return labelled(
    `Critic’s Choice, once someone has ${WINNING_FAME}`,
    select(options, last_round ? critics_choice : -2, award),
  );
}

/** @param {View<Game>} view */
function fixDialog(view) {
  const { state: game, catalogue, change, show } = view;
  const unseen = unseenToons(game, catalogue).length;
  return dialog(
    "Fix",
    () => show({ dialog: undefined, passing: undefined, keys: undefined }),
    h(
      "div.row.fill",
      labelled(
        "Fame to spend",
        numberInput(game.fame, 0, HIGHEST_FAME, (fame) => change((draft) => (draft.fame = fame))),
      ),
      labelled(
        "Toon cards left",
        numberInput(toonsLeft(game, catalogue), 0, unseen, (left) =>
          change(({ play }) => (play.unlisted = unseen - left)),
        ),
      ),
    ),
    builder(
      /** @type {any} */ (view),
      "Choose a pile. Tap a key to add its card, or a card to take it out.",
    ),
  );
}
