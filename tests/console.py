"""Runs the commands of a `console` block in the docs, and compares their output.

In the output shown, `...` matches anything. Output that is JSON must be part of the answer: keys
may be left out, lists may stop early, and numbers match to the decimals shown. `$ cat name`
writes the file that it shows, for the commands after it.
"""

import argparse
import json
import re
import shlex
from decimal import Decimal
from pathlib import Path
from urllib.parse import quote

from click.testing import CliRunner

from service.cli import main

_CURL = argparse.ArgumentParser("curl", exit_on_error=False)
_CURL.add_argument("url")
_CURL.add_argument("-X", dest="method")
_CURL.add_argument("-H", dest="headers", action="append", default=[])
_CURL.add_argument("-d", "--data", "--data-binary", dest="data")
_CURL.add_argument("--json")
_CURL.add_argument("-o", dest="output")
for flag in ("-s", "-S", "-f", "-g"):
    _CURL.add_argument(flag, action="store_true")


def commands(block):
    """Each command's words, and the output shown below it."""
    for entry in re.split(r"^\$ ", block.replace("\\\n", " "), flags=re.MULTILINE)[1:]:
        command, *lines = entry.splitlines()
        while command.count("'") % 2:  # A quoted body goes on over several lines.
            command += "\n" + lines.pop(0)
        yield shlex.split(command, comments=True), "\n".join(lines).strip("\n")


def check(client, words, shown):
    program, *arguments = words
    if program == "cat":
        Path(arguments[0]).write_text(shown + "\n", encoding="utf-8")
        return
    assert program in ("curl", "flip-odds"), f"put {program} in a sh block, which is not run"
    succeeded, output = _curl(client, arguments) if program == "curl" else _flip_odds(arguments)
    report = f"$ {shlex.join(words)}\n{output[:3000]}"
    assert matches(shown, output) if shown else succeeded, report


def matches(shown, output):
    try:
        expected = json.loads(shown, parse_float=Decimal)
    except ValueError:
        pattern = ".*".join(re.escape(" ".join(part.split())) for part in shown.split("..."))
        return bool(re.fullmatch(pattern, " ".join(output.split())))
    return _is_part_of(expected, json.loads(output))


def _is_part_of(shown, whole):
    if isinstance(shown, dict) and isinstance(whole, dict):
        return all(key in whole and _is_part_of(each, whole[key]) for key, each in shown.items())
    if isinstance(shown, list) and isinstance(whole, list) and shown:
        return len(shown) <= len(whole) and all(map(_is_part_of, shown, whole))
    if isinstance(shown, Decimal) and isinstance(whole, int | float):
        margin = max(0.5001 * 10.0 ** shown.as_tuple().exponent, 1e-11 * abs(whole))
        return abs(float(shown) - whole) <= margin
    return shown == whole


def _flip_odds(arguments):
    result = CliRunner().invoke(main, arguments, prog_name="flip-odds", catch_exceptions=False)
    return result.exit_code == 0, result.output


def _curl(client, arguments):
    given = _CURL.parse_args(arguments)
    path, _, query = re.sub(r"^(http://)?localhost:8000", "", given.url).partition("?")
    body = given.json or given.data
    if body and body.startswith("@"):
        body = Path(body[1:]).read_bytes()
    media_type = "application/json" if given.json else "application/x-www-form-urlencoded"
    headers = {"content-type": media_type} if body else {}
    for name, _, value in (header.partition(":") for header in given.headers):
        headers[name.lower()] = value.strip()
    response = client.open(
        path,
        method=given.method or ("POST" if body else "GET"),
        environ_overrides={"QUERY_STRING": quote(query, safe="%&=+,;:")},
        data=body,
        headers=headers,
    )
    if given.output:
        Path(given.output).write_bytes(response.data)
    return response.status_code == 200, "" if given.output else response.text
