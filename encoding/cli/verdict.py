"""The options and the output of `pegsat verdict`. The command itself is the challenge's program, in solve.py."""

from argparse import ArgumentParser, Namespace

from ..formats.report import Reporter
from ..formats.results import json_line, result_record
from ..game.answer import Unknown
from ..questions.verdict import Verdict
from . import console, options


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("rows", metavar="ROWS", nargs="?", help="the size of the triangle; asked for if left out")
    parser.add_argument(
        "--vacancy", metavar="HOLE", default="a1", help="the empty hole (default a1, the bottom corner)"
    )
    parser.add_argument("--show", action="store_true", help="add the solution or the reason")
    options.add_json(parser)
    options.add_single_job(parser)
    options.add_settings(parser, engine="cpsat")


def report(result: Verdict, args: Namespace) -> int:
    if args.json:
        console.say(json_line(result_record("verdict", result)))
    elif isinstance(result.answer, Unknown):
        console.note(f"pegsat: unknown: {result.answer.reason}")
    else:
        console.say(Reporter(True, point_down=True).report(result) if args.show else str(result.sentence))
    return console.exit_for(result.answer.status)
