"""The five Zip Deck games, solved slowly and straight from the rules.

Nothing here is shared with `odds`. Cards are plain ids in tuples, every card is tried in turn,
and there is no symmetry or closed form. Only small decks finish.
"""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations

GOLD, ACTIVITY = "gold", "activity"


def number(card):
    return None if card in (GOLD, ACTIVITY) else int(card.split("-")[0])


def shape(card):
    return card.split("-")[1]


def without(cards, *gone):
    rest = list(cards)
    for card in gone:
        rest.remove(card)
    return tuple(sorted(rest))


def mean(values):
    values = list(values)
    return sum(values, Fraction(0)) / len(values)


# Hi-Lo Zip


def is_safe(card, reference, call):
    if number(card) is None or reference is None:
        return True
    return number(card) >= reference if call == "higher" else number(card) <= reference


@cache
def hilo_win(unseen, reference, places, call):
    def after(card):
        if not is_safe(card, reference, call):
            return 0
        if card == GOLD or places == 1:
            return 1
        state = (without(unseen, card), number(card) or reference, places - 1)
        return hilo_win(*state, hilo_best_call(*state))

    return mean(map(after, unseen))


def hilo_best_call(unseen, reference, places):
    return max(("higher", "lower"), key=lambda call: hilo_win(unseen, reference, places, call))


def hilo_hand(deck, row_length):
    """The chances of (starter, second, drawn)."""

    @cache
    def play(unseen, reference, places, player):
        if player == 2 or places == 0:
            return tuple(Fraction(player == end) for end in range(3))
        call, ends = hilo_best_call(unseen, reference, places), []
        for card in unseen:
            rest = without(unseen, card)
            if card == GOLD:
                ends.append(play(rest, None, 0, player))
            elif is_safe(card, reference, call):
                ends.append(play(rest, number(card) or reference, places - 1, player))
            else:
                ends.append(play(rest, None, row_length, player + 1))
        return tuple(map(mean, zip(*ends, strict=True)))

    return play(without(deck), None, row_length, 0)


def hilo_match(hand, score, hands_to_win):
    def step(state):
        wins, starter = state
        if hands_to_win in wins:
            return wins.index(hands_to_win)
        scorers = (starter, 1 - starter, None)
        return [
            (chance, (tuple(wins[seat] + (seat == scorer) for seat in (0, 1)), 1 - starter))
            for chance, scorer in zip(hand, scorers, strict=True)
        ]

    return absorb([(1, (tuple(score), 0))], step, 2)[0]


# Zip Snap


def snaps(card, beneath, match):
    if number(card) is None or number(beneath) is None:
        return card == beneath
    return shape(card) == shape(beneath) if match == "shape" else number(card) == number(beneath)


def snap_first_pile(deck, players, match):
    """The chance of each (size, taker); the taker is None with no snap."""
    ends = Counter()
    for order in permutations(deck):
        stacks = [list(order[seat::players]) for seat in range(players)]
        pile, seat, taker = [], 0, None
        while any(stacks) and taker is None:
            if stacks[seat]:
                pile.append(stacks[seat].pop())
                if len(pile) > 1 and snaps(pile[-1], pile[-2], match):
                    taker = seat
                if pile[-1] == ACTIVITY:
                    continue
            seat = (seat + 1) % players
        ends[len(pile), taker] += 1
    return {end: Fraction(count, ends.total()) for end, count in ends.items()}


# Rainbow Maker and Rainbow Rummy


def rainbow_finish(hand, golds, unseen, hidden, turns):
    """The chances of (by_rainbow, by_gold), over every hand that the opponents may hold."""

    @cache
    def play(held, golds, pile, turns):
        if len(held) == 7 or golds == 2 or not turns or not pile:
            return Fraction(len(held) == 7), Fraction(golds == 2)
        ends = [
            play(
                held | {number(card)} - {None},
                golds + (card == GOLD),
                without(pile, card),
                turns - (card != ACTIVITY),
            )
            for card in pile
        ]
        return tuple(map(mean, zip(*ends, strict=True)))

    held = frozenset(map(number, hand)) - {None}
    dealable = [card for card in unseen if card != GOLD]
    piles = [without(unseen, *theirs) for theirs in combinations(dealable, hidden)]
    return tuple(map(mean, zip(*(play(held, golds, pile, turns) for pile in piles), strict=True)))


