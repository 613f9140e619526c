from odds.flip7.game.edition import EDITION
from odds.table.arena.matches import Match
from odds.table.records.moves import spellings


def first_move(bot, table, edition=EDITION):
    """What the arena's loop does first, with `bot` in every seat of `table`."""
    match = Match(edition, [bot] * len(table.players), 0, table.deck_count)
    match.table = table
    return spellings(edition.reader)[match._run(range(1))[0]["moves"][0]]
