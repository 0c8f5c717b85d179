"""What the keys of a result assert. Each claim is a method that verifies it and says what it found."""

import math
from itertools import pairwise, zip_longest
from typing import Any

from .certificates import Insufficient, narrowed, refute
from .doubt import Budget, NotChecked, integer, pair, require, shown, typed
from .rules import Game, read_puzzle

FORMAT = 1
FIGURES = {"fewest": "pegs_left", "shortest": "moves", "count": "count", "hint": "winning", "verdict": "sentence"}
SENTENCES = (
    "This game cannot be completed.",
    "This game can be completed but not with the last remaining peg in a corner.",
    "This game can be completed leaving a peg in a corner, but not in the bottom corner",
    "This game can be completed leaving the last peg in the bottom corner.",
)
BEAMS_FOR_A_WIN = (100, 1_000, 10_000, 100_000)


def verify(value: object, budget: Budget) -> str:
    """Say what was verified, or raise Invalid or NotChecked."""
    record = typed(value, dict)
    if "error" in record and "status" not in record:
        raise NotChecked("this row reports an error, not a result")
    if integer(record["format"], 1) > FORMAT:
        raise NotChecked(f"format {record['format']} is newer than this checker")
    result = Result(record, budget)
    if result.status == "unknown":
        raise NotChecked("the status is unknown, so there is no answer to verify")
    keys = set(record)
    if result.question in FIGURES and (result.question, result.status) != ("shortest", "impossible"):
        keys.add(FIGURES[result.question])
    claims = {
        result.table_row: {"vacancy", "finish"},
        result.expectation: {"expect_met"},
        result.answer: {"status"},
        result.verdict: {"sentence"},
        result.fewest: {"pegs_left"},
        result.shortest: {"moves"},
        result.count: {"count", "by_finish"},
        result.hint: {"winning", "losing", "undecided"},
        result.lost_at: {"lost_at"},
    }
    findings, obstacle = [], None
    for claim in (claim for claim, its_keys in claims.items() if keys & its_keys):
        try:
            findings.append(claim())
        except NotChecked as limit:  # a later claim may still be plainly false
            obstacle = str(limit)
    if obstacle:
        raise NotChecked(obstacle)
    return "; ".join(findings)


