// My flip: each card as it comes up, and the grid that the service lays out.
/** @import { Child } from "../shared/dom.js" */
/** @import { Screen } from "./game.js" */
/** @import { Game, View } from "./types.js" */
import { LOOKS_ELSEWHERE } from "odds:fliptoons";
import { button, toggle } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { decimal } from "../shared/format.js";
import { copiesIn } from "../shared/lists.js";
import { cardButton, pad } from "./faces.js";
import { cardsInPlay } from "./position.js";
import { endFlip } from "./steps.js";

const PROMPTS = {
  top: "Tap each card as it comes up.",
  bottom: "Which card was at the bottom?",
  toon: "Which toon card was drawn?",
};

/** Extra rows come above the two that are always shown. @template C @param {{ row: number, column: number, cards: C[] }[]} spaces @param {(card: C, key: string) => Child} cardAt */
export function gridView(spaces, cardAt) {
  const top = Math.min(0, ...spaces.map(({ row }) => row));
  const cells = Array.from({ length: 3 * (2 - top) }, (_, at) => {
    const space = spaces.find(({ row, column }) => 3 * (row - top) + column === at);
    return h(
      "div",
      space?.cards.map((card, height) => cardAt(card, `${at} ${height}`)),
    );
  });
  return h("div.spaces", { role: "group", "aria-label": "Your grid" }, cells);
}

/** @param {View<Game>} view @returns {Screen} */
export function flipScreen(view) {
  const { state: game, answers, isBusy, catalogue, change, show, ui } = view;
  const { flip } = answers ?? {};
  const isOver = flip?.awaits === null;
  const grid = gridView(flip?.grid ?? [], ({ id, face_up, fame, reason }) =>
    cardButton(view, id, "", false, {
      figure: face_up ? `★${decimal(fame, 0)}` : "face down",
      why: `Here: ${reason}.`,
      "data-down": !face_up,
    }),
  );
  const toons = cardsInPlay(game, catalogue).flatMap(({ id, rank }) => (rank ? id : []));
  const key = (/** @type {string} */ id) => {
    // Taps may run ahead of the service.
    const isLeft =
      isBusy || !flip ? copiesIn(game.deck, id) > copiesIn(game.play.flip, id) : id in flip.legal;
    return cardButton(view, id, "Flip", isLeft && (() => change(({ play }) => play.flip.push(id))));
  };
  const finish = () => {
    change((draft) => flip && endFlip(draft, flip, Boolean(ui.isLeast), catalogue));
    show({ isLeast: false });
  };
  const isFinal = game.play.steps[0] === "final";
  const least =
    !isFinal &&
    flip?.if_least.length &&
    toggle("I alone scored least", Boolean(ui.isLeast), () => show({ isLeast: !ui.isLeast }));
  const again = () => change(({ play }) => (play.flip = []));
  const toFinal = () =>
    change(({ play }) => Object.assign(play, { last_round: true, steps: ["final"] }));
  const other = isFinal
    ? isOver && button("A tie: flip again", again)
    : !game.solo && game.play.round > 1 && button("This is the Final Flip", toFinal);
  return {
    prompt: isOver ? `You scored ${decimal(flip.fame, 0)}.` : PROMPTS[flip?.awaits ?? "top"],
    hint: "Tap a card of the grid to see why it scores.",
    stage: grid,
    // The keys stay once the flip is over, so a tap too many presses nothing else.
    keys: [
      pad([...new Set(flip?.awaits === "toon" ? toons : game.deck)].map(key), "flip"),
      h("div.row.fill", least || null, inView(view), other),
    ],
    next: isFinal
      ? ["New game", () => show({ dialog: "setup" })]
      : ["Market", isOver && !isBusy && finish],
  };
}

/** What my dogs, camels and foxes see in the others' grids. A tap adds a copy, up to all. @param {View<Game>} view */
function inView({ state: game, answers, catalogue, change }) {
  const mine = [...game.deck, ...Object.keys(answers?.flip?.deck ?? {})];
  const sought = new Set(game.solo ? [] : mine.flatMap((id) => LOOKS_ELSEWHERE[id] ?? []));
  return cardsInPlay(game, catalogue)
    .filter(({ id }) => sought.has(id))
    .map(({ id, name, copies }) => {
      const shown = copiesIn(game.play.in_view, id);
      const most = Math.min(
        id === "camel" ? copies : 1,
        copies - copiesIn([...game.deck, ...game.dismissed, ...game.market], id),
      );
      const others = game.play.in_view.filter((card) => card !== id);
      const cycle = () =>
        change(({ play }) => (play.in_view = shown < most ? [...play.in_view, id] : others));
      return toggle(`${name} in another grid: ${shown}`, shown > 0, cycle);
    });
}
