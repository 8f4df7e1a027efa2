"""Best play and its chances, worked out from the scoring rules."""

import os

# The arrays are too small to share out, and OpenBLAS's idle threads would only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
