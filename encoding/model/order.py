"""Counts, then order, as two CP-SAT models. A game is a vector of jump counts, and an order for its jumps.

The vectors are the solutions of counts.py. For one vector, each use of a jump is an event with a time. A hole is full
or empty, so the events that touch it must empty it and fill it by turns. That is all that legal play means:

    d3 starts full      d2-d4 empties it    b3-d3 fills it    d3-f3 empties it
                        time 0          <   time 4        <   time 9

So of any two events that share a hole, a Boolean says which comes first. Each event must find its three holes as a jump
needs them, which is a sum over the earlier events there. The times serve to rule out an order that runs in a circle.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, product

from ortools.sat.python.cp_model import CpModel, CpSolver, IntVar, LinearExpr, LiteralT

from ..game.board import Hole, Jump
from ..game.puzzle import Puzzle
from ..game.symmetry import image_of_jumps, symmetries_of

Vector = tuple[int, ...]  # how often each jump of the table is used
Event = int
MOST_MIRRORS = 24  # symmetries that are broken in the model; any others are left to `Mirrors.is_leader`


class Mirrors:
    """A puzzle's symmetries carry vectors onto each other. Of each such set, the greatest leads, and is enough."""

    def __init__(self, puzzle: Puzzle) -> None:
        jumps = puzzle.board.jumps
        index = {jump: j for j, jump in enumerate(jumps)}
        self._tables = [[index[jump] for jump in image_of_jumps(turn, jumps)] for turn in symmetries_of(puzzle)[1:]]

    def images(self, vector: Vector) -> set[Vector]:
        return {vector, *(tuple(vector[j] for j in table) for table in self._tables)}

    def is_leader(self, vector: Vector) -> bool:
        return vector == max(self.images(vector))

    def keep_leaders(self, counts: CpModel) -> None:
        """Lexicographic order: a vector is greater than its image at the first jump at which the two differ."""
        uses = counts.get_int_var_from_proto_index
        for table in self._tables[:MOST_MIRRORS]:
            were_equal: LiteralT = True
            for own, mirrored in ((uses(j), uses(k)) for j, k in enumerate(table) if j != k):
                are_equal = counts.new_bool_var("")
                counts.add_implication(are_equal, were_equal)
                counts.add(own == mirrored).only_enforce_if(are_equal)
                counts.add(own > mirrored).only_enforce_if(were_equal, ~are_equal)
                were_equal = are_equal


def is_hopeful(puzzle: Puzzle, vector: Vector) -> bool:
    """A test that spares most vectors of a lost game their model: each jump must get its turn, from either end."""
    events = [jump for jump, uses in zip(puzzle.board.jumps, vector) for _ in range(uses)]
    holes, end = set(puzzle.board.holes), set(puzzle.start)
    for jump in events:
        end.symmetric_difference_update(jump)
    origins = (puzzle.start, holes - end)  # backwards, pegs and empty holes swap their parts
    return all(_all_get_a_turn(set(events), set(pegs), holes - pegs) for pegs in origins)


def _all_get_a_turn(jumps: set[Jump], full: set[Hole], empty: set[Hole]) -> bool:
    """The delete relaxation of planning: a hole that has once been full, or empty, counts as such for ever."""
    while legal := {jump for jump in jumps if jump.source in full and jump.over in full and jump.target in empty}:
        jumps -= legal
        full |= {jump.target for jump in legal}
        empty |= {hole for jump in legal for hole in (jump.source, jump.over)}
    return not jumps


