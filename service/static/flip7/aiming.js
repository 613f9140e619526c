// The question that an action card raises, with the service's ranking where there is one.
import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { percent, signed } from "../shared/format.js";
import { face } from "./faces.js";
import { aim, use } from "./rules/moves.js";
import { nameOf } from "./position.js";

const USES_SHOWN = 2;

export function aimView(context, aiming) {
  const { position, answers, catalogue } = context;
  // A button from an older answer could make a move that is no longer legal.
  const current = JSON.stringify(answers?.position) === JSON.stringify(position) ? answers : {};
  const name = face(catalogue, aiming.card).name;
  const drawer = aiming.drawer > 0 && ` ${nameOf(position, aiming.drawer)} drew it.`;
  const [question, choices] = aiming.hasUses
    ? [`How do you use the ${name}?`, useButtons(context, current.targets?.targets ?? [])]
    : [`Who gets the ${name}?`, targetButtons(context, aiming, current.game?.targets ?? [])];
  return h(
    "div.aim",
    h("p", h("strong", question), drawer),
    h("div.choices", { class: aiming.hasUses && "uses" }, choices),
  );
}

function choice({ change }, text, detail, isBest, move) {
  const content = [h("span", text), " ", h("small", isBest && "Best: ", detail)];
  return button(content, () => change(move), { class: isBest ? "button primary" : "button" });
}

function targetButtons(context, { targets }, ranked) {
  return targets.map((place) => {
    const rank = ranked.findIndex(({ seat }) => seat === place);
    const name = place === "table" ? "Someone else" : nameOf(context.position, place);
    const detail = rank >= 0 && `win ${percent(ranked[rank].win.value)}`;
    return choice(context, name, detail, rank === 0, (draft) => aim(draft, place));
  });
}

function useButtons(context, ranked) {
  const whose = (seat, card) =>
    `${seat ? `${nameOf(context.position, seat)}’s` : "Your"} ${face(context.catalogue, card).name}`;
  const useButton = (way, rank) => {
    const other = way.other_card ? ` ↔ ${whose(way.other_seat, way.other_card)}` : "";
    const detail = `${signed(way.gain.value)} lead`;
    const text = whose(way.seat, way.card) + other;
    return choice(context, text, detail, rank === 0, (draft) => use(draft, way));
  };
  const byHand = choice(context, "Other", "by hand", false, (draft) => aim(draft, "discards"));
  return [byHand, ranked.slice(0, USES_SHOWN).map(useButton)];
}
