"""Search: playing the jumps out, a level of positions at a time, on any board and under any rules.

solver.py           the search engine: beams (rankings.py) in turn with exhaustive search (bidirectional.py)
frontier.py         the one walk by levels, in a space (space.py) of positions as bits, with pagoda cuts (cuts.py)
bitboards.py        those bits; ruled.py adds the state of the rules, and twins.py merges the twins of a graph
winners.py          the positions on a solution, for hints and starts.py; solution_graph.py has the jumps between them
solutions.py        every solution, in flat memory
counting.py         the number of games; census.py has the other figures of a whole game
moves.py            the fewest moves
stranding.py        the most pegs that can be left
endings.py          the fewest and the most from every vacancy
tiny_boards.py      the fewest pegs on many small boards at once
kernel/             the compiled inner loops, for large levels
"""
