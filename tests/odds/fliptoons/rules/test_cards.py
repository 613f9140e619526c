"""Each card's rule and rulings, as worked examples. The compiled scoring must agree with each."""

import pytest

from odds.fliptoons import Context, Position, catalogue, score
from odds.fliptoons.rules.cards import CARDS, full_toon_deck
from odds.fliptoons.rules.names import read_cards
from odds.fliptoons.solver.plan import Plan
from odds.fliptoons.solver.run import Budget, exact_weights
from tests.reference import fliptoons as reference

DOWN = {"button_face_down": True}
PILE = {"dismissed": "3 caterpillars, mosquito, 2 goats"}

# The card, the order drawn, the grid (`/` ends a row, `+` stacks, brackets are face down, each
# card is followed by its fame), and anything else that the flip needs.
CASES = [
    *(
        (card, card, f"{card}{fame}", {})
        for fame, cards in {
            -1: "pig",
            0: "caterpillar skunk mosquito",
            1: "bee ladybug firefly",
            2: "snail butterfly crow",
            3: "groundhog raccoon",
            4: "horse",
            5: "peacock",
            6: "alligator vulture",
            7: "axolotl",
        }.items()
        for card in cards.split()
    ),
    ("dragonfly", "bee dragonfly bee pig snail", "bee1 dragonfly2 bee1 / pig-1 snail2", {}),
    ("dragonfly", "ostrich dragonfly eagle bee", "ostrich1+dragonfly1 eagle4 (bee)", {}),
    ("ostrich", "ostrich ostrich bee snail", "ostrich1+ostrich1+bee1 snail2", {}),
    ("ostrich", "ostrich monkey bee", "monkey3 / ostrich1 bee1", {}),
    ("ostrich", "5 bees, ostrich, snail", "bee1 bee1 bee1 / bee1 bee1 ostrich1", {}),
    ("eagle", "eagle monkey bee", "eagle4 (monkey) bee1", {}),
    ("eagle", "eagle eagle snail", "eagle4 eagle4 (snail)", {}),
    ("donkey", "donkey bee bee donkey", "donkey1 bee1 bee1 / donkey6", {}),
    ("dog", "dog dog", "dog0 dog0", {}),
    ("dog", "dog", "dog5", {"market": "dog"}),
    ("dog", "dog", "dog5", {"opponents": ["bee", "dog"]}),
    ("goat", "monkey goat bee bee goat", "monkey3 / goat4 bee1 bee1 / goat1", {}),
    ("sheep", "sheep sheep", "sheep1 sheep5", {}),
    ("camel", "camel", "camel4", {"market": "camel", "opponents": ["camel", "camel"]}),
    ("camel", "camel eagle camel", "camel2 eagle4 (camel)", {"opponents": ["2 camels"]}),
    ("rabbit", "rabbit bee rabbit snail", "rabbit3+rabbit3 bee1 snail2", {}),
    ("rabbit", "eagle bee ostrich rabbit", "eagle4 (bee)+rabbit3 ostrich1", {}),
    ("rabbit", "rabbit monkey elephant rabbit", "- (monkey)+rabbit3 / rabbit3 elephant7", {}),
    ("snake", "snake bee snail", "snake1+peacock5 snail2", {"toons": "peacock", "extra": 2}),
    ("snake", "bee snake cat", "bee1 snake1+elephant7 (cat)", {"toons": "elephant"}),
    ("snake", "rabbit snake bee", "rabbit3 snake1+rabbit3", {"toons": "rabbit"}),
    ("snake", "snake bee tiger", "snake1 tiger4", {"toon_deck": {}}),
    ("snake", "snake", "snake1+snake1+goat4", {"toons": "snake goat"}),
    ("snake", "bee snake", "bee1 coyote5 snake1+pig-1", {"toons": "coyote pig"}),
    ("elephant", "elephant snail elephant", "elephant7 (snail) elephant7", {}),
    ("elephant", "eagle sheep elephant", "eagle4 sheep5 elephant7", {}),
    ("elephant", "bull elephant", "bull3 elephant7", {}),
    ("rooster", "rooster bee cat eagle dog", "rooster3 bee1 cat1 / eagle4 (dog)", {}),
    ("cat", "cat", "cat5", PILE),
    ("lion", "lion lion pig", "lion7 lion3 pig-1", {}),
    ("lion", "lion pig elephant", "lion7 (pig) elephant7", {}),
    ("monkey", "monkey monkey dragonfly", "monkey3 / monkey3 / dragonfly1", {}),
    ("monkey", "3 bees, monkey", "bee1 bee1 bee1 / monkey3", {}),
    ("turkey", "turkey bee turkey snail", "turkey5 bee1+turkey5 snail2", {}),
    ("turkey", "monkey turkey bee", "monkey3+turkey5 / bee1", {}),
    ("bull", "eagle bull bee elephant", "eagle4 bull10 (bee) / elephant7", {}),
    ("tiger", "tiger", "tiger9", PILE),
    ("deer", "deer bee eagle bee", "deer8 bee1 eagle4 / (bee)", {}),
    ("deer", "deer bee bee", "deer3 bee1 bee1", {}),
    ("bear", "bear turkey eagle bee", "bear4+turkey5 eagle4 (bee)", {}),
    ("cow", "bee turkey cow lion", "bee1+turkey5 cow5 lion3", {}),
    ("cow", "cow pig", "cow-1 pig-1", {}),
    ("cow", "eagle bee cow bee bee pig", "eagle4 (bee) cow0 / bee1 bee1 pig-1", {}),
    ("cow", "cow", "cow0", {}),
    ("grasshopper", "monkey bee rat bee bee grasshopper",
     "monkey3 / bee1+rat1 bee1 bee1 / grasshopper4", {}),
    ("spider", "spider rat bee eagle bee rat", "spider3+rat1 bee1 eagle4 / (bee)+rat1", {}),
    ("salamander", "salamander bee snail", "salamander3 snail2 bee1", {}),
    ("salamander", "salamander groundhog bee", "salamander3 groundhog3 bee1", {}),
    ("rat", "bee rat rat snail", "bee1+rat1+rat1 snail2", {}),
    ("goldfish", "goldfish shark goldfish", "goldfish3 shark5 goldfish3", {}),
    ("mole", "mole bee bee snail mole", "mole3 bee1+mole3 bee1 / snail2", {}),
    ("hen", "hen dog crow", "hen2 dog0 crow2", {}),
    ("starfish", "starfish snail starfish", "starfish4 (snail)+starfish4", {}),
    ("starfish", "shark starfish", "shark4+starfish4", {}),
    ("panther", "bee panther", "bee1+panther2", {}),
    ("opossum", "opossum", "opossum6", PILE),
    ("mongoose", "mongoose bee snail", "mongoose2 crow2 bee1", {"toons": "crow"}),
    ("mongoose", "mongoose bee opossum", "mongoose2 bee1 opossum2", {"toon_deck": {}}),
    ("capybara", "capybara, 8 bees", "capybara6 bee1 bee1 / bee1 bee1 bee1", {}),
    ("capybara", "capybara, 7 bees", "capybara2 bee1 bee1 / bee1 bee1 bee1", {}),
    ("coyote", "bee coyote coyote snail", "coyote5+coyote5 snail2 bee1", {}),
    ("coyote", "eagle zebra coyote", "zebra5 coyote5 eagle4", {}),
    ("clownfish", "goldfish clownfish bee clownfish", "goldfish4 clownfish5 bee1 / clownfish5", {}),
    ("clownfish", "clownfish shark", "clownfish3 shark4", {}),
    ("fox", "fox eagle hen", "fox3 eagle4 (hen)", {}),
    ("fox", "fox rooster", "fox6 rooster1", {}),
    ("fox", "fox", "fox6", {"market": "hen"}),
    ("crab", "bee crab snail", "bee1 snail2 crab5", {}),
    ("crab", "bee crab crab", "bee1", {}),
    ("crab", "eagle crab elephant", "eagle4 crab5 elephant7", {}),
    ("swordfish", "snail swordfish bee", "(snail) swordfish8 (bee)", {}),
    ("gorilla", "gorilla spider bee", "spider2 / gorilla5 bee1", {}),
    ("gorilla", "3 bees, gorilla, snail", "bee1 bee1 bee1 / gorilla5 snail2", {}),
    ("zebra", "crow snail bee zebra pig", "crow2 zebra5 bee1 / pig-1 snail2", {}),
    ("zebra", "coyote zebra", "coyote5+zebra5", {}),
    ("shark", "eagle shark goldfish", "eagle4 shark4 goldfish2", {}),
    ("rhinoceros", "crow rat rhinoceros bee", "crow2+rat1 rhinoceros7 bee1", {}),
    ("hippopotamus", "hippo, 7 bees", "hippopotamus4 bee1 bee1 / bee1 bee1 bee1", {}),
    ("sloth", "bee sloth", "bee1+sloth3", {}),
    ("sloth", "eagle bee sloth rat, 4 bees", "eagle4 (bee)+sloth8+rat1 bee1 / bee1 bee1 bee1", {}),
    ("platypus", "platypus", "platypus5", {}),
    ("platypus", "platypus", "platypus8", DOWN),
]  # fmt: skip


