"""What each move makes of many boards of 2048 at once."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tilefall import _native

_HIGHEST_EXPONENT = 50


def afterstates(observations: ArrayLike) -> tuple[NDArray[np.uint8], NDArray[np.int64]]:
    """The boards after left, up, right and down, before the new tile, and the points of each move.

    `observations` are exponents, of the shape `(..., rows, columns)`. The results have the shapes
    `(..., 4, rows, columns)` and `(..., 4)`. A blocked move gives the same board and no points.
    """
    boards = np.asarray(observations)
    if boards.dtype.kind not in "iu":
        raise TypeError(f"observations must be integers, not {boards.dtype}")
    if boards.ndim < 2:
        raise ValueError(f"observations need rows and columns, but their shape is {boards.shape}")
    if boards.size and not 0 <= boards.min() <= boards.max() <= _HIGHEST_EXPONENT:
        raise ValueError(f"observations must be exponents from 0 to {_HIGHEST_EXPONENT}, not tile values")
    *many, rows, columns = boards.shape
    flat = boards.astype(np.uint8, copy=False).reshape(int(np.prod(many)), rows, columns)
    slid, points = _native.afterstates(flat)
    return slid.reshape(*many, 4, rows, columns), points.view(np.int64).reshape(*many, 4)
