"""Keeping numpy to one thread. This does not import numpy, so it can run first."""

import os


def use_one_core() -> None:
    """The matrices are small, so more threads would only spin. numpy reads these as it loads."""
    for name in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ[name] = "1"
