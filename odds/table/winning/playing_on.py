"""The kernel that plays a state on, again and again: to the round's end, or the game's."""

from collections.abc import Callable

from odds.kernels.compiled import Floats, rule, template
from odds.kernels.machine import seed_random
from odds.table.network.network import Describe
from odds.table.referee import codes, dealing, rounds
from odds.table.referee.codes import Apply, Game
from odds.table.winning.lookahead import Work, evaluate, look, step

WIN, SCORE, STATUS = range(3)
FREE = -1


@rule
def all_are_free(work: Work, game: Game) -> int:
    """A `set_move` gives the move of a seat that plays in a set way, or FREE to play it to win."""
    return FREE


@template
def play_on_with(
    apply: Apply,
    describe: Describe,
    set_move: Callable[[Work, Game], int],
    work: Work,
    start: Game,
    seed: int,
    first_trial: int,
    most_rounds: int,
    results: Floats,
) -> int:
    """Fill `results`, by [trial][WIN, SCORE or STATUS][seat]. The last two are of the first round.

    A `WIN` is the result less the luck of every card: what the network made of the card that came,
    less its mean over all that could have. Luck averages 0 however wrong the network is, so this
    narrows the interval and adds no bias. After `most_rounds` the network's word is the result.
    With 0 of them, just the first round is played, and no `WIN` is worked out.

    Returns how many trials it finished. If it paused in the next, another call goes on with that.
    """
    game, dealer, mean, after = work.trial, work.dealer, work.frames[0].wins, work.frames[1]
    moves = 0
    for trial in range(len(results)):
        result = results[trial]
        if not work.is_paused:
            rounds.copy_game(game, start)
            game.logs_events = False
            seed_random(dealer, seed, first_trial + trial)
            dealing.lay_out(dealer, game)
        while game.awaits != codes.NOTHING:
            moves += 1
            work.is_paused = moves == work.pause_at_move
            if work.is_paused:
                return trial
            if game.awaits == codes.BANKING:
                for seat in range(game.players * (game.rounds == start.rounds)):
                    result[SCORE, seat] = game.seats[seat].score
                    result[STATUS, seat] = game.seats[seat].status
                rounds.bank(game)
                if game.rounds - start.rounds >= most_rounds:
                    break
            elif game.awaits != codes.CARD:
                move = set_move(work, game)
                if move == FREE:
                    move = look(apply, describe, work, game, work.effort_a_choice, False)
                step(apply, game, move)
            else:
                if most_rounds:
                    look(apply, describe, work, game, 0.0, True)
                step(apply, game, dealing.deal(dealer, game))
                if most_rounds:
                    rounds.copy_game(after.game, game)
                    evaluate(describe, work, after.game, after.wins)
                    for seat in range(game.players):
                        result[WIN, seat] -= after.wins[seat] - mean[seat]
        if most_rounds:
            evaluate(describe, work, game, mean)
            for seat in range(game.players):
                result[WIN, seat] += mean[seat]
    return len(results)
