def solve(*a): return None
