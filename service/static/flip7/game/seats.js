// Every seat's cards and points, and the score sheet.
/** @import { Figure } from "../../widget.js" */
/** @import { Game } from "../rules/types.js" */
/** @import { GameView } from "../types.js" */
import { panel, table } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { decimal, percent } from "../../shared/format.js";
import { kindsIn, stillCard } from "../faces.js";
import { copiesIn } from "../../shared/lists.js";
import { sum } from "../rules/editions.js";
import { seatsAtTheTable, winners } from "../rules/rounds.js";

/** @type {Record<string, string>} */
const STATUS_WORDS = {
  stayed: "stayed",
  frozen: "frozen",
  busted: "bust",
  flip7: "Flip 7",
  left: "sits out",
};

/** @param {Game} game */
export function hasJustBanked({ events }) {
  return events.some(({ kind }) => kind === "banks");
}

/** A round that is over stays in view until the next card. @param {GameView} view @param {Game} game @param {Figure[]} [wins] */
export function seatsTable({ catalogue, nameOf }, game, wins, isOver = hasJustBanked(game)) {
  const rows = seatsAtTheTable(game).map((seat) => {
    const { hand, score, status } = (isOver && game.lastRound[seat]) || game.seats[seat];
    const isAwaited = seat === game.seat || winners(game).includes(seat);
    return [
      h("span", { "aria-current": isAwaited && "true" }, nameOf(seat)),
      h(
        "div.tray.small",
        hand.map((id) => stillCard(catalogue, id)),
        h("small", STATUS_WORDS[status]),
      ),
      decimal(score, 0),
      h("b", decimal(game.seats[seat].total, 0)),
      h("span.answer", wins?.[seat] ? percent(wins[seat].value) : "–"),
    ];
  });
  const round = isOver
    ? `Round ${game.rounds.length}, as it ended`
    : `Round ${game.rounds.length + 1}`;
  return h("div.seats", table("The table", ["Player", round, "Pts", "Total", "Wins"], rows));
}

/** @param {GameView} view */
export function pilesPanel({ game, catalogue }) {
  /** @param {string} title @param {string[]} cards */
  const pile = (title, cards) => {
    const stacks = kindsIn(catalogue, cards).map((id) =>
      stillCard(catalogue, id, copiesIn(cards, id)),
    );
    return cards.length > 0 && [h("h2", title), h("div.tray", stacks)];
  };
  const piles = [pile("On the table", game.loose), pile("Discards", game.discards)];
  return piles.some(Boolean) && h("div.panel", piles);
}

/** @param {GameView} view */
export function scoreSheet({ game, nameOf }) {
  const seats = [...game.seats.keys()];
  const totals = game.seats.map(({ total }) => total);
  const others = seats.map((seat) => totals[seat] - sum(game.rounds.map((row) => row[seat] ?? 0)));
  /** @param {string | number} name @param {(number | null)[]} scores */
  const row = (name, scores) => [
    name,
    ...seats.map((seat) => (scores[seat] == null ? "–" : decimal(scores[seat], 0))),
  ];
  const rows = [
    ...game.rounds.map((scores, round) => row(round + 1, scores)),
    ...(others.some(Boolean) ? [row("By hand", others)] : []),
    row("Total", totals),
  ];
  const sheet = table("The score sheet", ["Round", ...seats.map(nameOf)], rows);
  return panel(`Scores, to ${game.target}`, h("div.sheet", sheet));
}
