// A whole game: the referee knows whose card it is, so each takes one tap.
/** @import { GameRecord } from "../../widget.js" */
/** @import { GameView, View } from "../types.js" */
import { button, methodNote, panel, tell, undoButton } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { openReview, reviewDialog } from "../../shared/review.js";
import { choicesView } from "../choices.js";
import { face } from "../faces.js";
import { faultInWords, rulesButton, rulesDialog, rulesNote } from "../house.js";
import { outcomesView } from "../outcomes.js";
import { pad } from "../pad.js";
import { settingsOf, withRules } from "../rules/house.js";
import { replay } from "../rules/replay.js";
import { Refusal, activeSeats, awaitsDraw, nextCards, presentSeats } from "../rules/rounds.js";
import { namesIn } from "../../element/names.js";
import { nameOr } from "../state/position.js";
import { adviceFor, verdictView } from "../verdict.js";
import { fixDialog, scoresDialog } from "./fixes.js";
import { reviewed } from "./review.js";
import { hasJustBanked, pilesPanel, scoreSheet, seatsTable } from "./seats.js";
import { news, prompt, totalsInWords } from "./story.js";

/** @param {View} context @param {GameRecord} record */
export function gameView(context, record) {
  const view = withGame(context, record);
  const { answers, compact, problem, game, ui } = view;
  const warnings = answers?.turn?.warnings?.map((text) => h("p.problem", { role: "alert" }, text));
  const notes = [rulesNote(game), warnings, methodNote(answers?.turn, answers?.odds)];
  if (compact) return h("div.panel", stage(view), problem, notes);
  const outcomes = !game.seat && game.awaits === "choice" && outcomesView(view);
  return [
    h(
      "div.columns",
      h("div.panel.play", stage(view), gamePad(view), actions(view), problem, notes),
      h(
        "div.column",
        scoreSheet(view),
        menu(view),
        pilesPanel(view),
        outcomes && panel("A hit, played on for points", outcomes),
      ),
    ),
    ui.dialog === "fix" && fixDialog(view),
    ui.dialog === "scores" && scoresDialog(view),
    ui.dialog === "review" && reviewDialog(view, reviewed(view)),
    ui.dialog === "rules" && !ui.setup && gameRules(view),
  ];
}

/** @param {GameView} view */
function gameRules(view) {
  const { game, record, moveTo } = view;
  const table = settingsOf(game);
  const hint = "A change holds from this game’s first card on, so it can change earlier rounds.";
  return rulesDialog(view, table, hint, (rules) => {
    const next = withRules(record, rules);
    const fault = faultInWords({ ...table, rules }, game.seats.length, [
      ...game.seats.flatMap(({ hand }) => hand),
      ...game.loose,
      ...game.discards,
    ]);
    if (fault) return fault;
    if (refusalOf(next)) return "This game’s moves do not fit that rule. Set it for a new game.";
    return moveTo({ record: next });
  });
}

