"""Positions under rules on the play: above the pegs, a field for each rule holds its state.

A rule is an automaton that reads the jumps of a game. It is followed over every jump of the board, whatever the other
pegs do, and unrolled in time, as constraint solvers do for their `regular` constraint. A state from which the rule can
no longer be met is dropped, as when a survivor is too far from its end. No rule is known here by name.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, lru_cache, partial
from itertools import count, product

import numpy as np

from ...game.board import Board, Jump, Position
from ...game.interruption import Check
from ...game.puzzle import Puzzle
from ...game.rule import Mark, Rule
from ...game.symmetry import Symmetry
from .bitboards import Array, Bitboards, Children, Game, words_of

BROKEN = -1
KEPT_STATES = 4096  # of each board, with their successors
LARGEST_PAIR = 1_000_000  # states times jumps, at the very most; each costs a few microseconds


class State(tuple[Rule, ...]):
    """Rules that are followed as one. That takes more states, but shows where they get in each other's way."""

    def after(self, jump: Jump) -> "State | None":
        rules = [following for rule in self if (following := rule.after(jump)) is not None]
        return State(rules) if len(rules) == len(self) else None

    def simplified(self, jumps_left: int) -> "State":
        return State(rule.simplified(jumps_left) for rule in self)

    def turned(self, symmetry: Symmetry) -> "State":
        return State(rule.turned(symmetry) for rule in self)

    def is_met(self) -> bool:
        return all(rule.is_met() for rule in self)

    def marked(self) -> list[Mark]:
        return [mark for rule in self for mark in rule.marked()]


def first_states(puzzle: Puzzle) -> list[State]:
    """The parts of the rules, each alone; but where the table stays small, the first and the last that mark pegs."""
    board, parts = puzzle.board, [part for rule in puzzle.standing for part in rule.parts()]
    marking = [part for part in parts if part.marked()]
    is_small = len(marking) > 1 and len(board.holes) ** 2 * len(board.jumps) <= LARGEST_PAIR
    pair = [marking[0], marking[-1]] if is_small else []
    return [State(group) for group in (pair, *([part] for part in parts if part not in pair)) if group]


@lru_cache(maxsize=2)
def successors_on(board: Board) -> Callable[[State], tuple[list[State], Array]]:
    """For a state: those that can follow, and for each jump the index of its own, or BROKEN."""

    @lru_cache(maxsize=KEPT_STATES)
    def successors(state: State) -> tuple[list[State], Array]:
        taken, states = {mark.hole for mark in state.marked()}, dict[State, int]()
        following = (None if jump.target in taken else state.after(jump) for jump in board.jumps)
        row = [BROKEN if each is None else states.setdefault(each, len(states)) for each in following]
        return list(states), np.array(row, np.int32)

    return successors


def at_time(puzzle: Puzzle, state: State, played: int) -> State:
    return state if puzzle.goal.ends_on_arrival else state.simplified(puzzle.length - played)


