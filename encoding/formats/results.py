"""Results as JSON, and back. docs/formats.md describes the keys."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from ..game.answer import Answer, Contradiction, Impossible, Proof, Solved, Split, Unknown, Weights
from ..game.board import Board, Jump
from ..game.errors import InputError, quoted
from ..questions import Outcome
from ..questions.count import Count
from ..questions.hint import Hint
from ..questions.verdict import Verdict
from ..version import FORMAT
from .puzzles import puzzle_record, read_jumps, saved_puzzle

Record = dict[str, Any]


def answer_of(outcome: Outcome) -> Answer:
    return outcome.answer if isinstance(outcome, Verdict | Count | Hint) else outcome


def result_record(question: str, outcome: Outcome) -> Record:
    """Everything about one answered question, its whole puzzle included."""
    answer = answer_of(outcome)
    record: Record = {"format": FORMAT, "question": question, "status": answer.status}
    match outcome:
        case Verdict(sentence=str()):
            record["sentence"] = outcome.sentence
        case Count(count=int()):
            record |= {"count": outcome.count} | ({"by_finish": outcome.by_finish} if outcome.by_finish else {})
        case Hint():
            for kind in ("winning", "losing", "undecided"):
                record[kind] = [jump.split("-") for jump in getattr(outcome, kind)]
            record |= {"lost_at": outcome.lost_at} if answer.puzzle.played and outcome.lost_at is not None else {}
        case Solved(figure="pegs"):
            record["pegs_left"] = outcome.pegs_left
        case Solved(figure="moves"):
            record["moves"] = len(outcome.moves)
    return record | _evidence(answer) | {"puzzle": puzzle_record(answer.puzzle)}


def json_line(record: Mapping[str, Any]) -> str:
    return json.dumps(record)


def _evidence(answer: Answer) -> Record:
    board = answer.puzzle.board
    match answer:
        case Solved():
            ruled_out = {"ruled_out": _evidence(answer.ruled_out)} if answer.ruled_out else {}
            return {"decided_by": answer.decided_by, "jumps": _jumps(board, answer.jumps)} | ruled_out
        case Impossible():
            return {"decided_by": answer.decided_by, "proof": _proof(board, answer.proof)}
        case Unknown():
            bounds = {"bounds": list(answer.bounds)} if answer.bounds else {}
            best = {"jumps": _jumps(board, answer.best.jumps)} if answer.best else {}
            return {"decided_by": None, "reason": answer.reason} | bounds | best


def _jumps(board: Board, jumps: Iterable[Jump]) -> list[list[str]]:
    return [[board.name(source), board.name(target)] for source, _, target in jumps]


def _proof(board: Board, proof: Proof) -> Record:
    def weights(each: Weights) -> dict[str, int]:
        return {board.name(hole): weight for hole, weight in enumerate(each) if weight}

    def case(each: Split | Contradiction) -> Record:
        if isinstance(each, Split):
            return {"jump": _jumps(board, [each.jump])[0], "times": each.times}
        return {"weights": weights(each.weights), "regions": sorted(map(list, each.regions.items()))}

    parts = {
        "colourings": list(map(board.names, proof.colourings)),
        "pagodas": list(map(weights, proof.pagodas)),
        "regions": list(map(board.names, proof.regions)),
        "cases": list(map(case, proof.cases)),
        "files": list(proof.files),
    }
    return {"kind": proof.kind} | {key: part for key, part in parts.items() if part}


def saved_answer(record: Any) -> Answer:
    """The answer in a saved result. A solution is replayed; a proof is read, and left for the checker to judge."""
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise InputError(f"this is not a pegsat result of format {FORMAT}")
    try:
        puzzle = saved_puzzle(record["puzzle"])
        board = puzzle.board
        jumps = tuple(read_jumps(board, [f"{source}-{target}" for source, target in record.get("jumps", ())]))
        if record["status"] == "solved":
            return Solved(puzzle, jumps, str(record["decided_by"]))
        if record["status"] == "impossible":
            return Impossible(puzzle, _saved_proof(board, record["proof"]), str(record["decided_by"]))
        if record["status"] != "unknown":
            raise InputError(f"a result cannot have the status {quoted(record['status'])}")
        return Unknown(puzzle, str(record["reason"]), best=Solved(puzzle, jumps, "") if "jumps" in record else None)
    except InputError:
        raise
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
        raise InputError(f"this result is damaged ({type(error).__name__}: {error})") from None


def _saved_proof(board: Board, proof: Record) -> Proof:
    def weights(named: Mapping[str, int]) -> Weights:
        return tuple(int(named.get(board.name(hole), 0)) for hole in board.holes)

    def case(each: Record) -> Split | Contradiction:
        if "jump" in each:
            return Split(read_jumps(board, "-".join(each["jump"]))[0], int(each["times"]))
        return Contradiction(weights(each["weights"]), dict(each["regions"]))

    colourings, regions = (
        tuple(frozenset(map(board.hole, names)) for names in proof.get(key, ())) for key in ("colourings", "regions")
    )
    pagodas, cases = tuple(map(weights, proof.get("pagodas", ()))), tuple(map(case, proof.get("cases", ())))
    return Proof(proof["kind"], colourings, pagodas, regions, cases, tuple(map(str, proof.get("files", ()))))
