"""Proofs that a goal is out of reach. docs/proofs.md gives the mathematics."""

from typing import Any

from .doubt import Budget, Invalid, integer, pair, require, shown, typed
from .rules import Game, Holes, Jump, Weights, weight

Proof = dict[str, Any]
Ranges = dict[Jump, tuple[int, int]]  # how often a jump is used, at least and at most


class Insufficient(Invalid):
    """Nothing in the proof is false, but it does not rule out the whole goal."""


def refute(game: Game, proof: Proof, budget: Budget) -> str:
    """Verify that the game cannot be won, and say how."""
    kind = typed(proof["kind"], str)
    rest, pagodas = narrowed(game, proof, budget)
    match kind:
        case "position-class" | "pagoda":
            if (by_colourings(game, proof, budget) if kind == "position-class" and pagodas else rest).has_goal:
                raise Insufficient(f"the {kind} proof does not rule out every goal position")
            return f"the {kind} proof rules out every goal position"
        case "jump-count":
            refute_counts(rest, proof, budget)
            return "every case of the jump counts is contradictory"
        case "exhaustion" | "drat":
            from .search import is_winnable

            require(not is_winnable(rest, pagodas, budget), "a search reaches a goal that is said to be impossible")
            return "a search finds no way" + (" (the DRAT files are for an outside checker)" if kind == "drat" else "")
    raise Invalid(f"there is no proof of kind {shown(kind)}")


def narrowed(game: Game, proof: Proof, budget: Budget) -> tuple[Game, list[Weights]]:
    """The game without the goal positions that colourings and pagodas rule out, and the verified pagodas."""
    game, pagodas = by_colourings(game, proof, budget), list[Weights]()
    for named in typed(proof.get("pagodas", []), list):
        budget.check(8 * len(game.board.cells) * len(pagodas))
        pagodas.append(weights := game.board.weights(named))
        never_rises = all(weights[over] >= abs(weights[a] - weights[b]) for a, over, b in game.board.lines)
        require(never_rises, f"a jump raises the weight of pagoda {len(pagodas)}")
        most = weight(weights, game.start)
        if game.pegs == 1:
            game = game.aiming(hole for hole in game.ends if weights[hole] <= most)
        elif game.lightest(weights) > most:
            game = game.aiming([])
    return game, pagodas


def by_colourings(game: Game, proof: Proof, budget: Budget) -> Game:
    for number, names in enumerate(typed(proof.get("colourings", []), list), 1):
        budget.check()
        coloured = game.board.holes(names)
        is_even = all((a in coloured) ^ (b in coloured) == (c in coloured) for a, b, c in game.board.lines)
        require(is_even, f"a jump changes the parity of colouring {number}")
        is_odd = len(game.start & coloured) % 2
        if game.pegs == 1:
            game = game.aiming(game.ends & coloured if is_odd else game.ends - coloured)
        else:
            # The goal positions have any number of coloured pegs from `fewest` to `most`.
            fewest, most = max(0, game.pegs - len(game.ends - coloured)), min(game.pegs, len(game.ends & coloured))
            game = game.aiming([]) if fewest == most and most % 2 != is_odd else game
    return game


def refute_counts(game: Game, proof: Proof, budget: Budget) -> None:
    """Walk the tree of cases. Each must be split in two, or shown to be contradictory."""
    exits = [exits_of(game, game.board.holes(names), budget) for names in typed(proof.get("regions", []), list)]
    open_cases: list[Ranges] = [dict.fromkeys(game.board.jumps, (0, game.length))]
    for number, case in enumerate(typed(proof["cases"], list), 1):
        budget.check(64 * len(game.board.jumps) * len(open_cases))
        require(open_cases, "cases are left over after the tree is complete")
        ranges = open_cases.pop()
        if "jump" in typed(case, dict):
            jump, times = game.board.jump(case["jump"]), integer(case["times"], 0)
            low, high = ranges[jump]
            open_cases += [ranges | {jump: (max(low, times + 1), high)}, ranges | {jump: (low, min(high, times))}]
        elif not is_contradiction(game, case, ranges, exits, budget) and game.has_goal:
            raise Insufficient(f"case {number} of the jump counts is no contradiction")
    if open_cases:
        raise Insufficient("the tree of cases is not complete")


def exits_of(game: Game, region: Holes, budget: Budget) -> list[Jump]:
    """The jumps that take a peg from a region and land outside. Its first and its last jump are two such."""
    budget.check()
    is_emptied = len(region) >= 3 and region <= game.start and region.isdisjoint(game.ends)
    require(is_emptied, "a region must have three or more holes, start full and end empty")
    return [(a, b, c) for a, b, c in game.board.jumps if c not in region and (a in region or b in region)]


def is_contradiction(game: Game, case: Proof, ranges: Ranges, exits: list[list[Jump]], budget: Budget) -> bool:
    """Whether the jumps cannot earn what they must: the weight that the game loses, and the price of two exits each."""
    weights = game.board.weights(case["weights"])
    gains = {(a, b, c): weights[a] + weights[b] - weights[c] for a, b, c in ranges}
    needed = weight(weights, game.start) + game.lightest([-each for each in weights])
    for index, price in map(pair, typed(case["regions"], list)):
        budget.check()
        needed += 2 * integer(price, 0)
        for jump in exits[integer(index, 0, len(exits) - 1)]:
            gains[jump] += price
    return sum(max(gains[jump] * low, gains[jump] * high) for jump, (low, high) in ranges.items()) < needed