def is_meld(cards):
    numbers = sorted(map(number, cards))
    if len(set(numbers)) == 1:
        return True
    return len(set(map(shape, cards))) == 1 and numbers == [numbers[0] + n for n in range(3)]


@cache
def rummy_wins(hand):
    return any(is_meld(trio) and is_meld(without(hand, *trio)) for trio in combinations(hand, 3))


def rummy_outs(hand, unseen):
    return sorted(
        card
        for card in set(unseen) - {GOLD, ACTIVITY}
        if any(rummy_wins(without((*hand, card), discard)) for discard in hand)
    )


@cache
def rummy_finish(hand, unseen, hidden, turns):
    if rummy_wins(hand):
        return Fraction(1)
    pile, dealable = len(unseen) - hidden, sum(number(card) is not None for card in unseen)
    total = Fraction(0)
    for card in unseen if turns and pile else ():
        rest = without(unseen, card)
        if number(card) is None:
            total += rummy_finish(hand, rest, hidden, turns - 1) / pile
        elif dealable > hidden:
            kept = [without((*hand, card), discard) for discard in (*hand, card)]
            best = max(rummy_finish(six, rest, hidden, turns - 1) for six in kept)
            total += best * Fraction(dealable - hidden, pile * dealable)
    return total


# Zip Catch


def lay_down_pairs(hand):
    kinds = Counter(card.split("-")[0] for card in hand)
    kept = {kind: count if kind == ACTIVITY else count % 2 for kind, count in kinds.items()}
    return tuple(sorted(Counter(kept).elements()))


def catch(openings, to_move, end):
    """Each seat's chance to win, from equally likely `openings` (lists of hands)."""
    players = len(openings[0])

    def step(state):
        hands, mover = state
        holder = next(seat for seat, hand in enumerate(hands) if GOLD in hand)
        if sum(map(bool, hands)) == 1 or (end == "zip_alone" and len(hands[holder]) == 1):
            return holder
        if not hands[mover]:
            return [(1, (hands, (mover + 1) % players))]
        giver = next(mover - n for n in range(1, players) if hands[mover - n])
        results = []
        for card in hands[giver]:
            after = list(hands)
            after[giver] = without(hands[giver], card)
            if card != ACTIVITY:
                after[mover] = lay_down_pairs((*hands[mover], card))
            turn = mover if card == ACTIVITY else (mover + 1) % players
            results.append((Fraction(1, len(hands[giver])), (tuple(after), turn)))
        return results

    tables = Counter(tuple(map(lay_down_pairs, hands)) for hands in openings)
    starts = [(Fraction(n, len(openings)), (hands, to_move)) for hands, n in tables.items()]
    return absorb(starts, step, players)


def all_deals(deck, players):
    def deal(cards, seat):
        if seat == players:
            yield ()
            return
        for hand in combinations(cards, len(deck[seat::players])):
            for others in deal(without(cards, *hand), seat + 1):
                yield (hand, *others)

    return list(deal(deck, 0))


def absorb(starts, step, seats):
    """Solve a Markov chain by substituting one state at a time into every equation that has it.

    `step` gives a state's winner, or its (chance, next state) pairs.
    """
    equations, waiting = {}, ["start"]
    while waiting:
        if (state := waiting.pop()) in equations:
            continue
        result = starts if state == "start" else step(state)
        equations[state] = Counter()
        for chance, after in [(1, result)] if isinstance(result, int) else result:
            equations[state][after] += Fraction(chance)
            waiting += [] if isinstance(after, int) else [after]
    while len(equations) > 1:
        state, terms = equations.popitem()
        leaves = 1 - terms.pop(state, 0)
        for others in equations.values():
            if state in others:
                weight = others.pop(state) / leaves
                others.update({after: weight * chance for after, chance in terms.items()})
    return tuple(Fraction(equations["start"][seat]) for seat in range(seats))
