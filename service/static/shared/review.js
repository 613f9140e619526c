// A game's review: the chances as it went, luck and play, and the costliest choices.
/** @import { Context } from "../element/types.js" */
/** @import { Answer, Figure } from "../widget.js" */
/** @import { Problem } from "./api.js" */
/** @import { Child } from "./dom.js" */
import { plot } from "./charts.js";
import { button, dialog, methodNote, problemNotice, table } from "./controls.js";
import { h } from "./dom.js";
import { decimal, percent, signed } from "./format.js";

/**
 * @typedef {{ number: number, round: number, seat: number, move: string, turn?: string | null, best: string, cost: Figure, wins: Figure[] }} Step
 * @typedef {Record<"start" | "luck" | "cost" | "from_others" | "final", Figure>} Account
 * @typedef {Answer & { players: Account[], moves: Step[], mistakes: Step[], warnings?: string[] }} Review
 * @typedef {{ of: string, answer?: Review, failure?: Problem, mistake?: Step, table?: Child }} Reviewing
 * @typedef {Pick<Context<any, any, any, { dialog?: any, review?: Reviewing }>, "ui" | "show" | "post">} View
 */

/**
 * @typedef {object} Reviewed What differs from one game to another.
 * @property {{ game: string }} record Without names.
 * @property {(seat: number) => string} nameOf
 * @property {(choice: string) => string} inWords
 * @property {(step: Step, wins: Figure[]) => Child | Promise<Child>} tableAt Before that move.
 */

const DASHES = ["none", "7 4", "2 4", "10 3 2 3"];

/** @param {View} view @param {Reviewed} game */
export async function openReview({ ui, show, post }, { record }) {
  const of = JSON.stringify(record);
  const answer = ui.review?.of === of ? ui.review.answer : undefined;
  show({ dialog: "review", review: { of, answer } });
  if (answer) return;
  const outcome = await post(`${record.game}/game-review`, { record }).then(
    (answer) => ({ answer }),
    (failure) => ({ failure }),
  );
  if (ui.review?.of === of) show({ review: { of, ...outcome } });
}

/** @param {View} view @param {Reviewed} game */
export function reviewDialog(view, game) {
  const { review = { of: "" } } = view.ui;
  const { answer, failure, mistake } = review;
  const waiting = failure
    ? problemNotice(failure, () => openReview(view, game))
    : h("p.note", { role: "status" }, "Reviewing… ", h("progress", { "aria-label": "Reviewing" }));
  const detail = mistake && [
    h("p", { role: "status" }, h("b", inWords(game, mistake))),
    review.table,
    button("Back to the review", () => view.show({ review: { ...review, mistake: undefined } })),
  ];
  const content = detail || (answer ? summary(view, game, answer) : waiting);
  return dialog("Review", () => view.show({ dialog: undefined }), content);
}

/** @param {View} view @param {Reviewed} game @param {Review} answer @param {Step} mistake */
async function showMistake({ ui, show }, game, answer, mistake) {
  const review = { of: String(ui.review?.of), answer, mistake };
  const before = answer.moves.findLast(({ number }) => number < mistake.number);
  show({ review });
  const table = await game.tableAt(
    mistake,
    before?.wins ?? answer.players.map(({ start }) => start),
  );
  if (ui.review === review) show({ review: { ...review, table } });
}

/** @param {View} view @param {Reviewed} game @param {Review} review */
function summary(view, game, review) {
  const { players, mistakes } = review;
  const rows = players.map(({ luck, cost, from_others, final }, seat) => [
    [h("svg.swatch", { "aria-hidden": true }, curve(seat, "M0 6H24")), game.nameOf(seat)],
    ...[luck.value, -cost.value, from_others.value].map((change) =>
      Math.abs(change) < 0.0005 ? "0" : signed(100 * change),
    ),
    percent(final.value),
  ]);
  const item = (/** @type {Step} */ step) =>
    h(
      "li",
      button(inWords(game, step), () => showMistake(view, game, review, step)),
    );
  return [
    review.warnings?.map((text) => h("p.told", text)),
    chart(review),
    table("Luck and play", ["Player", "Luck", "Own play", "Others’ play", "End"], rows),
    h("p.note", "What each did to a player’s chance to win, in percentage points."),
    h("h3", "The costliest choices"),
    mistakes.length ? h("ol.mistakes", mistakes.map(item)) : h("p", "Nobody made a mistake."),
    methodNote(review),
  ];
}

/** @param {number} seat @param {string} d */
function curve(seat, d) {
  return h("path.chance", {
    d,
    "--hue": 265 + 137 * seat,
    "stroke-dasharray": DASHES[seat % DASHES.length],
  });
}

/** @param {Review} review */
function chart({ players, moves }) {
  const last = Math.max(moves.length, 1);
  const frame = {
    label: "Each player’s chance to win, move by move. The table below has the sums.",
    ...{
      xs: [0, last],
      ys: [0, 1],
      xTitle: "Move",
      yText: (/** @type {number} */ chance) => `${100 * chance}%`,
    },
  };
  const curves = players.map(({ start }, seat) => {
    const chances = [start, ...moves.map(({ wins }) => wins[seat])];
    return curve(seat, `M${chances.map(({ value }, move) => `${move} ${1 - value}`).join("L")}`);
  });
  return plot(frame, () =>
    h("svg", { viewBox: `0 0 ${last} 1`, preserveAspectRatio: "none" }, curves),
  );
}

/** @param {Reviewed} game @param {Step} step */
function inWords({ nameOf, inWords }, { round, seat, move, turn, best, cost }) {
  const price = decimal(100 * cost.value);
  return `Round ${round}: ${nameOf(seat)} chose ${inWords(turn ?? move)}, not ${inWords(best)}. Cost:\u00a0${price}%`;
}