def drawing(grid):
    rows = {}
    for space in grid:
        cards = (f"{c.id}{c.fame}" if c.face_up else f"({c.id})" for c in space.cards)
        row = rows.setdefault(space.row, [])
        row += ["-"] * (space.column - len(row)) + ["+".join(cards)]
    return " / ".join(" ".join(row) for row in rows.values())


@pytest.mark.parametrize(("card", "order", "grid", "extras"), CASES, ids=[c[0] for c in CASES])
def test_card(card, order, grid, extras):
    given = {key: value for key, value in extras.items() if key not in ("toons", "extra")}
    position = Position(order=order, toon_order=extras.get("toons"), context=Context(**given))
    answer = score(position)
    assert drawing(answer.grid) == grid
    cards = sum(each.fame for space in answer.grid for each in space.cards)
    assert answer.fame == cards + extras.get("extra", 0)

    flip = position.flip()
    flip.run()
    plan = Plan(flip.undrawn(position.ordered_cards), read_cards([], ""), position.context, flip)
    assert list(exact_weights(plan, Budget(1000))) == [(0, answer.fame)]


def test_every_card_has_a_case():
    assert {case[0] for case in CASES} == set(CARDS)


def test_the_table_agrees_with_the_reference():
    for card in CARDS.values():
        assert card.rank == reference.RANK[card.id]
        assert card.unflippable == (card.id in reference.UNFLIPPABLE)
        assert card.undismissable == (card.id in reference.UNDISMISSABLE)
        assert card.unreturnable == (card.id in reference.UNRETURNABLE)
    assert full_toon_deck((1,)).size == full_toon_deck((2,)).size == 53
    assert (len(CARDS), full_toon_deck((1, 2), solo=True).size) == (62, 105)


def test_only_the_caterpillar_is_cheap_to_dismiss():
    assert [card.id for card in catalogue() if card.dismiss_cost not in (5, None)] == [
        "caterpillar"
    ]
