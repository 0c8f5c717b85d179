"""Answering many puzzles at once, on this machine or on a cluster."""
