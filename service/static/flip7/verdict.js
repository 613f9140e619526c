// The headline: hit or stay, by how much, the risk, and why.
import { h } from "../shared/dom.js";
import { decimal, percent, plural, signed } from "../shared/format.js";
import { isFlip7 } from "./rules/editions.js";
import { aimView } from "./aiming.js";
import { cardToAim } from "./rules/moves.js";
import {
  isVengeance,
  nameOf,
  nextPile,
  pointsOf,
  seatsOf,
  statusOf,
  winnerOf,
} from "./position.js";

/** The headline, and any problem that it has no room for. */
export function verdictView(context) {
  const { position, answers, problem, catalogue, compact } = context;
  const aiming = !compact && cardToAim(position);
  // What needs no odds is told at once, and with no connection too.
  const told = outcome(position) ?? (answers && advice(answers, catalogue));
  const news = aiming ? aimView(context, aiming) : told && banner(told);
  return [h("div.headline", h("div", { role: "status" }, news), !news && problem), news && problem];
}

function banner({ word, tone, margin, why, risk }) {
  return h(
    "div.verdict",
    { class: `${tone} ${risk ? "answer" : ""}` },
    h("p.call", h("strong", word), " ", h("span", margin)),
    risk &&
      h(
        "p.risk",
        h("strong", percent(risk.value)),
        " ",
        h("span", risk.value && risk.fraction !== "1" ? `to bust: ${risk.fraction}` : "to bust"),
      ),
    h("p.why", why),
  );
}

function outcome(position) {
  const points = plural(pointsOf(position, position), "point");
  const next = "Tap Next round when this one is over.";
  const winner = winnerOf(position);
  const flipper = seatsOf(position).findIndex((seat) => isFlip7(seat.hand));
  const told = (word, tone, margin, why) => ({ word, tone, margin, why });
  if (winner >= 0) {
    const why = `${nameOf(position, winner)} won with ${seatsOf(position)[winner].total}.`;
    return told("Game over", winner ? "stay" : "hit", "", why);
  }
  if (statusOf(position) === "busted") return told("Bust", "bust", "0 points this round", next);
  if (flipper === 0) return told("Flip 7!", "hit", points, "Seven numbers end the round.");
  if (flipper > 0) {
    return told("Round over", "stay", points, `${nameOf(position, flipper)} has a Flip 7.`);
  }
  if (statusOf(position) !== "stayed") return null;
  const unsafe = "Others can still change your hand until the round ends.";
  return told("Stayed", "stay", points, isVengeance(position) ? unsafe : next);
}

function advice({ position, odds, game }, catalogue) {
  if (!odds) return null;
  const judge = game?.advice ? game : odds;
  const word = judge.advice === "hit" ? "Hit" : "Stay";
  const told = { word, tone: judge.advice, risk: odds.bust_next_card };
  if (!judge.hit || !judge.stay)
    return { ...told, margin: "no choice", why: whyForced(position, odds) };
  const lead = Math.abs(judge.hit.value - judge.stay.value);
  if (judge === odds) {
    const why = whyForPoints(position, odds, nextPile(position, catalogue).size);
    return { ...told, margin: `${signed(lead)} points`, why };
  }
  return { ...told, margin: `${signed(100 * lead)}% to win`, why: whyToWin(game, odds) };
}

function whyForced({ hand, forced_draws }, odds) {
  if (!odds.hit) return "No card is left to draw.";
  const worth = `Best play averages ${decimal(odds.hit.value)} from here.`;
  if (forced_draws) return `You must draw ${plural(forced_draws, "more card")}. ${worth}`;
  if (hand.includes("zero")) return `The Zero forbids staying. ${worth}`;
  return `Tap each card as it is dealt. ${worth}`;
}

function whyForPoints({ hand }, { bust_next_card, hit, score }, pileSize) {
  const busts = Math.round(bust_next_card.value * pileSize);
  const safe = hand.includes("second_chance") ? "Second Chance covers you" : "No card busts you";
  const risk = busts ? `${busts} of ${pileSize} cards bust${busts > 1 ? "" : "s"} you` : safe;
  return `${risk}. A hit averages ${decimal(hit.value)}, against ${score} for staying.`;
}

function whyToWin(game, odds) {
  const aside = game.advice === odds.advice ? "" : ` For points alone you would ${odds.advice}.`;
  return `You win ${percent(game.hit.value)} by hitting, ${percent(game.stay.value)} by staying.${aside}`;
}