/** Why the rules refuse it, if they do. @param {GameRecord} record */
function refusalOf(record) {
  try {
    replay(record);
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
  return undefined;
}

/** @param {View} view @param {GameRecord} record @returns {GameView} */
function withGame(view, record) {
  const names = namesIn(record);
  const rewrite = (/** @type {GameRecord} */ next) => {
    const refusal = refusalOf(next);
    if (refusal) tell(view, refusal);
    else view.moveTo({ record: next });
  };
  return {
    ...{ ...view, record, game: replay(record), rewrite },
    // A game that was opened has no history, but its moves can be taken back all the same.
    undo:
      view.undo ??
      (record.moves.length
        ? () => view.replace({ record: { ...record, moves: record.moves.slice(0, -1) } })
        : null),
    nameOf: (seat) => nameOr(names[seat], seat),
    play: (...moves) => rewrite({ ...record, moves: [...record.moves, ...moves] }),
  };
}

/** All that changes with a card. It keeps one height, so the keys below never move. @param {GameView} view */
function stage(view) {
  const { game, ui, answers, isBusy, compact } = view;
  const { note, missing } = (!ui.dialog && ui.passing) || {};
  const told = h(
    "div.news",
    { role: "status" },
    h("p", { class: note && "told" }, note ?? news(view)),
    " ",
    hasJustBanked(game) && h("span.unseen", `Totals: ${totalsInWords(view)}. `),
    h("p.turn", prompt(view)),
  );
  const isAsking = !compact && (game.awaits === "target" || game.awaits === "pick");
  const question = missing
    ? whyMissing(view, missing)
    : isAsking && choicesView(view, isBusy ? [] : answers?.turn?.targets);
  const wins = answers?.turn?.players.map(({ win }) => win);
  return h(
    "div.stage",
    told,
    question || h("div.headline", verdict(view)),
    seatsTable(view, game, wins),
  );
}

/** @param {GameView} view */
function verdict(view) {
  const { game, answers, compact, show } = view;
  if (game.awaits === "nothing" && !compact) {
    const again = button("New game", () => show({ dialog: "setup" }));
    return h(
      "div.row.fill",
      button("Review the game", () => openReview(view, reviewed(view)), {
        class: "button primary",
      }),
      again,
    );
  }
  if (!awaitsDraw(game)) return null;
  const draw = {
    ...{ isBaseGame: game.edition === "flip7", hand: game.seats[game.seat].hand },
    ...{
      pile: nextCards(game),
      discards: game.pile.length && !game.reshuffled ? game.discards : null,
    },
    ...{ isAlone: activeSeats(game).length < 2, isContest: presentSeats(game).length > 1 },
    ...{ mayStay: game.awaits === "choice", owed: game.owed, rules: game.rules },
  };
  return verdictView(adviceFor(view, draw, game.seat ? null : answers?.odds, answers?.turn));
}

/** @param {GameView} view @param {string} card */
function whyMissing({ game, play, show }, card) {
  const choices = [
    game.discards.includes(card) &&
      button("The discards were shuffled in", () => play("shuffle", card)),
    button("An earlier card was wrong", () => play({ undrawn: card }, card)),
    button("A slip of the finger", () => show({ passing: undefined })),
  ];
  return h("div.aim", h("div.choices", choices));
}

/** A tap that cannot be a card says why. @param {GameView} view */
function gamePad(view) {
  const { game, catalogue, play, show } = view;
  /** @param {string} card @param {boolean} isLeft */
  const tap = (card, isLeft) => {
    const { name } = face(catalogue, card);
    if (game.awaits === "nothing") return tell(view, "The game is over.");
    if (!awaitsDraw(game)) return tell(view, `The ${name} was not entered. Answer this first.`);
    if (isLeft) return play(card);
    const none = `No ${name} is left in the pile.`;
    if (![...game.discards, ...game.loose].includes(card)) {
      return tell(view, `${none} Use Fix to correct a hand.`);
    }
    show({ passing: { note: `${none} What happened?`, missing: card } });
  };
  const hand = awaitsDraw(game) ? game.seats[game.seat].hand : [];
  const round = `round ${game.rounds.length}`;
  return pad(
    view,
    settingsOf(game),
    nextCards(game),
    hand,
    round,
    (card, isLeft) => () => tap(card, isLeft),
  );
}

/** @param {GameView} view */
function actions({ game, undo, play, show }) {
  return h(
    "div.actions",
    undoButton(undo),
    button("Fix", () => show({ dialog: "fix", passing: undefined })),
    button("Stay", game.awaits === "choice" && (() => play("stay")), { class: "button primary" }),
  );
}

/** @param {GameView} view */
function menu(view) {
  const { game, record, show, begin } = view;
  return h(
    "div.panel",
    h(
      "div.row.fill",
      button("Review", record.moves.length && (() => openReview(view, reviewed(view)))),
      button("Games", () => show({ dialog: "games", passing: undefined })),
      button("New game", () => show({ dialog: "setup" })),
      button("One hand", () => begin(game.rules ? settingsOf(game) : { edition: game.edition })),
      rulesButton(view),
    ),
  );
}