class RuledBoards(Bitboards):
    """The states of all fields are numbered together. The symmetries must keep the goal."""

    def __init__(self, puzzle: Puzzle, symmetries: Sequence[Symmetry], is_whole_game: bool, check: Check) -> None:
        self._puzzle, self._rules = puzzle, first_states(puzzle)
        self._successors, self._at_time = successors_on(puzzle.board), cache(partial(at_time, puzzle))
        self._layers = [self._unrolled(rule, symmetries, is_whole_game, check) for rule in self._rules]
        states = ((field, state) for field, layers in enumerate(self._layers) for layer in layers for state in layer)
        self._numbers = dict(zip(dict.fromkeys(states), count()))
        self._field = np.min_scalar_type(len(self._numbers)).newbyteorder("<")
        self.fields, spare = len(self._rules), -len(puzzle.board.holes) % (8 * self._field.itemsize)
        super().__init__(puzzle.board, symmetries, spare + 8 * self._field.itemsize * self.fields)
        turned = [[self._numbers[field, state.turned(turn)] for field, state in self._numbers] for turn in symmetries]
        self._turned = np.array(turned, np.intp)
        self._field_of = np.array([field for field, _ in self._numbers], np.intp)
        self._is_met = np.array([state.is_met() for _, state in self._numbers], bool)
        self._marked = self.pack([mark.hole for mark in state.marked()] for _, state in self._numbers)
        self._tables: dict[tuple[int, bool], Array] = {}

    def _unrolled(self, rule: State, turns: Sequence[Symmetry], is_whole_game: bool, check: Check) -> list[list[State]]:
        """The states after each number of jumps, in the game and its images. Only the whole game keeps lost ones."""
        goal, length = self._puzzle.goal, len(self._puzzle.start) - 1 if is_whole_game else self._puzzle.length

        def following(state: State, played: int) -> list[State]:
            check()
            return [self._at_time(each, played + 1) for each in self._successors(state)[0]]

        def is_hopeful(state: State, played: int) -> bool:
            is_in_place = played == length and all(mark.hole in goal.holes for mark in state.marked())
            can_end = is_whole_game or (state.is_met() and (goal.ends_on_arrival or is_in_place))
            return can_end or bool(later and not later.isdisjoint(following(state, played)))

        layers, later = [list(dict.fromkeys(map(self._at_time(rule, 0).turned, turns)))], set[State]()
        for played in range(length):
            layers.append(list(dict.fromkeys(each for state in layers[-1] for each in following(state, played))))
        for played, layer in reversed(list(enumerate(layers))):
            layer[:] = [state for state in layer if is_hopeful(state, played)]
            later = set(layer)
        return layers

    def states(self, positions: Array) -> Array:
        """The same memory, with one more axis for the fields."""
        return np.asarray(positions[..., None].view(self._field)[..., -self.fields :])

    def with_states(self, positions: Array, states: Array | int) -> Array:
        self.states(changed := positions.copy())[:] = states
        return changed

    def position(self, pegs: Position, played: Game = ()) -> Array:
        states = []
        for field, state in enumerate(self._rules):
            for jump in played:
                state = state.after(jump) or state
            if (state := self._at_time(state, len(played))) not in self._layers[field][len(played)]:
                return self.pack([])
            states.append(self._numbers[field, state])
        return self.with_states(super().position(pegs, played), np.array(states))

    def last_states(self) -> Iterator[tuple[Position | None, list[int]]]:
        """The states in which a solution may end, and the holes of the pegs that they mark; None if those clash."""
        for rules in product(*(layers[-1] for layers in self._layers)):
            marks = [mark[:2] for rule in rules for mark in rule.marked()]
            holes = frozenset(hole for hole, _ in marks) if len(set(marks)) == len(marks) else None
            yield holes, [self._numbers[each] for each in enumerate(rules)]

    def children(self, positions: Array, played: int = 0, is_backward: bool = False) -> Children:
        parents, jumps, images = super().children(positions)
        following = self.table(played, is_backward)[self.states(positions)[parents].T, jumps]
        kept, choices = (following != BROKEN).all(axis=0).nonzero()
        states = self._turned[:, following[:, kept, choices].T]
        return Children(parents[kept], jumps[kept], self.with_states(images[:, kept], states))

    def choices(self, positions: Array, played: int) -> Array:
        return np.bincount(self.children(positions, played).parents, minlength=len(positions))

    def obey(self, positions: Array) -> Array:
        return np.asarray(self._is_met[self.states(positions)].all(axis=1))

    def have_their_pegs(self, complements: Array) -> Array:
        """Whether each marked hole is full. Going backwards, a rule's state can turn out not to fit the pegs."""
        missing = words_of(self._marked[self.states(complements)]) & words_of(complements)[:, None]
        return np.asarray(~missing.any(axis=(1, 2)))

    def images(self, positions: Array) -> Array:
        return self.with_states(self.peg_images(positions), self._turned[:, self.states(positions)])

    @cached_property
    def layout(self) -> tuple[Array, Array, Array]:
        """For a kernel: by field its lowest bit and all its bits, and by state and symmetry the bits of its image."""
        shifts = 8 * (self.dtype.itemsize - self._field.itemsize * np.arange(self.fields, 0, -1))
        alone = np.eye(self.fields, dtype=int)
        fields = self.with_states(np.zeros(self.fields, self.dtype), alone * np.iinfo(self._field).max)
        images = self._turned.T[..., None] * alone[self._field_of, None]
        return shifts, fields, self.with_states(np.zeros(self._turned.T.shape, self.dtype), images)

    def table(self, played: int, is_backward: bool) -> Array:
        """By state, jump and choice: the next state, or BROKEN. A large board keeps only the latest."""
        if (table := self._tables.get((played, is_backward))) is None:
            table = self._table(played, is_backward)
            self._tables = (self._tables if self.has_tables else {}) | {(played, is_backward): table}
        return table

    def _table(self, played: int, is_backward: bool) -> Array:
        """Backwards, a jump may have come from several states. A choice picks one of those for each field."""
        steps = np.hstack([np.empty((3, 0), np.intp), *self._steps(played - is_backward)])
        steps = steps[::-1] if is_backward else steps
        states, jumps, following = steps[:, np.lexsort(steps[::-1])]
        keys, widths = states * len(self.jumps) + jumps, np.ones(self.fields, np.intp)
        places = np.arange(len(keys)) - keys.searchsorted(keys)
        np.maximum.at(widths, self._field_of[states], places + 1)
        table = np.full((len(self._numbers), len(self.jumps), widths.max()), BROKEN, np.int32)
        table[states, jumps, places] = following
        picks = np.indices(widths.tolist()).reshape(self.fields, -1)
        return np.ascontiguousarray(np.take_along_axis(table, picks[self._field_of, None], axis=2))

    def _steps(self, played: int) -> Iterator[Array]:
        """The jumps that the rules allow at some time, in three rows: the state before, the jump, and the one after."""
        for field, layers in enumerate(self._layers):
            later = {state: self._numbers[field, state] for layer in layers[played + 1 :][:1] for state in layer}
            for state in layers[played] if later else ():
                states, row = self._successors(state)
                numbers = [later.get(self._at_time(each, played + 1), BROKEN) for each in states]
                following = np.array([*numbers, BROKEN])[row]  # the last place is where BROKEN, as an index, points
                (jumps,) = (following != BROKEN).nonzero()
                yield np.array([np.full(len(jumps), self._numbers[field, state]), jumps, following[jumps]])
