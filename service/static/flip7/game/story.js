// What the last move did, and what comes next, in words.
/** @import { Happening } from "../rules/types.js" */
/** @import { GameView } from "../types.js" */
import { questionOf } from "../choices.js";
import { face } from "../faces.js";
import { bonusOf } from "../rules/editions.js";
import { isBetweenRounds, presentSeats, seatsWhere, sitsOut, winners } from "../rules/rounds.js";
import { seatsOf } from "../state/position.js";

const LIST = new Intl.ListFormat("en-GB");

/** In the past tense, which suits "You" and "Ann" alike. @param {GameView} view */
export function news({ game, catalogue, nameOf, state, record }) {
  /** @param {Happening} event */
  const deed = ({ kind, card = "", target = 0, seat }) => {
    const { name } = face(catalogue, card);
    const other = target ? nameOf(target) : nameOf(0).replace(/^You$/, "you");
    return {
      draws: `drew ${name}`,
      stays: card ? "had to stay" : "stayed",
      aims: target === seat ? `took the ${name}` : `gave the ${name} to ${other}`,
      is_frozen: "got frozen",
      is_saved: "used a Second Chance",
      busts: "busted",
      flips_7: "made a Flip 7",
      takes: `got ${name} from ${other}`,
      loses: `lost ${name}`,
      penalizes: `took ${bonusOf(game.rules)} off ${other}`,
    }[/** @type {string} */ (kind)];
  };
  /** @type {{ seat: number, deeds: string[] }[]} */
  const runs = [];
  for (const event of game.events.filter(deed)) {
    if (runs.at(-1)?.seat !== event.seat) runs.push({ seat: event.seat, deeds: [] });
    runs.at(-1)?.deeds.push(String(deed(event)));
  }
  const has = (/** @type {string} */ kind) => game.events.some((event) => event.kind === kind);
  // A position can have cards wait in ways that no record can: see `drawnAgain`.
  const isShelved =
    "opponents" in state &&
    seatsOf(state).flatMap(({ waiting }) => waiting).length > record.moves.length;
  const bystanders =
    isBetweenRounds(game) && game.awaits !== "nothing" ? seatsWhere(game, sitsOut) : [];
  const sentences = [
    isShelved && "Cards that were waiting lie on the table: use Fix for what they do.",
    has("corrects") && "Corrected.",
    (has("shuffles") || has("reshuffles")) && "The discards were shuffled in.",
    ...runs.map(({ seat, deeds }) => `${nameOf(seat)} ${LIST.format(deeds)}.`),
    has("banks") && `Round ${game.rounds.length} is over.`,
    has("banks") && game.rules?.shuffle && game.awaits !== "nothing" && "Shuffle all cards.",
    bystanders.length && `Playoff, without ${LIST.format(bystanders.map(nameOf))}.`,
  ];
  return sentences.filter(Boolean).join(" ") || `Dealer: ${nameOf(game.dealer)}.`;
}

/** @param {GameView} view */
export function totalsInWords({ game, nameOf }) {
  return presentSeats(game)
    .map((seat) => `${nameOf(seat)} ${game.seats[seat].total}`)
    .join(", ");
}

/** @param {GameView} view */
export function prompt(view) {
  const { awaits, seat, seats, owed } = view.game;
  const name = view.nameOf(seat);
  const won = winners(view.game).map(view.nameOf);
  if (won.length) {
    return `${LIST.format(won)} ${won.length > 1 ? "shared the win" : "won"} with ${seats[seat].total}.`;
  }
  if (awaits === "choice") return `${name}: hit or stay?`;
  if (awaits === "card") return `${name}: ${owed > 1 ? `${owed} cards` : "a card"} to draw.`;
  return `${name}: ${questionOf(view).replace(/^./, (first) => first.toLowerCase())}`;
}
