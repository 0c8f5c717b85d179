"""Engines. Each module's `solve` takes a puzzle and a task, and returns a decided answer or raises LimitReached."""
