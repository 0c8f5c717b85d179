"""Results in words, for a person."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..game.answer import Answer, Impossible, Solved, Unknown
from ..game.board import Board, Jump
from ..game.puzzle import Puzzle, move_name, moves_of
from ..questions import Outcome
from ..questions.count import Count
from ..questions.hint import Hint
from ..questions.verdict import Verdict
from . import terminal
from .explanation import counted, describe_goal, explain
from .terminal import paragraph, side_by_side

MOVES_LISTED = 500
MOVES_SAMPLED = 10


@dataclass(frozen=True)
class Reporter:
    show: bool = False  # step through the positions
    point_down: bool = False

    def report(self, outcome: Outcome) -> str:
        return "\n\n".join(filter(None, self._parts(outcome)))

    def _parts(self, outcome: Outcome) -> Iterator[str]:
        match outcome:
            case Verdict(sentence, answer):
                yield sentence or ""
                yield from self._answer(answer)
                if isinstance(answer, Solved) and answer.ruled_out:
                    yield from self._impossible(answer.ruled_out)
            case Count(count, answer, by_finish) if count is not None:
                reach = "reaches" if count == 1 else "reach"
                yield f"{counted(count, 'jump sequence')} {reach} {describe_goal(answer.puzzle)}."
                yield terminal.columns([(name, f"{games:,}") for name, games in by_finish.items()])
                yield from self._answer(answer) if self.show or not count else ()
            case Count():
                yield from self._answer(outcome.answer)
            case Hint():
                yield from self._hint(outcome)
            case Solved(figure="pegs"):
                proved = f" ({outcome.ruled_out.decided_by} rules out fewer)" if outcome.ruled_out else ""
                yield f"The fewest pegs that can be left: {outcome.pegs_left}{proved}."
                yield from self._game(outcome)
            case Solved(puzzle, decided_by=engine, figure="moves"):
                yield f"The fewest moves to {describe_goal(puzzle)}: {len(outcome.moves)} (decided by {engine})."
                yield from self._game(outcome)
            case Unknown(reason=reason, bounds=(low, high), best=Solved() as best, figure=figure):
                yield f"Unknown: {reason}. The best game found has {high} {figure}, and none has under {low}."
                yield from self._game(best)
            case _:
                yield from self._answer(outcome)

    def _answer(self, answer: Answer) -> Iterator[str]:
        match answer:
            case Solved():
                size = f"{counted(len(answer.jumps), 'jump')} in {counted(len(moves_of(answer.jumps)), 'move')}"
                where = f", ending in {answer.puzzle.board.names(answer.end)[0]}" if len(answer.end) == 1 else ""
                yield f"Solved: {size}{where} (decided by {answer.decided_by})."
                yield from self._game(answer)
            case Impossible():
                yield from self._impossible(answer)
            case Unknown():
                yield f"Unknown: {answer.reason}."

    def _impossible(self, answer: Impossible) -> Iterator[str]:
        puzzle, board = answer.puzzle, answer.puzzle.board
        yield f"Impossible: no game ends with {describe_goal(puzzle)} (decided by {answer.decided_by})."
        for labels, text, _ in explain(answer):
            if terminal.fits(board):
                marks = [terminal.drawn(board, labels, self.point_down)] if labels else []
                yield side_by_side([*self._opening(puzzle), *marks])
            yield paragraph(text)

    def _game(self, solved: Solved) -> Iterator[str]:
        board, moves = solved.puzzle.board, moves_of(solved.jumps)
        if terminal.fits(board):
            yield side_by_side(self._opening(solved.puzzle))
        if len(moves) > MOVES_LISTED:
            first, last = (_listed(board, part) for part in (moves[:MOVES_SAMPLED], moves[-MOVES_SAMPLED:]))
            yield paragraph(f"{first} ... {last}")
            yield f"That is {2 * MOVES_SAMPLED} of {len(moves):,} moves. Add --json to get them all."
            return
        yield paragraph(_listed(board, moves))
        if self.show and terminal.fits(board) and moves:
            yield side_by_side(self._positions(solved.puzzle, moves))

    def _positions(self, puzzle: Puzzle, moves: list[list[Jump]]) -> Iterator[terminal.Panel]:
        for number, move in enumerate(moves, 1):
            puzzle = puzzle.after(move)
            caption = f"{number}. {move_name(puzzle.board, move)}"
            yield [caption, *terminal.position(puzzle.board, puzzle.start, self.point_down)]

    def _opening(self, puzzle: Puzzle) -> list[terminal.Panel]:
        board = puzzle.board
        return [terminal.position(board, puzzle.start, self.point_down), terminal.hole_names(board, self.point_down)]

    def _hint(self, hint: Hint) -> Iterator[str]:
        answer, puzzle = hint.answer, hint.answer.puzzle
        board = puzzle.board
        if isinstance(answer, Solved):
            yield f"The goal, {describe_goal(puzzle)}, {'can still be' if answer.jumps else 'is'} reached."
            yield side_by_side(self._opening(puzzle)) if terminal.fits(board) else ""
        else:
            yield from self._answer(answer)
        kinds = {"Winning": hint.winning, "Losing": hint.losing, "Undecided": hint.undecided}
        lines = [f"{kind}: {', '.join(jumps)}" for kind, jumps in kinds.items() if jumps]
        yield "\n".join(map(paragraph, lines)) or "There is no legal jump."
        if isinstance(answer, Impossible) and puzzle.played:
            if hint.lost_at:
                blunder = move_name(board, [puzzle.played[hint.lost_at - 1]])
                yield f"The game was lost by jump {hint.lost_at}, {blunder}."
            elif hint.lost_at == 0:
                yield "The game was lost before its first jump."
            else:
                yield "A limit was reached before the jump that lost the game was found."
        if self.show and isinstance(answer, Solved) and answer.jumps:
            yield side_by_side(self._positions(puzzle, moves_of(answer.jumps)))


def _listed(board: Board, moves: Sequence[Sequence[Jump]]) -> str:
    return ", ".join(move_name(board, move) for move in moves)
