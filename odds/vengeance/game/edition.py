"""With a Vengeance, as `odds.table` plays it."""

from pathlib import Path

import numpy as np

from odds.play.records import Id
from odds.table.edition import Edition
from odds.table.kernels import Kernels
from odds.table.referee.codes import STATUSES, STAYED
from odds.vengeance.bots.aiming import aims
from odds.vengeance.bots.built_in import BUILT_IN, hits
from odds.vengeance.bots.turn import Turn, seen_seats
from odds.vengeance.game.inputs import describe
from odds.vengeance.game.player import Player
from odds.vengeance.game.refusals import why_illegal
from odds.vengeance.game.table import Table
from odds.vengeance.rules import cards
from odds.vengeance.rules.referee import apply, hold, resume
from odds.vengeance.rules.scoring import LOWEST_SCORE, TOP_SUM
from odds.vengeance.strategies.in_play import FEATURES, feature, next_card_gain, next_card_gains
from odds.vengeance.strategies.named import NAMED
from odds.vengeance.strategies.state import VOCABULARY


def _player_at(game: np.void, seat: int, id: Id) -> Player:
    me = game["seats"][seat]
    status, is_target = STATUSES[me["status"]], bool(me["status"] <= STAYED)
    waiting = game["waiting"][: game["waiting_count"]][["card", "target"]].tolist()
    return Player(
        int(me["total"]),
        cards.READER.as_cards(bytes(me["hand"])),
        status=status,
        id=id,
        forced_draws=int(game["owed"]) if is_target and seat == game["seat"] else 0,
        stay_pending=is_target and (cards.JUST_ONE_MORE_INDEX, seat) in waiting,
        score=int(me["score"]) if status == "busted" and me["score"] else None,
    )


def _score_range(game: np.void) -> tuple[int, int]:
    bonus = int(game["flip7_bonus"])
    return LOWEST_SCORE - bonus if game["brutal"] else 0, TOP_SUM + bonus


EDITION = Edition(
    name="vengeance",
    declared_at=f"{__name__}:EDITION",
    catalogue=cards.CATALOGUE,
    reader=cards.READER,
    table_type=Table,
    kernels=Kernels(
        "vengeance",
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
    score_range=_score_range,
    why_illegal=why_illegal,
    set_aside_cards=cards.IDS[cards.NUMBER_CARDS :],
    network_file=Path(__file__).with_name("network.npy"),
    last_live_status=STAYED,
    hits_for_points=next_card_gains,
    carried_out_cards=(cards.STEAL, cards.SWAP),
    bots=BUILT_IN,
    named=NAMED,
    vocabulary=VOCABULARY,
    features=FEATURES,
    turn_type=Turn,
    seen_seats=seen_seats,
)
