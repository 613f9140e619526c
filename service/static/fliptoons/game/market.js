// The market: its deals, and every seat's turn, one step at a time.
/** @import { Space } from "../../widget.js" */
/** @import { GameView, Offer, Option, Screen } from "../types.js" */
import { button, tell, toggle } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { plural } from "../../shared/format.js";
import { cardName, effectOf, lyingCard, marketView } from "../faces.js";
import { turnsView } from "../turns.js";
import { keysView, lateNews, toonsOf } from "./flip.js";
import { gridView } from "./grid.js";

/** @param {GameView} view @param {Parameters<typeof marketView>[3]} [buttonAt] */
export function onSale(view, buttonAt) {
  const { market, prices } = view.table;
  return marketView(
    market,
    prices,
    (id, place) => lyingCard(view, id, `market ${place}`),
    buttonAt,
  );
}

/** @param {GameView} view @returns {Screen} */
export function dealScreen(view) {
  const { next, table, play } = view;
  const content = [onSale(view), keysView(view, toonsOf(view), "Add")];
  if (next?.step === "set_up") {
    return {
      prompt: `Tap the ${plural(table.to_discard, "discard")}.`,
      hint: "You may skip them, but the advice is better if it knows them.",
      content,
      next: ["Skip", () => play(["skip"])],
    };
  }
  return {
    prompt: `Deal ${plural(table.to_deal.length, "card")} to the market.`,
    hint: table.phase === "cleanup" ? "Both ends have been discarded." : "",
    content,
  };
}

/** @param {GameView} view */
export function adviceView(view) {
  return turnsView(
    view,
    ({ moves = [] }) =>
      () =>
        view.play(moves),
  );
}

/** A turn's actions, a card's effect, or what unrecorded rivals take. @param {GameView} view @returns {Screen} */
export function turnScreen(view) {
  const { next, table, catalogue, problem } = view;
  const { step, card, options = [] } = /** @type {NonNullable<typeof next>} */ (next);
  if (step === "others") return othersScreen(view);
  const seat = Number(next?.seat);
  const { fame, to_spend, actions_left } = table.players[seat];
  const name = view.nameOf(seat);
  const has = (/** @type {string} */ action) => options.some((option) => option.action === action);
  const buttonAt = has("redraw")
    ? redrawButton
    : step === "turn" || has("hire")
      ? hireButton
      : undefined;
  const content = [
    onSale(view, buttonAt && ((id, place) => buttonAt(view, id, place))),
    step === "effect" && effectButtons(view, options),
    cardsToDismiss(view, seat, options),
    seat
      ? step === "turn" && lateNews(view)
      : (adviceView(view) ?? h("p.note", problem ? "" : "Working it out…")),
  ];
  if (step === "effect") {
    const prompt = `${seat ? `${name}’s` : "Your"} ${cardName(catalogue, String(card))}: ${questionOf(options)}`;
    return {
      prompt,
      hint: effectOf(catalogue, String(card)),
      content,
      next: effectsEnd(view, options),
    };
  }
  const spends = `${seat ? `${name} has` : "You have"} ${to_spend} to spend`;
  const hasActed = actions_left < 2 || Number(to_spend) < Number(fame);
  return {
    prompt: `${to_spend === null ? `${name} buys` : spends}. ${plural(actions_left, "action")} left.`,
    hint: `${seat ? "Enter what they hire." : "Play a turn below, or hire a card."} Tap a card to read it, or to dismiss it.`,
    content,
    next: [seat || hasActed ? "Done" : "Pass", () => view.play(["done"])],
  };
}

/** @param {GameView} view @returns {Screen} */
function othersScreen(view) {
  /** @param {string} id */
  const gone = (id) =>
    button("Gone", () => view.play([`discard ${id}`]), {
      "aria-label": `Gone: ${cardName(view.catalogue, id)}`,
    });
  return {
    prompt: "The others buy.",
    hint: "Mark each card that leaves the market, whether it is hired or discarded.",
    content: [onSale(view, gone), lateNews(view)],
    next: ["Done", () => view.play(["done"])],
  };
}

