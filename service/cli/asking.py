"""A command for any question, with the route's own fields as its options."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, TypeVar

import click

from odds.errors import OddsError, TooLarge, did_you_mean, escaped, quoted
from odds.method import Method
from odds.reading.json_text import is_json_rows
from odds.reading.text_files import decoded
from service.cli.text import echo, method_lines
from service.formats.json_text import read_json
from service.limits import BODY_BYTES
from service.questions.fields import Choice, Field, Switch
from service.questions.odds_fields import CardList, input_warnings
from service.questions.query import FORMAT, read_texts
from service.questions.question import Asked, Question
from service.questions.schemas import fields_by_name
from service.whole_games.house_rules import RulesField

Result = TypeVar("Result")


class _CardsOption(click.Option):
    """An option whose value is several cards."""

    def takes_cards_after(self, value: str) -> bool:
        return True


class _RulesOption(_CardsOption):
    def takes_cards_after(self, value: str) -> bool:
        return "missing=" in value


class CommandWithCards(click.Command):
    """Bare words are cards too, so the second 12 of `--discards 12 12` must not join them."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        flags = {flag: p for p in self.params if isinstance(p, _CardsOption) for flag in p.opts}
        joined: list[str] = []
        for word in args:
            has_value = len(joined) > 1 and joined[-2] in flags
            takes_more = has_value and flags[joined[-2]].takes_cards_after(joined[-1])
            if takes_more and not word.startswith(("--", "-h")):
                if args[0].startswith("--"):
                    detail = "quote the option's cards, and put the others before any option"
                    ctx.fail(f"{word!r} may or may not belong to {joined[-2]}: {detail}.")
                joined[-1] += f" {word}"
            else:
                joined += word.split("=", 1) if word.partition("=")[0] in flags else [word]
        return super().parse_args(ctx, joined)


def question_command(
    question: Question[Any, Result],
    name: str,
    describe: Callable[[Result], str],
    *,
    words: str | None = None,
    examples: str = "",
) -> click.Command:
    """`describe` writes a result for a person. `words` is the field that bare arguments fill."""

    def run(**given: Any) -> None:
        show(question, document_of(question, given, words=words), describe)

    return (CommandWithCards if words else click.Command)(
        name,
        callback=run,
        params=question_options(question, words=words),
        help=f"{question.summary}.\n\n{question.description}".replace("`", ""),
        short_help=f"{question.summary}.",
        epilog=f"\b\n{examples}" if examples else None,
        # So that a minus card is a word, not an option.
        context_settings={"ignore_unknown_options": bool(words)},
    )


def question_options(
    question: Question[Any, Any], *, words: str | None = None
) -> list[click.Parameter]:
    """An option for each field of the request, and `--file`, `--json` and `--format`."""
    fields = fields_by_name(question.request_schema)
    options: list[click.Parameter] = [_option(name, field) for name, field in fields.items()]
    if words:
        options.insert(0, click.Argument(["words_"], nargs=-1, metavar=f"[{words.upper()}]..."))
    file_help = "Read the request from a JSON file, or - for standard input. Options override it."
    options.append(click.Option(["--file", "file_"], type=click.Path(), help=file_help))
    json_help = "Print the answer as the HTTP API gives it."
    options.append(click.Option(["--json", "json_"], is_flag=True, help=json_help))
    if len(question.formats) > 1:
        formats = click.Choice(question.formats, case_sensitive=False)
        options.append(click.Option(["--format", "format_"], type=formats, help="Print this form."))
    for name in question.request.elsewhere.keys() - fields.keys():
        flags = [f"--{name.replace('_', '-')}"]
        refuse = partial(_refuse_option, question.request.elsewhere[name])
        options.append(click.Option(flags, hidden=True, expose_value=False, callback=refuse))
    return options


def _refuse_option(
    route: str, context: click.Context, option: click.Parameter, text: str | None
) -> None:
    if text is not None:
        command = route.removeprefix("/v1/").removeprefix("flip7/").replace("/", " ")
        context.fail(f"No such option {option.opts[0]!r}; `flip-odds {command}` takes that.")


