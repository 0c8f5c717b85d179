"""The engines. Each takes a puzzle and a task, and returns a decided answer or raises LimitReached."""
