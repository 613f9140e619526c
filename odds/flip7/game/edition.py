"""Flip 7, as `odds.table` plays it."""

from pathlib import Path

import numpy as np

from odds.flip7.bots.aiming import aims
from odds.flip7.bots.built_in import BUILT_IN, hits
from odds.flip7.bots.turn import Turn, seen_seats
from odds.flip7.game.endgame import hits_for_points, solve_last_hand
from odds.flip7.game.inputs import describe
from odds.flip7.game.player import Player
from odds.flip7.game.refusals import why_illegal
from odds.flip7.game.table import Table
from odds.flip7.rules.cards import CATALOGUE, FLIP_THREE, FREEZE, READER
from odds.flip7.rules.referee import apply, hold, resume
from odds.flip7.rules.scoring import top_score
from odds.flip7.seats import NOTHING_OWED, owed_by_seat
from odds.flip7.strategies.in_play import FEATURES, feature, next_card_gain
from odds.flip7.strategies.named import NAMED
from odds.flip7.strategies.state import VOCABULARY
from odds.play.records import Id
from odds.table.edition import Edition
from odds.table.kernels import Kernels
from odds.table.referee.codes import ACTIVE, STATUSES


def _player_at(game: np.void, seat: int, id: Id) -> Player:
    me = game["seats"][seat]
    hand, status = READER.as_cards(bytes(me["hand"])), STATUSES[me["status"]]
    score = int(me["score"])
    owed, freeze_pending = owed_by_seat(game).get(seat, NOTHING_OWED)
    is_unrecorded = not hand and (score or status in ("stayed", "flip7"))
    return Player(
        int(me["total"]),
        hand,
        status=status,
        id=id,
        forced_draws=min(owed, Player.most_forced_draws),
        freeze_pending=freeze_pending,
        score=score if is_unrecorded else None,
    )


EDITION = Edition(
    name="flip7",
    declared_at=f"{__name__}:EDITION",
    catalogue=CATALOGUE,
    reader=READER,
    table_type=Table,
    kernels=Kernels(
        "flip7",
        apply=apply,
        describe=describe,
        gain=next_card_gain,
        feature=feature,
        hits=hits,
        aims=aims,
    ),
    hold=hold,
    resume=resume,
    player_at=_player_at,
    score_range=lambda game: (0, top_score(int(game["deck_count"]), int(game["flip7_bonus"]))),
    why_illegal=why_illegal,
    set_aside_cards=(FREEZE, FLIP_THREE),
    network_file=Path(__file__).with_name("network.npy"),
    last_live_status=ACTIVE,
    hits_for_points=hits_for_points,
    solve_last_hand=solve_last_hand,
    bots=BUILT_IN,
    named=NAMED,
    vocabulary=VOCABULARY,
    features=FEATURES,
    turn_type=Turn,
    seen_seats=seen_seats,
)
