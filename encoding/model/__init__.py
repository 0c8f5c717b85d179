"""From a puzzle to a formula and back, and the invariants that help it."""