class Order:
    """The model whose solutions are the legal orders of one vector."""

    def __init__(self, puzzle: Puzzle, vector: Vector, moves: int | None = None) -> None:
        """Without a limit on the moves, each hole's turns are an assumption, so that a refutation names its holes."""
        board = puzzle.board
        self.model, self.events = CpModel(), [jump for jump, uses in zip(board.jumps, vector) for _ in range(uses)]
        last = len(self.events) - 1
        self.time = [self.model.new_int_var(0, last, f"time[{board.move_name([jump])}]") for jump in self.events]
        self._hole_assumed: dict[int, Hole] = {}  # by the index of its assumption
        self._at = defaultdict[Hole, list[Event]](list)
        for event, jump in enumerate(self.events):
            for hole in jump:
                self._at[hole].append(event)
        self._before: dict[tuple[Event, Event], LiteralT] = {}
        for first, second in dict.fromkeys(pair for events in self._at.values() for pair in combinations(events, 2)):
            self._one_after_the_other(first, second)
        for hole in (hole for hole, events in self._at.items() if len(events) > 1):
            self._by_turns(hole, hole in puzzle.start, [self._assumption(hole)] if moves is None else [])
        if moves is not None:
            self._in_moves(moves)

    def _one_after_the_other(self, first: Event, second: Event) -> None:
        before = self.model.new_bool_var("")
        self._before[first, second], self._before[second, first] = before, ~before
        self.model.add(self.time[first] < self.time[second]).only_enforce_if(before)
        self.model.add(self.time[second] < self.time[first]).only_enforce_if(~before)
        if self.events[first] == self.events[second]:  # two uses of one jump may as well come as they are listed
            self.model.add_bool_or([before])

    def _by_turns(self, hole: Hole, starts_full: bool, assumed: list[IntVar]) -> None:
        """An event finds a peg in the hole if it is to take one, and none if it is to bring one."""
        gain = {event: 1 if self.events[event].target == hole else -1 for event in self._at[hole]}
        for event in gain:
            others = [other for other in gain if other != event]
            are_earlier = [self._before[other, event] for other in others]
            gained = LinearExpr.weighted_sum(are_earlier, [gain[other] for other in others])
            self.model.add(gained == (gain[event] < 0) - starts_full).only_enforce_if(assumed)

    def _assumption(self, hole: Hole) -> IntVar:
        literal = self.model.new_bool_var("")
        self.model.add_assumption(literal)
        self._hole_assumed[literal.index] = hole
        return literal

    def _in_moves(self, most: int) -> None:
        """Each peg that jumps on at once saves a move. This is exact only with `one_at_a_time`."""
        model, saved = self.model, []
        for hole, events in self._at.items():
            landings = [event for event in events if self.events[event].target == hole]
            departures = [event for event in events if self.events[event].source == hole]
            saved.append(model.new_int_var(0, min(len(landings), len(departures)), ""))
            model.add(saved[-1] == sum(self._at_once(*pair) for pair in product(landings, departures)))
        model.add(sum(saved) >= len(self.events) - most)

    def _at_once(self, first: Event, second: Event) -> IntVar:
        at_once = self.model.new_bool_var("")
        self.model.add_implication(at_once, self._before[first, second])
        self.model.add(self.time[second] <= self.time[first] + 1).only_enforce_if(at_once)
        return at_once

    def one_at_a_time(self) -> None:
        """Without this, two moves may run side by side. That is seldom of any use, and far quicker to refute."""
        self.model.add_all_different(self.time)

    def culprits(self, solver: CpSolver) -> frozenset[Hole]:
        """After a refutation, some holes that alone allow no order."""
        core = solver.sufficient_assumptions_for_infeasibility() or self._hole_assumed
        return frozenset(map(self._hole_assumed.__getitem__, core))

    def game(self, solver: CpSolver) -> tuple[Jump, ...]:
        return tuple(jump for _, jump in sorted(zip(map(solver.value, self.time), self.events)))


class Nogoods:
    """What the refutations of some vectors say about others.

    Say that some holes alone allow no order. They allow none for another vector either, if it has the same jumps
    between two of them, and no more jumps at any one of them: each of those could only help a hole to take its turns.
    """

    def __init__(self, jumps: Sequence[Jump]) -> None:
        self._jumps = jumps
        self._known: dict[tuple[int, ...], dict[Vector, list[Counter[tuple[Hole, bool]]]]] = {}

    def add(self, vector: Vector, holes: frozenset[Hole]) -> None:
        between = tuple(j for j, jump in enumerate(self._jumps) if len(holes.intersection(jump)) > 1)
        traffic = Counter({key: events for key, events in self._traffic(vector).items() if key[0] in holes})
        self._known.setdefault(between, {}).setdefault(tuple(vector[j] for j in between), []).append(traffic)

    def rule_out(self, vector: Vector) -> bool:
        traffic = self._traffic(vector)
        return any(all(traffic[key] <= most for key, most in each.items()) for each in self._alike(vector))

    def _alike(self, vector: Vector) -> Iterator[Counter[tuple[Hole, bool]]]:
        for between, known in self._known.items():
            yield from known.get(tuple(map(vector.__getitem__, between)), ())

    def _traffic(self, vector: Vector) -> Counter[tuple[Hole, bool]]:
        """How often each hole is emptied (False) and filled (True)."""
        traffic = Counter[tuple[Hole, bool]]()
        for jump, uses in zip(self._jumps, vector):
            for hole in jump if uses else ():
                traffic[hole, hole == jump.target] += uses
        return traffic
