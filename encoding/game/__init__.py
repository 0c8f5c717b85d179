"""The rules: boards, jumps, puzzles and answers. Nothing here knows a solver or a file."""
