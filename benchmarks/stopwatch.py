"""Run a command, and report its seconds and peak megabytes on standard error.

A child's peak starts at its parent's size, so the parent must be this small program and not the benchmark itself.
"""

import resource
import subprocess
import sys
import time

began = time.perf_counter()
code = subprocess.call(sys.argv[1:], stderr=subprocess.DEVNULL)
seconds, peak = time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(seconds, peak >> (20 if sys.platform == "darwin" else 10), file=sys.stderr)
sys.exit(code)
