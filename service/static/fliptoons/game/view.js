// A whole game. The page keeps its record, and the service says what comes next.
/** @import { GameView, Replay, Screen, View } from "../types.js" */
import { button, methodNote, panel, undoButton } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { percent, plural } from "../../shared/format.js";
import { openReview, reviewDialog } from "../../shared/review.js";
import { noticeView } from "../faces.js";
import { nameOf } from "../setup.js";
import { rulesOf } from "../state.js";
import { fixDialog } from "./fixes.js";
import { flipScreen, isScoring, scoresScreen, whoScreen } from "./flip.js";
import { adviceView, dealScreen, turnScreen } from "./market.js";
import { reviewed } from "./review.js";
import { endScreen, playersTable, scoreSheet } from "./standings.js";
import { DECK_STEPS, stepOf } from "./taps.js";

/** @param {View} context @param {Replay} replay */
export function gameView(context, replay) {
  const view = withGame(context, replay);
  const { answers, record, ui, show, begin, compact } = view;
  const { prompt, hint, content, next } = screenOf(view);
  const head = h("div", { role: "status" }, h("p.note", status(view)), " ", h("p.prompt", prompt));
  const { solo, game, market, final_flip } = answers ?? {};
  const method = methodNote(solo, game, market, market?.redraws, final_flip);
  if (compact)
    return h("div.panel", head, view.problem, adviceView(view), playersTable(view), method);
  const open = (/** @type {"fix" | "games" | "setup"} */ name) => () =>
    show({ dialog: name, passing: undefined });
  const actions = h(
    "div.actions",
    undoButton(view.undo),
    button("Fix", open("fix")),
    next && button(...next, { class: next[0] === "Pass" ? "button" : "button primary" }),
  );
  const menu = h(
    "div.row.fill",
    button("Review", view.rounds.length && (() => openReview(view, reviewed(view)))),
    button("Games", open("games")),
    button("New game", open("setup")),
    button("One deck", () => begin({ season: rulesOf(record).season })),
  );
  const notice = noticeView(ui.dialog ? { ...view, ui: {}, problem: null } : view, hint);
  return [
    h(
      "div.columns",
      h("div.panel.builder", head, actions, notice, h("div.stage", content), method),
      panel("This game", playersTable(view), scoreSheet(view), menu),
    ),
    ui.dialog === "fix" && fixDialog(view),
    ui.dialog === "review" && reviewDialog(view, reviewed(view)),
  ];
}

/** @param {GameView} view @returns {Screen} */
function screenOf(view) {
  const { next } = view;
  if (!next) return endScreen(view);
  if (isScoring(view)) return scoresScreen(view);
  if (["market", "set_up"].includes(next.step)) return dealScreen(view);
  if (["award", "least"].includes(next.step)) return whoScreen(view);
  return [...DECK_STEPS, "gain"].includes(next.step) ? flipScreen(view) : turnScreen(view);
}

/** @param {GameView} view */
function status({ table, answers, isBusy, isUnanswered, waiting }) {
  const win = (answers?.solo ?? answers?.game)?.turns[0].win ?? answers?.final_flip?.players[0].win;
  const parts = [
    table.final_flip ? "Final Flip" : table.last_round ? "Last round" : `Round ${table.round}`,
    `${plural(table.toons_left, "toon card")} left`,
    win && !isBusy && `${percent(win.value)} to win`,
    isUnanswered && waiting && `${plural(waiting, "tap")} waiting`,
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {View} view @param {Replay} replay @returns {GameView} */
function withGame(view, replay) {
  const { ui, show, propose } = view;
  const step = stepOf(replay);
  const of = `${step} ${replay.table.market}`;
  const entries = () => (ui.entries?.of === of ? ui.entries.values : {});
  return {
    ...{ ...view, ...replay, step, entries: entries() },
    nameOf: (seat) => nameOf(replay.record, seat),
    play: (moves, note) => propose({ moves, step, note }),
    correct: (correction) => propose({ correction }),
    enter: (at, value) => show({ entries: { of, values: { ...entries(), [at]: value } } }),
    // A game that was opened has no history, but its moves can be taken back all the same.
    undo: view.undo ?? (replay.record.moves.length ? () => propose({ undo: true }) : null),
  };
}
