// Corrections, for when the record and the real table differ.
/** @import { Correction, Status } from "../../widget.js" */
/** @import { Game } from "../rules/types.js" */
/** @import { GameView } from "../types.js" */
import {
  button,
  command,
  dialog,
  labelled,
  numberInput,
  select,
  textInput,
  undoButton,
} from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { cardOptions, face } from "../faces.js";
import { without } from "../../shared/lists.js";
import {
  bonusOf,
  deckOf,
  isBust,
  isFlip7,
  pointsOf,
  scoreOf,
  sum,
  valueOf,
} from "../rules/editions.js";
import { awaitsDraw, presentSeats } from "../rules/rounds.js";
import { HIGHEST_TARGET } from "../setup.js";
import { namesIn, withNames } from "../../element/names.js";
import { HIGHEST_TOTAL, LONGEST_NAME, nameOr } from "../state/position.js";
import { news, prompt } from "./story.js";

/** @type {[Status, string][]} */
const STATUSES = [
  ["active", "Playing"],
  ["stayed", "Stayed"],
  ["busted", "Bust"],
  ["left", "Left"],
];

/** @param {GameView} view */
export function fixDialog(view) {
  const { game, record, nameOf, play, rewrite, show, ui, undo } = view;
  /** @type {[number, string][]} */
  const seats = game.seats.map((_, seat) => [seat, nameOf(seat)]);
  const setTarget = (/** @type {number} */ target) => {
    const { moves, start, ...head } = record;
    rewrite({ ...head, target, ...(start && { start: { ...start, target } }), moves });
  };
  const note = ui.passing?.note;
  return dialog(
    "Fix",
    () => show({ dialog: undefined, passing: undefined }),
    h(
      "div.hand.pinned",
      h(
        "p.grow",
        { role: "status", class: note ? "told" : "note" },
        note ?? `${news(view)} ${prompt(view)}`,
      ),
      undoButton(undo),
    ),
    h(
      "div.row.fill",
      button(
        "Enter the round’s scores",
        game.awaits !== "nothing" && (() => show({ dialog: "scores", scores: undefined })),
      ),
      button(
        "Discards shuffled in",
        awaitsDraw(game) && game.discards.length && (() => play("shuffle")),
      ),
    ),
    seats.map(([seat]) => seatView(view, seat)),
    pileView(view),
    h(
      "div.row.fill.settings",
      labelled(
        "Dealer",
        select(seats, game.dealer, (dealer) => play({ dealer })),
      ),
      labelled(
        "Play to",
        numberInput(game.target, 1, HIGHEST_TARGET, setTarget, { required: true }),
      ),
      button("Add a player", () => play({ join: true, total: 0 })),
    ),
  );
}

/** @param {GameView} view @param {number} seat */
function seatView(view, seat) {
  const { game, record, nameOf, play, rewrite } = view;
  const { hand, total, status } = game.seats[seat];
  const [name, names] = [nameOf(seat), namesIn(record)];
  const rename = (/** @type {string} */ text) => rewrite(withNames(record, names.with(seat, text)));
  const setStatus = (/** @type {Status} */ next) =>
    play(next === "left" ? { leave: seat } : holding(game, seat, hand, next));
  const lowest = game.edition === "vengeance" ? -HIGHEST_TOTAL : 0;
  const shown = STATUSES.some(([each]) => each === status) ? status : "stayed";
  return h(
    "div.seat",
    { role: "group", "aria-label": name },
    h(
      "div.hand",
      textInput(String(names[seat] ?? ""), LONGEST_NAME, rename, {
        class: "grow",
        placeholder: nameOr("", seat),
        "aria-label": `Name of player ${seat + 1}`,
      }),
      h("small", { "aria-hidden": true }, "Total"),
      numberInput(total, lowest, HIGHEST_TOTAL, (value) => play({ seat, total: value }), {
        "aria-label": `Total: ${name}`,
        required: true,
      }),
    ),
    cardsView(view, seat),
    h(
      "div.row.fill",
      cardSelect(view, "Add", (card) => play(holding(game, seat, [...hand, card]))),
      select(STATUSES, shown, setStatus, { "aria-label": `Status: ${name}` }),
      button("Next turn", status === "active" && (() => play({ turn: seat }))),
    ),
  );
}

