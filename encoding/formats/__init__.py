"""Results and puzzles as text, files and pictures."""
