// Odds with no connection: the chance to bust, and Flip 7's best move for points where it is proved.
/** @import { Figure, HouseRules } from "../../widget.js" */
import { FLIP7_NUMBERS } from "odds:table";
import { copiesIn } from "../../shared/lists.js";
import { bonusOf, pointsOf, scoreOf, sum, valuesIn, wouldBust } from "./editions.js";

const MOST_VALUES = 6_500_000; // Enough for one deck, and for two with three numbers in hand.
const TIE = 1e-9;
const SECOND_CHANCE = "second_chance";

/**
 * @typedef {object} Round
 * @property {string[]} hand
 * @property {string[]} pile The cards from which the next one comes.
 * @property {string[] | null} discards Those that a reshuffle could still bring.
 * @property {boolean} isAlone Every action card lands on this hand.
 * @property {HouseRules} [rules]
 */
/** `next` has, for each modifier left, how much later the set with it comes. @typedef {{ cards: string[], next: number[] }} ModifierSet */

/** @param {string[]} hand @param {string[]} pile @returns {Figure} */
export function bustChance(hand, pile) {
  const busts = pile.filter((card) => wouldBust(hand, card)).length;
  /** @type {(a: number, b: number) => number} */
  const gcd = (a, b) => (b ? gcd(b, a % b) : a);
  const [top, bottom] = [busts, pile.length].map((count) => count / gcd(busts, pile.length));
  return { value: busts / pile.length, fraction: bottom > 1 ? `${top}/${bottom}` : String(top) };
}

/**
 * The service's advice for points, or null where it cannot be proved here.
 * @param {Round} round
 * @returns {{ advice: "hit" | "stay", hit: number, bound?: "at least" | "at most" } | null}
 */
export function provedAdvice(round) {
  const { hand, pile, discards, isAlone, rules } = round;
  const score = scoreOf(hand);
  const mayReshuffle = discards && new Set(valuesIn([...hand, ...pile])).size < FLIP7_NUMBERS;
  const cards = mayReshuffle ? [...pile, ...discards] : pile;
  const value = () =>
    valuesFor(hand, cards) > MOST_VALUES ? NaN : hitValue(hand, pile, discards, bonusOf(rules));
  // Alone, a Freeze or a Flip Three takes choices away, and a reshuffle brings other cards.
  const isExact = !isAlone || !(mayReshuffle || pile.some(isForcing));
  const exact = isExact ? value() : NaN;
  if (exact >= 0) return { advice: exact > score + TIE ? "hit" : "stay", hit: exact };
  const least = afterOneCard(round);
  if (least > score + TIE) return { advice: "hit", hit: least, bound: "at least" };
  const most = isExact || mayReshuffle ? NaN : value();
  return most < score ? { advice: "stay", hit: most, bound: "at most" } : null;
}

/** @param {string} card */
function isForcing(card) {
  return card === "freeze" || card === "flip_three";
}

/** The mean score of one hit, if a Flip Three of one's own is lost. @param {Round} round */
function afterOneCard({ hand, pile, isAlone, rules }) {
  const scores = pile.map((card) => {
    if (wouldBust(hand, card) || (isAlone && card === "flip_three")) return 0;
    return scoreOf([...hand, card], { rules }) || scoreOf(hand); // A duplicate that is cancelled.
  });
  return sum(scores) / pile.length;
}

/** About how many values `hitValue` computes. @param {string[]} hand @param {string[]} pile */
function valuesFor(hand, pile) {
  const held = valuesIn(hand);
  const fresh = new Set(valuesIn(pile).filter((number) => !held.includes(number))).size;
  let [hands, ways] = [1, 1];
  for (let more = 1; held.length + more < FLIP7_NUMBERS; more += 1) {
    hands += ways *= (fresh + 1 - more) / more;
  }
  return hands * modifierSets(pile).length * (copiesIn(pile, SECOND_CHANCE) + 1) ** 2;
}

/** @param {string[]} cards */
function modifiersIn(cards) {
  return cards.filter((card) => card === "x2" || pointsOf(card));
}

/**
 * Every set of the pile's modifiers, with the later sets that one more of them makes.
 * @param {string[]} pile @returns {ModifierSet[]}
 */
function modifierSets(pile) {
  /** @type {ModifierSet[]} */
  let sets = [{ cards: [], next: [] }];
  for (const card of new Set(modifiersIn(pile))) {
    const [copies, step] = [copiesIn(pile, card), sets.length];
    sets = Array.from({ length: copies + 1 }, (_, drawn) =>
      sets.map(({ cards, next }) => ({
        cards: [...cards, ...Array(drawn).fill(card)],
        next: [...next, ...Array(copies - drawn).fill(step)],
      })),
    ).flat();
  }
  return sets;
}