/** @param {GameView} view @param {number} seat */
function cardsView(view, seat) {
  const { game, catalogue, nameOf, play, ui, show } = view;
  const { hand } = game.seats[seat];
  const picked = ui.passing?.picked?.place === seat ? ui.passing.picked.id : undefined;
  const key = (/** @type {string} */ id) => {
    const { name, props, content } = face(catalogue, id);
    const pick = () =>
      show({ passing: id === picked ? undefined : { picked: { place: seat, id } } });
    return button(content, pick, {
      ...props,
      "aria-label": `Fix ${name}`,
      "aria-expanded": id === picked,
    });
  };
  const menu = (/** @type {string} */ id) => {
    const rest = without(hand, [id]);
    const others = presentSeats(game).filter((other) => other !== seat);
    const moveTo = (/** @type {number} */ other) =>
      play(holding(game, seat, rest), holding(game, other, [...game.seats[other].hand, id]));
    return h(
      "div.row.fill.menu",
      button("Not drawn", () => play(holding(game, seat, rest))),
      cardSelect(view, "Change", (card) => play(holding(game, seat, [...rest, card]))),
      command(
        "Move",
        others.map((other) => [other, nameOf(other)]),
        moveTo,
      ),
    );
  };
  return [hand.length > 0 && h("div.tray", hand.map(key)), picked ? menu(picked) : null];
}

/** For slips of earlier rounds. @param {GameView} view */
function pileView({ game, catalogue, play }) {
  return h(
    "div.seat",
    h("h3", "The draw pile"),
    h(
      "div.row.fill",
      command("Put back", cardOptions(catalogue, [...game.discards, ...game.loose]), (undrawn) =>
        play({ undrawn }),
      ),
      command("Discard", cardOptions(catalogue, game.pile), (discarded) => play({ discarded })),
    ),
  );
}

/** @param {GameView} view @param {string} name @param {(card: string) => unknown} pick */
function cardSelect({ catalogue, game }, name, pick) {
  const kept = deckOf(game.edition, game.deckCount, game.rules).filter(
    (id) => catalogue.byId.get(id)?.kind !== "action" || id === "second_chance",
  );
  return command(name, cardOptions(catalogue, kept), pick);
}

/**
 * The correction that gives a seat this hand. Unless it is given, the status follows the cards.
 * @param {Game} game @param {number} seat @param {string[]} hand @param {Status} [given] @returns {Correction}
 */
function holding(game, seat, hand, given) {
  if (!given && isBust(hand) && hand.includes("second_chance")) {
    return holding(game, seat, without(hand.slice(0, -1), ["second_chance"]));
  }
  const now = game.seats[seat];
  const isFreed = isBust(now.hand) || now.status === "flip7" || now.status === "left";
  const earned = isBust(hand) ? "busted" : isFlip7(hand) && "flip7";
  const status = given ?? (earned || (isFreed ? "active" : now.status));
  // Only a Freeze can stop a player who has no cards.
  const isFrozen = status === "stayed" && !hand.length && game.edition === "flip7";
  return { seat, hand, status: isFrozen ? "frozen" : status };
}

/** @param {GameView} view */
export function scoresDialog({ game, nameOf, play, show, ui }) {
  const scores = ui.scores ?? game.seats.map(({ score }) => score);
  const [least, most] = scoreRange(game);
  const field = (/** @type {number} */ seat) => {
    const set = (/** @type {number} */ score) =>
      show({ scores: (ui.scores ?? scores).with(seat, score) });
    return h("label.hand", h("b.grow", nameOf(seat)), numberInput(scores[seat], least, most, set));
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    play({
      scores: (ui.scores ?? scores).map((score, seat) =>
        game.seats[seat].status === "left" ? null : score,
      ),
    });
    show({ dialog: undefined });
  };
  return dialog(
    `Round ${game.rounds.length + 1}: the scores`,
    () => show({ dialog: undefined }),
    h(
      "form.column",
      { onsubmit },
      presentSeats(game).map(field),
      h("button.button.primary", "End the round"),
    ),
    h(
      "p.note",
      "Cards that were not tapped still count as in the pile, so odds are rougher until a shuffle.",
    ),
  );
}

/** @param {Game} game */
function scoreRange({ edition, deckCount, brutal, rules }) {
  const modifiers = deckOf(edition, deckCount).filter((card) => valueOf(card) === undefined);
  if (edition === "flip7")
    return [0, scoreOf(["6", "7", "8", "9", "10", "11", "12", ...modifiers], { rules })];
  const top = scoreOf(["8", "9", "10", "11", "12", "13", "lucky_13"], { rules });
  return [brutal ? sum(modifiers.map(pointsOf)) - bonusOf(rules) : 0, top];
}
