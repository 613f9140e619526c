"""States whose winner is known without playing them out."""

from fractions import Fraction

from odds.table.edition import Edition
from odds.table.referee import codes
from odds.table.referee.codes import GameState
from odds.table.referee.referee import winners_of
from odds.table.referee.rounds import close_round
from odds.table.winning.evaluation import TO_WIN, Evaluation


def banked(state: GameState) -> GameState:
    """If the round is over, the start of the next one, or the game's end."""
    if state["awaits"][0] == codes.BANKING:
        state = state.copy()
        close_round(state, True)
    return state


def proved(edition: Edition, state: GameState, *, fractions: bool) -> Evaluation | None:
    """If it is over, or a seat cannot be caught, or the awaited seat cannot once it stays."""
    game, number = state[0], Fraction if fractions else float
    winners, assumptions = _sure_winners(edition, state), list[str]()
    if not winners:
        may_stay, winners = game["awaits"] == codes.CHOICE, (int(game["seat"]),)
        if not may_stay or _sure_winners(edition, edition.after(state, codes.STAY)) != winners:
            return None
        assumptions.append(TO_WIN)
    wins = tuple(number(seat in winners) / len(winners) for seat in range(game["players"]))
    return Evaluation(wins, True, tuple(assumptions))


def _sure_winners(edition: Edition, state: GameState) -> tuple[int, ...]:
    game = banked(state)[0]
    if game["awaits"] == codes.NOTHING:
        return winners_of(game)
    lowest, highest = edition.score_range(game)
    least, most = {}, {}
    seats = game["seats"][: game["players"]][["total", "score", "status"]].tolist()
    for seat, (total, score, status) in enumerate(seats):
        if status != codes.LEFT:
            is_live = status <= edition.last_live_status
            least[seat] = total + (lowest if is_live or game["brutal"] else score)
            most[seat] = total + (highest if is_live else score)
    leader = max(least, key=least.__getitem__)
    is_out_of_reach = all(least[leader] > total for seat, total in most.items() if seat != leader)
    return (leader,) if is_out_of_reach and least[leader] >= game["target"] else ()
