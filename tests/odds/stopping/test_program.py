import pickle
import sys

import pytest

from odds.errors import OddsError
from odds.stopping import Program

DOUBLER = "import sys, json\nfor line in sys.stdin: print(2 * json.loads(line), flush=True)"


def python(source, **options):
    return Program([sys.executable, "-S", "-c", source], **options)


def test_more_lines_than_a_pipe_holds_are_answered_in_order():
    with python(DOUBLER) as program:
        assert program.ask(21) == 42
        assert program.ask_lines([str(n) for n in range(30_000)]) == list(range(0, 60_000, 2))


def test_a_bare_word_and_a_windows_line_end_are_read():
    with python("import sys; input(); sys.stdout.buffer.write(b'hit\\r\\n')") as program:
        assert program.ask({}) == "hit"


def test_a_pickled_copy_has_a_process_of_its_own():
    with python(DOUBLER) as program:
        program.ask(1)
        with pickle.loads(pickle.dumps(program)) as copy:
            assert copy.ask(2) == 4
        assert program.ask(3) == 6


@pytest.mark.parametrize(
    ("source", "timeout", "words"),
    [
        ("raise SystemExit(3)", 30, "exited with status 3"),
        ("input(); input()", 0.2, "flush"),
        ("import os; input(); os.write(1, b'ready\\nhit\\n'); input()", 30, "standard error"),
        ("print('x' * 200_000, end='', flush=True)", 30, "line of more than"),
    ],
)
def test_a_faulty_program_is_named_and_stopped(source, timeout, words):
    with pytest.raises(OddsError, match=words):
        python(source, timeout=timeout).ask({})


@pytest.mark.parametrize("command", ["./no-such-bot --fast", "", "bot 'unclosed"])
def test_a_command_that_cannot_run_is_refused(command):
    with pytest.raises(OddsError) as refusal:
        Program(command).ask({})
    assert refusal.value.field == "program"
