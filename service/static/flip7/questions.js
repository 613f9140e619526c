// A position as requests to the API.
import { DRAWS_OWED } from "./rules/editions.js";
import { cardToAim } from "./rules/moves.js";
import { isAlone, isVengeance, seatsOf, statusOf, winnerOf } from "./position.js";

/**
 * `odds` is for my hand while it can play, `game` for a Flip 7 table with opponents, and
 * `targets` for a Steal, Swap or Discard of mine.
 */
export async function ask(position, post, catalogue) {
  // A finished hand needs no odds, but only the service can say what is wrong with a name.
  const isMisnamed = [position.hand, position.table, position.discards]
    .flat()
    .some((id) => !catalogue.byId.has(id));
  const isPlaying = statusOf(position) === "active" || isMisnamed;
  const isContest = position.opponents.length && !isVengeance(position) && winnerOf(position) < 0;
  const [odds, game, targets] = await Promise.all([
    isPlaying
      ? post(`${position.edition}/odds`, { ...oddsRequest(position), include: ["outcomes"] })
      : null,
    isContest ? post("flip7/game", gameRequest(position)) : null,
    cardToAim(position)?.hasUses ? post("vengeance/targets", targetsRequest(position)) : null,
  ]);
  return { odds, game, targets };
}

function oddsRequest(position) {
  const { hand, discards, deck_count, forced_draws, waiting, stayed, brutal } = position;
  const others = position.opponents.flatMap((seat) => [...seat.hand, ...seat.waiting]);
  const table = [...position.table, ...others, ...waiting];
  const alone = isAlone(position);
  const request = { hand, table, discards, deck_count, actions: alone ? "self" : "give_away" };
  if (!isVengeance(position)) return { ...request, ...owedBy(position, alone) };
  const set_aside = forced_draws ? table.splice(table.length - waiting.length) : [];
  return { ...request, forced_draws, set_aside, stay_pending: stayed, brutal };
}

/** A player who is alone also owes what they have set aside, up to the first Freeze. */
function owedBy({ forced_draws, waiting, stayed }, alone) {
  const owed = { forced_draws, freeze_pending: stayed };
  for (const card of alone ? waiting : []) {
    owed.freeze_pending ||= card === "freeze";
    if (!owed.freeze_pending) owed.forced_draws += DRAWS_OWED.get(card) ?? 0;
  }
  return owed;
}

function gameRequest(position) {
  const seats = seatsOf(position);
  const isLastIn = seats.filter((seat) => statusOf(seat) === "active").length === 1;
  const player = (seat) => {
    const status = statusOf(seat);
    return {
      total: seat.total,
      hand: seat.hand,
      // Only a Freeze can stop a player who has no cards.
      status: status === "stayed" && !seat.hand.length ? "frozen" : status,
      ...(status === "active" && owedBy(seat, isLastIn)),
    };
  };
  const aiming = cardToAim(position);
  return {
    players: seats.map(player),
    me: 0,
    table: [...position.table, ...seats.flatMap((seat) => seat.waiting)],
    discards: position.discards,
    deck_count: position.deck_count,
    ...(aiming?.drawer === 0 && statusOf(position) === "active" && { action_card: aiming.card }),
  };
}

function targetsRequest(position) {
  const { waiting, discards, deck_count, brutal } = position;
  const seats = seatsOf(position);
  return {
    players: seats.map((seat) => ({ hand: seat.hand, status: statusOf(seat) })),
    action_card: waiting[0],
    table: [...position.table, ...seats.flatMap((seat) => seat.waiting)],
    discards,
    deck_count,
    brutal,
  };
}