/**
 * The mean score of a hit, with best play from there under `give_away`.
 *
 * Cards that are handed on change no odds, so only the others are counted. All duplicates are
 * alike. A state is the numbers held, the Second Chances left and held, and the duplicates that
 * they have cancelled. It has a value for each set of the pile's modifiers that has been drawn.
 * @param {string[]} hand @param {string[]} pile
 * @param {string[] | null} discards Null once the round has had its reshuffle.
 * @param {number} flip7Bonus
 * @returns {number}
 */
function hitValue(hand, pile, discards, flip7Bonus) {
  if (!pile.length) return discards ? hitValue(hand, discards, null, flip7Bonus) : scoreOf(hand);
  const drawn = modifierSets(pile);
  const sets = drawn.map(({ cards }) => [...modifiersIn(hand), ...cards]);
  const factors = Float64Array.from(sets, (cards) => 2 ** copiesIn(cards, "x2"));
  const bonuses = sets.map((cards) => sum(cards.map(pointsOf)));
  const held = valuesIn(hand);
  const copies = Array.from({ length: 13 }, (_, number) => copiesIn(pile, String(number)));
  /** @type {Map<number, State>} */
  const states = new Map();

  /** @typedef {{ best: Float64Array, hit: number, live: number }} State */
  /** @type {(numbers: number[], left: number, isSafe: boolean, cancelled: number) => State} */
  const state = (numbers, left, isSafe, cancelled) => {
    // A hand that is over has its score, whatever became of the Second Chances.
    const chances = 16 * left + 2 * cancelled + Number(isSafe);
    const key = sum(numbers.map((n) => 128 << n)) + (numbers.length < FLIP7_NUMBERS ? chances : 0);
    const found = states.get(key) ?? solve(numbers, left, isSafe, cancelled);
    states.set(key, found);
    return found;
  };

  /** @type {typeof state} */
  const solve = (numbers, left, isSafe, cancelled) => {
    const isOver = numbers.length === FLIP7_NUMBERS;
    const [points, extra] = [sum(numbers), isOver ? flip7Bonus : 0];
    const best = factors.map((factor, set) => points * factor + bonuses[set] + extra);
    if (isOver) return { best, hit: 0, live: 0 };
    const duplicates =
      sum(numbers.map((n) => copies[n])) - numbers.length + held.length - cancelled;
    const draws = copies.flatMap((count, n) =>
      count && !numbers.includes(n)
        ? { count, ...state([...numbers, n], left, isSafe, cancelled) }
        : [],
    );
    if (left) draws.push({ count: left, ...state(numbers, left - 1, true, cancelled) });
    if (duplicates && isSafe)
      draws.push({ count: duplicates, ...state(numbers, left, false, cancelled + 1) });
    const others = sum(draws.map(({ count }) => count)) + (isSafe ? 0 : duplicates);
    const afterReshuffle = () => {
      const cards = [
        ...numbers.map(String),
        ...(sets.at(-1) ?? []),
        ...(isSafe ? [SECOND_CHANCE] : []),
      ];
      const spent = Array(cancelled)
        .fill([SECOND_CHANCE, String(numbers[0])])
        .flat();
      return hitValue(cards, [], discards && [...discards, ...spent], flip7Bonus);
    };
    return { best, ...backUp(best, drawn, draws, others, afterReshuffle) };
  };

  const root = state(held, copiesIn(pile, SECOND_CHANCE), hand.includes(SECOND_CHANCE), 0);
  return (root.live * root.hit + (pile.length - root.live) * root.best[0]) / pile.length;
}

/**
 * Raise each set's score to its value with best play, and give the empty set's hit.
 * @param {Float64Array} best @param {ModifierSet[]} sets
 * @param {{ count: number, best: Float64Array }[]} draws
 * @param {number} others The cards that are no modifiers, busts included.
 * @param {() => number} afterReshuffle
 */
function backUp(best, sets, draws, others, afterReshuffle) {
  let [hit, live] = [0, 0];
  for (let set = best.length - 1; set >= 0; set -= 1) {
    let total = 0;
    live = others + sets[set].next.length;
    for (const draw of draws) total += draw.count * draw.best[set];
    for (const step of sets[set].next) total += best[set + step];
    hit = live ? total / live : afterReshuffle();
    best[set] = Math.max(best[set], hit);
  }
  return { hit, live };
}