def document_of(
    question: Question[Any, Any], given: Mapping[str, Any], *, words: str | None = None
) -> dict[str, Any]:
    """The request's JSON, from the values of `question_options`."""
    pairs = []
    if words and given["words_"]:
        refuse_unknown_options(given["words_"])
        pairs.append((words, " ".join(given["words_"])))
    for name, field in fields_by_name(question.request_schema).items():
        if isinstance(field, Switch):
            pairs += [] if given[name] is None else [(name, str(given[name]))]
        else:
            pairs += [(name, text) for text in given[name]]
    document = {} if given["file_"] is None else read_file(question, given["file_"])
    document |= read_texts(pairs, question.request_schema)
    return document | format_of(given.get("format_"), given["json_"])


def format_of(format: str | None, is_json: bool) -> dict[str, str]:
    """What `--format` and `--json` add to a request."""
    if is_json and format not in (None, "json"):
        raise OddsError("--json", f"cannot go with --format {format}")
    return {FORMAT: format or "json"} if format or is_json else {}


def refuse_beside_argument(given: Mapping[str, object], *names: str) -> None:
    """These options say what an argument has said, so one of the two would be left unread."""
    for name in filter(given.get, names):
        raise OddsError(f"--{name.rstrip('_')}", "cannot go with an argument that gives the same")


def read_text(name: str, field: str) -> str:
    """A file, or standard input for `-`, in whichever encoding it was saved."""
    try:
        with click.open_file(name, "rb") as file:
            content: bytes = file.read(BODY_BYTES + 1)
    except OSError as error:
        raise OddsError(field, f"cannot read {quoted(name)}: {error.strerror}") from None
    if len(content) > BODY_BYTES:
        raise TooLarge(field, f"{quoted(name)} has more than {BODY_BYTES:,} bytes")
    return decoded(content, field)


def read_file(question: Question[Any, Any], name: str, field: str = "--file") -> dict[str, Any]:
    """A request from a JSON file, or from rows if the question takes those."""
    text = read_text(name, field)
    if question.rows_field and (is_json_rows(text) or not text.lstrip().startswith("{")):
        return {question.rows_field: text}
    document = read_json(text, field)
    if not isinstance(document, dict):
        raise OddsError(field, "must hold a JSON object")
    return document


def show(
    question: Question[Any, Result], document: Mapping[str, Any], describe: Callable[[Result], str]
) -> None:
    """Print the answer: in the document's `format` if it has one, else for a person."""
    asked = question.read(document)
    print_result(asked, asked.result(), None if FORMAT in document else describe)


def print_result(
    asked: Asked[Any, Result], result: Result, describe: Callable[[Result], str] | None
) -> None:
    """With no `describe`, in the format asked for. Notes that it has no place for go beside."""
    if describe:
        echo(describe(result))
        warn(input_warnings(result))
        return
    click.echo(asked.written(result), nl=False)
    if asked.format != "json":
        notes = asked.question.notes(result)
        warn(notes.get("warnings", ()))
        echo(method_lines(Method(**notes["method"])), err=True)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        echo(f"Warning: {escaped(warning)}", err=True)


def _option(name: str, field: Field) -> click.Option:
    flag, help = name.replace("_", "-"), field.description.replace("`", "")
    if isinstance(field, Switch):
        flags = f"--{flag}/--no-{flag}" if field.default is True else f"--{flag}"
        return click.Option([flags, name], is_flag=True, default=None, help=help)
    metavar = f"[{'|'.join(field.choices)}]" if isinstance(field, Choice) else "VALUE"
    kind = _CardsOption if isinstance(field, CardList) else click.Option
    kind = _RulesOption if isinstance(field, RulesField) else kind
    return kind([f"--{flag}", name], multiple=True, metavar=metavar, help=help)


def rules_option() -> click.Option:
    """`--rules`, for a command whose options are not a request's fields."""
    field = RulesField()
    option = _option("rules", field)
    option.callback = lambda _, __, texts: field.from_text(",".join(texts), "rules") or None
    return option


def refuse_unknown_options(words: tuple[str, ...]) -> None:
    context = click.get_current_context()
    known = [flag for option in context.command.params for flag in option.opts]
    for word in words:
        if word.startswith("--"):
            context.fail(f"No such option {word!r}{did_you_mean(word, known) or '.'}")
