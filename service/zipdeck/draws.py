"""The fields of the draw model, which Rainbow Maker and Rainbow Rummy share."""

from marshmallow import Schema

from odds.zipdeck.deck import LARGEST_DECK
from odds.zipdeck.draws import MOST_TURNS
from service.fields import Whole
from service.zipdeck.route import Cards


class DrawFields(Schema):
    seen = Cards("Other cards known to be out of the main pile, such as those face up.", default=[])
    hidden = Whole(
        "How many unseen cards are in opponents' hands.", low=0, high=LARGEST_DECK, default=0
    )
    turns = Whole("How many of my turns are to come.", low=0, high=MOST_TURNS, default=1)
