// Lists of cards, in which copies count.

/** @template T @param {T[]} cards @param {T} card */
export function copiesIn(cards, card) {
  return cards.filter((each) => each === card).length;
}

/** @param {Record<string, number>} counts @returns {string[]} */
export function listed(counts) {
  return Object.entries(counts).flatMap(([id, copies]) => Array(copies).fill(id));
}

/** Take one copy out, and say whether there was one. @template T @param {T[]} cards @param {T} card */
export function takeOut(cards, card) {
  const place = cards.lastIndexOf(card);
  if (place >= 0) cards.splice(place, 1);
  return place >= 0;
}

/** @template T @param {T[]} cards @param {T[]} others */
export function without(cards, others) {
  const rest = [...cards];
  for (const card of others) takeOut(rest, card);
  return rest;
}
