"""The Zip Deck routes, in the order of the reference page."""

from service.zipdeck.catalogue import CARDS
from service.zipdeck.catch import CATCH
from service.zipdeck.hi_lo import HI_LO
from service.zipdeck.rainbow import RAINBOW
from service.zipdeck.rummy import RUMMY
from service.zipdeck.snap import SNAP

QUESTIONS = (HI_LO, SNAP, RAINBOW, RUMMY, CATCH, CARDS)
