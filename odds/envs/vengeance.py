"""With a Vengeance, for the environments."""

from typing import NoReturn

from odds.envs.encoding import Policy
from odds.envs.table.advancing import compile_advance
from odds.envs.table.encoding import TableEncoding
from odds.errors import OddsError
from odds.vengeance import analyze
from odds.vengeance.bots.aiming import aims
from odds.vengeance.bots.built_in import hits
from odds.vengeance.game import Game
from odds.vengeance.rules.referee import apply


class VengeanceEncoding(TableEncoding):
    game_type = Game
    analyze = staticmethod(analyze)
    advance = staticmethod(compile_advance("vengeance", apply, hits, aims))

    def strategy(self, policy: Policy, *, totals: list[int]) -> NoReturn:
        why = "Vengeance's verify shows no pile, so it cannot take a policy"
        raise OddsError("policy", f"{why}; grade encoding.bot(policy) in the arena")
