"""Two score chains taking turns, solved by plain recursion. The twin of `duel.py`."""

from functools import cache

BUST = 0


def duel(chance_to_win, firsts, laters, can_stay):
    """Player 0's chance after a stay and after a hit, when it is their turn.

    `chance_to_win(lane, other_lane)` is player 0's once both have stopped. A player's place is
    "start" or a lane, with whether they have stopped.
    """

    def after_hit(player, place):
        if place == "start":
            return [((lane, lane == BUST), p) for lane, p in enumerate(firsts[player]) if p > 0]
        row = laters[player][place]
        moves = [((place + jump, False), p) for jump, p in enumerate(row) if p > 0 and jump]
        return [*moves, ((place, True), row[0]), ((BUST, True), 1 - sum(row))]

    def choices(player, places):
        place = places[player][0]

        def then(new):
            return value(1 - player, (new, places[1]) if player == 0 else (places[0], new))

        stay = then((1 if place == "start" else place, True))
        hit = sum(p * then(new) for new, p in after_hit(player, place))
        return stay, hit

    @cache
    def value(player, places):
        if places[0][1] and places[1][1]:
            return chance_to_win(places[0][0], places[1][0])
        if places[player][1]:
            return value(1 - player, places)
        stay, hit = choices(player, places)
        if places[player][0] == "start" and not can_stay[player]:
            return hit
        return max(stay, hit) if player == 0 else min(stay, hit)

    return choices(0, (("start", False), ("start", False)))
