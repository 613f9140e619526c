from odds.fliptoons import Context, Position, score
from tests.reference import fliptoons as reference
from tests.reference.fliptoons_cases import random_case, shuffled


def test_a_grid_scores_as_the_order_that_made_it():
    flipped = score(Position(order="snake bee cow hippo tiger", toon_order="peacock"))
    again = score(Position(grid=flipped.grid, dismissed_in_flip=flipped.dismissed_in_flip))
    assert (again.fame, again.grid, again.extras) == (flipped.fame, flipped.grid, flipped.extras)
    assert score(Position(grid="snake+peacock")).fame == 8


def test_cards_left_of_a_grid_come_from_the_deck():
    grid = "hippo ? bee / bee bee bee"
    assert score(Position("hippo, 8 bees", grid=grid)).fame == 10
    assert score(Position(grid=grid, cards_left=1)).fame == 6
    assert "no card is left" in score(Position(grid=grid)).method.assumptions[0]


def test_scores_of_random_orders_equal_the_reference():
    for seed in range(600):
        deck, context = random_case(seed, size=3 + seed % 12)
        order, toons = shuffled(deck, seed), shuffled(context["toon_deck"], seed)
        game = reference.Game(order, toons, len(toons))
        answer = score(Position(order=order, toon_order=toons, context=Context(**context)))
        laid = [((s.row, s.column), c.id, c.face_up, c.fame) for s in answer.grid for c in s.cards]
        assert laid == [(c.at, c.name, c.up, game.worth(c, context)) for c in game.reading_order()]
        assert (answer.fame, answer.cards_left) == (game.fame(context), len(game.deck))
        assert list(answer.dismissed_in_flip) == game.dismissed
