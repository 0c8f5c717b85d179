"""`pegsat solve`, `fewest`, `shortest`, `count` and `hint`: one question about one puzzle."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from ..engines.budget import LimitReached
from ..engines.task import Task
from ..formats.files import located, write_whole
from ..game.answer import Impossible
from ..game.errors import InputError
from ..questions import QUESTIONS, Outcome
from ..questions.count import count
from . import console, options


def configure(parser: ArgumentParser) -> None:
    options.add_puzzle(parser)
    options.add_display(parser)
    parser.set_defaults(proof=None, by_finish=False)
    if parser.get_default("command") == "solve":
        parser.add_argument(
            "--proof", metavar="DIR", type=Path, help="with --engine sat, save a CNF and its DRAT proof"
        )
    if parser.get_default("command") == "count":
        parser.add_argument("--by-finish", action="store_true", help="break the count down by the last peg's hole")
    options.add_single_job(parser)
    options.add_settings(parser)


def run(args: Namespace) -> int:
    puzzle, settings = options.puzzle(args), options.settings(args)
    if args.proof and settings.engine != "sat":
        raise InputError("--proof needs --engine sat")
    if args.command == "fewest" and (args.finish or args.goal):
        console.note("pegsat: fewest leaves its pegs anywhere, so the finish or goal is not used")
    with console.working(settings) as task:
        outcome: Outcome = count(puzzle, task, True) if args.by_finish else QUESTIONS[args.command](puzzle, task)
        if args.proof and isinstance(outcome, Impossible):
            try:
                outcome = _with_drat(outcome, task, args.proof)
            except LimitReached as limit:
                console.note(f"pegsat: no DRAT proof was saved: {limit}")
                return max(console.Exit.UNKNOWN, console.present(args.command, outcome, args))
    return console.present(args.command, outcome, args)


def _with_drat(answer: Impossible, task: Task, folder: Path) -> Impossible:
    from ..engines.sat import Sat
    from ..formats.dimacs import dimacs

    with located(folder):
        folder.mkdir(parents=True, exist_ok=True)
    design, steps = Sat(task).refutation(answer.puzzle)
    files = {folder / "puzzle.cnf": dimacs(design), folder / "proof.drat": "\n".join(steps) + "\n"}
    for path, text in files.items():
        write_whole(path, text)
    return replace(answer, proof=replace(answer.proof, kind="drat", files=tuple(map(str, files))))
