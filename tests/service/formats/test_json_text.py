"""Writing an answer."""

from odds.checkpoints import at_checkpoints
from service.formats.json_text import write_answer, write_json


def test_a_long_list_is_written_the_same_with_a_checkpoint_for_each_item():
    answer = {'a"é': None, "short": [1.5], "long": [{"n": n, "é": [n]} for n in range(300)]}
    reached = []
    with at_checkpoints(lambda _: reached.append(1)):
        assert write_answer(answer) == write_json(answer)
    assert len(reached) == 300