class Result:
    """A result whose puzzle has been read and whose jumps have been replayed."""

    def __init__(self, record: dict[str, Any], budget: Budget) -> None:
        self.record, self.budget, self.status = record, budget, record["status"]
        require(self.status in ("solved", "impossible", "unknown"), f"there is no status {shown(self.status)}")
        self.question, self.is_solved = typed(record.get("question", "solve"), str), self.status == "solved"
        self.origin, self.played = read_puzzle(typed(record["puzzle"], dict), budget)
        self.board, self.game = self.origin.board, self.origin.after(self.played)
        self.jumps = list(
            map(self.board.jump, typed(record["jumps"] if self.is_solved else record.get("jumps", []), list))
        )
        self.end = self.game.after(self.jumps).start
        self.moves = len(self.jumps) - sum(first[2] == second[0] for first, second in pairwise(self.jumps))
        if "bounds" in record:
            low, high = (integer(each, 0, math.inf) for each in pair(record["bounds"]))
            figure = {"fewest": len(self.end), "shortest": self.moves}.get(self.question, low)
            require(
                low <= (figure if "jumps" in record else low) <= high, "the bounds contradict the jumps or each other"
            )

    def answer(self) -> str:
        if not self.is_solved:
            require(not self.jumps, "an impossible result cannot have jumps")
            return refute(self.game, typed(self.record["proof"], dict), self.budget)
        require("proof" not in self.record, "a solved result cannot have a proof that it is impossible")
        require(len(self.end) == self.game.pegs and self.end <= self.game.ends, "the jumps do not reach the goal")
        return "the jumps are legal and reach the goal"

    def table_row(self) -> str:
        vacancy, finish = self.board.hole(self.record["vacancy"]), self.board.hole(self.record["finish"])
        require(self.game.start == self.board.everywhere - {vacancy}, "the vacancy is not the puzzle's")
        require(self.game == self.game.aiming([finish]), "the finish is not the puzzle's")
        return "the vacancy and the finish are the puzzle's"

    def expectation(self) -> str:
        is_won = self.is_solved and self.record.get("pegs_left", 1) == 1
        is_met = is_won == (self.record["expect"] == "solved")
        require(self.record["expect_met"] is is_met, "expect_met contradicts the status")
        return f"the pack's expectation is {'met' if is_met else 'not met'}"

    def verdict(self) -> str:
        board, game, sentence = self.board, self.game, self.record["sentence"]
        triangle = ((y, x) for y in range(board.cells[-1][0] + 1) for x in range(y + 1))
        is_triangle = board.lattice == "triangular" and all(a == b for a, b in zip_longest(board.cells, triangle))
        require(is_triangle and len(game.start) == len(board.cells) - 1, "a verdict needs a triangle with one vacancy")
        require(sentence in SENTENCES, "the sentence is not one of the four")
        wishes, met = [board.everywhere, board.corners, frozenset([0])], SENTENCES.index(sentence)
        if met == 0:
            require(not self.is_solved and game == game.aiming(wishes[0]), "the sentence needs a proof for any finish")
        else:
            has_finish = self.is_solved and len(self.end) == 1 and self.end <= wishes[met - 1]
            require(has_finish, "the jumps do not end where the sentence says")
            if met < len(wishes):
                refute(game.aiming(wishes[met]), self._ruled_out(), self.budget)
        return "the sentence holds"

    def fewest(self) -> str:
        pegs = integer(self.record["pegs_left"])
        require(self.is_solved and pegs == len(self.end), "pegs_left is not what the jumps leave")
        if pegs > 1:
            fewer = self.game.aiming(self.board.everywhere, pegs - 1)
            proof = self._ruled_out() if "ruled_out" in self.record else {"kind": "exhaustion"}
            try:
                refute(fewer, proof, self.budget)
            except Insufficient:
                refute(fewer, proof | {"kind": "exhaustion"}, self.budget)
        return f"no game leaves fewer pegs than {pegs}"

    def shortest(self) -> str:
        require(self.is_solved and integer(self.record["moves"]) == self.moves, "moves is not what the jumps make")
        if self.moves > 1:
            from .search import fewest_moves

            require(fewest_moves(self.game, self.budget) == self.moves, "a search finds a solution with fewer moves")
        return f"no solution has fewer moves than {self.moves}"

    def count(self) -> str:
        total = integer(self.record["count"], 0, math.inf)
        require(self.is_solved == (total > 0), "the count contradicts the status")
        counts = {self.game: total}
        if "by_finish" in self.record:
            shares = typed(self.record["by_finish"], dict)
            require(
                self.game.pegs == 1 and self.board.holes(list(shares)) <= self.game.ends, "by_finish is off the goal"
            )
            require(
                sum(integer(n, 0, math.inf) for n in shares.values()) == total, "by_finish does not sum to the count"
            )
            counts |= {self.game.aiming([self.board.hole(name)]): share for name, share in shares.items()}
        if self.is_solved:
            from .search import count_games

            for game, claimed in counts.items():
                games = count_games(game, self.budget)
                require(games == claimed, f"a recount gives {shown(games)}, not {shown(claimed)}")
        return "the count is exact"

    def hint(self) -> str:
        winning, losing, undecided = (
            list(map(self.board.jump, typed(self.record[key], list))) for key in ("winning", "losing", "undecided")
        )
        is_partition = sorted(winning + losing + undecided) == sorted(self.game.legal_jumps())
        require(is_partition, "the winning, losing and undecided jumps are not exactly the legal ones")
        require(self.is_solved or not winning, "an impossible game has no winning jump")
        for jump in winning + losing if self.is_solved else ():
            is_said_to_win = jump in winning
            wins = [jump] == self.jumps[:1] or self._is_winnable(self.game.after([jump]), is_said_to_win)
            require(wins == is_said_to_win, f"{self.board.written(jump)} in fact {'wins' if wins else 'loses'}")
        return "the winning jumps win and the losing jumps lose"

    def lost_at(self) -> str:
        number = integer(self.record["lost_at"], 0, len(self.played))
        require(not self.is_solved, "a game that can be won was never lost")
        if number > 0:
            before = self.origin.after(self.played[: number - 1])
            require(self._is_winnable(before, True), f"the game was lost before jump {number}")
        if number < len(self.played):  # the proof covers the last position
            after = self.origin.after(self.played[:number])
            require(not self._is_winnable(after, False), "the game was lost later than lost_at says")
        return f"jump {number} lost the game" if number else "the game could never be won"

    def _ruled_out(self) -> dict[str, Any]:
        return typed(typed(self.record["ruled_out"], dict)["proof"], dict)

    def _is_winnable(self, game: Game, is_expected: bool) -> bool:
        """Colourings and pagodas hold for the whole board, so the proof's own serve for any position."""
        from .search import is_winnable

        rest, pagodas = narrowed(game, typed(self.record.get("proof", {}), dict), self.budget)
        return is_winnable(rest, pagodas, self.budget, BEAMS_FOR_A_WIN if is_expected else BEAMS_FOR_A_WIN[:2])
