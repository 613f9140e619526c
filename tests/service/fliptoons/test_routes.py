import pytest

from odds.fliptoons.rules.cards import CARDS

ROOT = "/v1/fliptoons"
TWO = [{"deck": "starter"}, {"deck": "starter"}]
SPACE = {"row": 0, "column": 0, "cards": ["bee"]}


@pytest.mark.parametrize(
    ("route", "body", "field", "words"),
    [
        ("odds", {}, "deck", "required"),
        ("odds", {"deck": []}, "deck", "at least one card"),
        ("odds", {"deck": "starter elefant"}, "deck", "did you mean 'elephant'"),
        ("odds", {"deck": {"cow": 2}}, "deck", "2 copies of cow"),
        ("odds", {"deck": "cow", "context": {"market": "cow"}}, "context.market", "2 copies"),
        ("odds", {"deck": "bee", "context": {"markets": []}}, "context.markets", "did you mean"),
        ("odds", {"deck": "bee", "context": {"opponents": ["x"]}}, "context.opponents.0", "card"),
        ("odds", {"deck": "bee", "context": {"toon_deck": "bee"}}, "context.toon_deck", "starter"),
        ("odds", {"deck": "bee", "order": "cow"}, "order", "`deck` has 0"),
        ("odds", {"deck": "bee", "order": "bee", "grid": "bee"}, "order", "one or the other"),
        ("odds", {"deck": "snake bee cow", "order": "snake bee cow"}, "toon_order", "must name"),
        ("odds", {"deck": "snake bee", "toon_order": "cow"}, "toon_order", "has drawn"),
        ("odds", {"deck": "bee snail", "bottom_order": "bee"}, "bottom_order", "no mongoose"),
        ("odds", {"deck": "bee snail", "grid": "bee+snail"}, "grid", "no flip lays this out"),
        ("odds", {"deck": "eagle bee", "grid": "eagle ?"}, "grid", "name the face-down"),
        ("odds", {"deck": "2 rabbits, bee, rat", "grid": "rabbit+rabbit bee"}, "grid", "last"),
        ("score", {}, "order", "give the cards"),
        ("score", {"deck": "starter", "order": "bee"}, "order", "ends before"),
        ("score", {"order": "snake bee"}, "toon_order", "must name"),
        ("score", {"order": "snake", "toon_order": "bee"}, "toon_order", "starter"),
        ("score", {"order": "bee", "cards_left": 1}, "cards_left", "only with `grid`"),
        ("score", {"grid": "(eagle)"}, "grid.cards.0.face_up", "unflippable"),
        ("score", {"grid": "bee - bee"}, "grid", "is empty"),
        ("score", {"grid": "bee bee bee bee"}, "grid", "put / between rows"),
        ("score", {"grid": [SPACE, SPACE]}, "grid.1", "given twice"),
        ("score", {"grid": [{**SPACE, "row": 2}]}, "grid.0.row", "from -8 to 1"),
        ("score", {"grid": [{**SPACE, "cards": [{"ide": 1}]}]}, "grid.0.cards.0.ide", "mean 'id'"),
        ("final-flip", {"players": TWO[:1]}, "players", "at least 2"),
        ("final-flip", {"players": TWO, "critics_choice": 2}, "critics_choice", "0 to 1"),
        ("final-flip", {"players": [{"deck": "cow"}] * 2}, "players.1.deck", "2 copies of cow"),
        ("final-flip", {"players": [*TWO, {"deck": "x"}]}, "players.2.deck", "not a card"),
        ("final-flip", {"players": TWO, "context": {"solo": True}}, "context.solo", "no Final"),
    ],
)
def test_bad_input_names_the_field_and_the_cause(client, route, body, field, words):
    response = client.post(f"{ROOT}/{route}", json=body)
    assert response.status_code == 422
    [error] = response.json["errors"]
    assert error["field"] == field
    assert words in error["detail"]


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("odds", {"deck": "Starter, Dogs", "order": "dog", "context": {"market": ["dog", None]}}),
        ("odds", {"deck": "starter eagle", "grid": "eagle (bee)"}),
        ("score", {"grid": "monkey / snake+peacock ? cow / tiger", "dismissed_in_flip": "bee"}),
        ("final-flip", {"players": [{"deck": "cat", "dismissed": "bee"}, {"deck": "goat dog"}]}),
    ],
)
def test_the_echoed_position_asks_the_same_question(client, route, body):
    answer = client.post(f"{ROOT}/{route}", json=body).json
    assert client.post(f"{ROOT}/{route}", json=answer["position"]).json == answer


def test_get_equals_post(client):
    body = {"deck": "starter dog", "context": {"market": "dog"}, "include": ["worth"]}
    query = "deck=starter,+Dog&context.market=dog&include=worth"
    answer = client.get(f"{ROOT}/odds?{query}").json
    assert answer == client.post(f"{ROOT}/odds", json=body).json
    assert len(answer["cards"]) == 6


def test_csv_and_svg(client):
    table = client.get(f"{ROOT}/odds?deck=goat,3+bees&format=csv").text
    assert table.split() == ["fame,probability,fraction", "4,0.25,'1/4", "7,0.75,'3/4"]
    chart = client.get(f"{ROOT}/odds?deck=goat,3+bees&format=svg")
    assert chart.mimetype == "image/svg+xml"
    assert "7: 75.00%" in chart.text


def test_cards(client):
    cards = {card["id"]: card for card in client.get(f"{ROOT}/cards").json["cards"]}
    assert list(cards) == list(CARDS)
    assert (cards["tiger"]["dismiss_cost"], cards["tiger"]["traits"]) == (None, ["undismissable"])
