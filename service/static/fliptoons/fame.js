// The fame of the deck's next flip.
/** @import { Mark } from "../shared/charts.js" */
/** @import { FameAnswer } from "../widget.js" */
import { PRICES, WINNING_FAME } from "odds:fliptoons";
import { distributionChart, stats } from "../shared/charts.js";
import { h } from "../shared/dom.js";
import { decimal, percent } from "../shared/format.js";

// On a phone the labels of 3 and 4 would touch.
/** @type {(price: number, place: number) => Mark} */
const priceMark = (price, place) => [price, price, ["before", "after"][place]];

/** @param {FameAnswer} odds @param {number} level */
function chanceOf({ at_least }, level) {
  return percent(at_least.find(({ fame }) => fame === level)?.probability.value ?? 0);
}

/** @param {FameAnswer} odds */
function rangeOf({ distribution }) {
  return `${distribution[0].fame} to ${distribution.at(-1)?.fame}`;
}

/** It has one height, with an answer or without. @param {FameAnswer | null} [odds] */
export function fameFigures(odds) {
  const figures = stats([
    ["Average", odds ? decimal(odds.mean.value, 2) : "–"],
    ["Range", odds ? rangeOf(odds) : "–"],
    [`${WINNING_FAME} or more`, odds ? chanceOf(odds, WINNING_FAME) : "–"],
  ]);
  return h("div.figures", { role: "status" }, h("div.answer", figures));
}

/** @param {FameAnswer} odds */
export function fameChart(odds) {
  const bars = odds.distribution.map(({ fame, probability }) => [fame, probability.value]);
  const chart = distributionChart({
    bars,
    marks: [...PRICES.map(priceMark), [WINNING_FAME, WINNING_FAME, "goal"]],
    classOf: (fame) => (fame >= WINNING_FAME ? "good" : ""),
    xTitle: `Fame, with the market’s prices and ${WINNING_FAME} marked`,
    label: `The chance of each amount of fame, from ${rangeOf(odds)}.`,
  });
  const affords = stats(PRICES.map((price) => [`Afford ${price}`, chanceOf(odds, price)]));
  return h("div.column.answer", chart, h("div.affords", affords));
}
