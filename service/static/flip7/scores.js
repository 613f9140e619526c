// The players with their running totals, the piles, and the game's settings.
import { button, labelled, numberInput, panel, select, toggle } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { percent } from "../shared/format.js";
import { EDITIONS } from "./rules/editions.js";
import { newGame, removeOpponent } from "./rules/moves.js";
import {
  HIGHEST_TOTAL,
  LONGEST_NAME,
  MOST_OPPONENTS,
  emptySeat,
  isVengeance,
  nameOf,
  seatsOf,
} from "./position.js";
import { handView, moveMenu, tray } from "./trays.js";

export function scoresPanel(context) {
  const { position, change } = context;
  const count = position.opponents.length;
  const add = () => change((draft) => draft.opponents.push({ name: "", total: 0, ...emptySeat() }));
  const hint = count
    ? "Players sit clockwise from you. Tap each card to the player who drew it."
    : "Add the other players and their totals, and the advice is for winning the game.";
  return panel(
    "Totals",
    h(
      "div.column",
      seatsOf(position).map((seat, index) => seatView(context, seat, index)),
    ),
    h("p.note", isVengeance(position) ? "In this edition the advice is for points." : hint),
    button("Add a player", count < MOST_OPPONENTS && add),
  );
}

function seatView(context, seat, index) {
  const { position, answers, change, show } = context;
  const name = nameOf(position, index);
  const set = (field) => (value) => change((draft) => (seatsOf(draft)[index][field] = value));
  const win = answers?.game?.players[index]?.win.value;
  const remove = () => {
    show({ place: 0, picked: null });
    change((draft) => removeOpponent(draft, index));
  };
  const nameInput = h("input.grow", {
    value: seat.name,
    placeholder: `Player ${index + 1}`,
    maxlength: LONGEST_NAME,
    "aria-label": `Name of player ${index + 1}`,
    onchange: ({ target }) => set("name")(target.value),
  });
  const lowest = isVengeance(position) ? -HIGHEST_TOTAL : 0;
  return h(
    "div.seat",
    h(
      "div.hand",
      index ? nameInput : h("strong.grow", name),
      win !== undefined && h("p.win.answer", h("strong", percent(win)), " ", h("small", "to win")),
      numberInput(seat.total, lowest, HIGHEST_TOTAL, set("total"), {
        "aria-label": `Total: ${name}`,
      }),
      index > 0 && button("✕", remove, { class: "button square", "aria-label": `Remove ${name}` }),
    ),
    index > 0 && handView(context, index),
  );
}

export function pilesPanel(context) {
  const pile = (place, title) =>
    context.position[place].length > 0 &&
    h("div.column.tight", h("h2", title), tray(context, place), moveMenu(context, place));
  const piles = [pile("table", "On the table"), pile("discards", "Discards")];
  return piles.some(Boolean) && h("div.panel", piles);
}

export function settingsPanel({ position, change }) {
  const setEdition = (edition) =>
    change((draft) => newGame(Object.assign(draft, { edition, brutal: false })));
  const setDecks = (count) => change((draft) => (draft.deck_count = count));
  const flipBrutal = () => change((draft) => (draft.brutal = !draft.brutal));
  const decks = [1, 2].map((count) => [count, count]);
  return h(
    "div.panel",
    h(
      "div.row.fill.settings",
      labelled("Edition", select(EDITIONS, position.edition, setEdition)),
      labelled("Decks", select(decks, position.deck_count, setDecks)),
      isVengeance(position) && toggle("Brutal Mode", position.brutal, flipBrutal),
      button("New game", () => change(newGame)),
    ),
  );
}