/** One that cannot be used says why. @param {GameView} view @param {string} id @param {number} place */
function hireButton(view, id, place) {
  const { next, table, catalogue, play } = view;
  const option = next?.options?.find(
    ({ action, position }) => action === "hire" && position === place,
  );
  const cost = option?.cost ?? table.prices[place];
  const { actions_left, to_spend } = table.players[Number(next?.seat)];
  const why = actions_left
    ? `It costs ${cost}, with ${to_spend} to spend. Fix can correct that.`
    : "No action is left in this turn.";
  return button(
    [h("small", "Hire"), " ", h("b", cost)],
    () => (option ? play([option.move]) : tell(view, why)),
    {
      "aria-label": `${option ? "Hire" : "Cannot hire"} ${cardName(catalogue, id)} for ${cost}`,
      "data-none": !option,
    },
  );
}

/** @param {GameView} view @param {string} id @param {number} place */
function redrawButton({ entries, enter, catalogue }, id, place) {
  return toggle(
    h("small", "Redraw"),
    Boolean(entries[place]),
    () => enter(place, entries[place] ? "" : id),
    {
      "aria-label": `Redraw ${cardName(catalogue, id)}`,
    },
  );
}

/** @param {Option[]} options */
function questionOf(options) {
  /** @type {Record<string, string>} */
  const questions = {
    redraw: "what is redrawn?",
    give: "where does it go?",
    take: "which card is taken?",
    hire: "which card is hired?",
    dismiss: "what is dismissed?",
  };
  return options.map(({ action }) => questions[action]).find(Boolean);
}

/** @param {GameView} view @param {Option[]} options @returns {Offer | undefined} */
function effectsEnd({ entries, next, play }, options) {
  const chosen = Object.values(entries).filter(Boolean).sort();
  if (!chosen.length)
    return next?.legal.includes("decline") ? ["Nothing", () => play(["decline"])] : undefined;
  const option = options.find(({ cards }) => String(cards?.toSorted()) === String(chosen));
  return [`Redraw ${chosen.length}`, option && (() => play([option.move]))];
}

/** @param {GameView} view @param {Option[]} options */
function effectButtons({ catalogue, nameOf, play }, options) {
  const whose = (/** @type {number} */ seat) => (seat ? `${nameOf(seat)}’s` : "Your");
  /** @param {Option} option */
  const label = ({ action, card = "", seat, row = 0, column = 0 }) => {
    const name = cardName(catalogue, card);
    if (action === "give") return seat == null ? "The toon deck" : `${whose(seat)} deck`;
    if (action === "take") return `${whose(Number(seat))} ${name}`;
    const hasTwin = options.filter((other) => other.card === card).length > 1;
    const rowName = row < 0 ? "extra" : ["upper", "lower"][row];
    return hasTwin ? `${name}, ${rowName} ${["left", "middle", "right"][column]}` : name;
  };
  const choices = options
    .filter(({ action }) => ["give", "take", "dismiss"].includes(action))
    .map((option) => button(label(option), () => play([option.move])));
  return choices.length > 0 && h("div.options", choices);
}

/** A seat's grid, or its deck where the grid is not recorded. @param {GameView} view @param {number} seat @param {Option[]} options */
function cardsToDismiss(view, seat, options) {
  const { grid, deck } = view.table.players[seat];
  /** Copies that come to the same are one option. @param {string} id @param {Space} [space] @returns {Offer} */
  const offerFor = (id, space) => {
    const copies = options.filter(({ action, card }) => action === "dismiss" && card === id);
    const here = copies.find(({ row, column }) => row === space?.row && column === space?.column);
    const option = here ?? (space && copies[0]?.move.includes(":") ? undefined : copies[0]);
    return option
      ? [`Dismiss for ${option.cost}`, () => view.play([option.move])]
      : ["Dismiss", null];
  };
  if (grid) return gridView(view, seat, offerFor);
  return h(
    "div.cards.pad",
    { role: "group", "aria-label": `${view.nameOf(seat)}: deck` },
    Object.keys(deck).map((id) => lyingCard(view, id, `deck ${id}`, { offer: offerFor(id) })),
  );
}
