"""Draws solids as an outlined illustration, with no display or graphics driver."""

import math
from typing import NamedTuple

import numpy as np
from manifold3d import Manifold
from PIL import Image

from ui.art.svg.palette import INK, channels
from ui.parts.shapes import normals, triangles

Solids = list[tuple[Manifold, str]]
"""Each solid with its colour."""

_LIGHT = np.array([-0.35, -0.55, 0.76])
_BORDER = 6
_ID_BITS = 24


class View(NamedTuple):
    """Where the eye is, in degrees."""

    around: float = -25
    above: float = 30

    def matrix(self) -> np.ndarray:
        """To the right, down the picture, and towards the eye."""
        around, above = map(math.radians, self)
        right = np.array([math.cos(around), math.sin(around), 0])
        level = np.array([math.sin(around), -math.cos(around), 0])
        eye = level * math.cos(above) + np.array([0, 0, math.sin(above)])
        return np.array([right, np.cross(right, eye), eye])


def render(solids: Solids, view: View, size: int = 700) -> Image.Image:
    """`size` is the longer side, in pixels."""
    meshes = [triangles(solid) for solid, _ in solids]
    owners = np.repeat(np.arange(len(meshes)), [len(mesh) for mesh in meshes])
    corners = np.concatenate(meshes) @ view.matrix().T
    facing = -normals(corners)  # The picture's y runs down, which mirrors them.
    seen = facing[:, 2] > 1e-6
    corners, facing, owners = corners[seen], facing[seen], owners[seen]

    corners -= corners.min(axis=(0, 1))
    corners = corners * (2 * size - 2 * _BORDER) / corners[..., :2].max() + _BORDER
    width, height = (int(side) + _BORDER for side in corners.max(axis=(0, 1))[:2])
    nearest, depth = _nearest(corners, facing, width, height)

    paints = np.array([channels(colour) for _, colour in solids])[owners]
    lit = paints * (0.62 + 0.4 * np.clip(facing @ _LIGHT, 0, 1))[:, None]
    pixels = np.vstack([np.minimum(lit, 255), [255] * 3]).astype(np.uint8)[nearest]
    pixels[_outlines(nearest, depth, facing, owners)] = channels(INK)
    return Image.fromarray(pixels).reduce(2)


def _spread(first: np.ndarray, last: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Every whole number within each range, and the range that it is from."""
    start = np.ceil(first).astype(int)
    counts = np.maximum(np.ceil(last).astype(int) - start, 0)
    source = np.repeat(np.arange(len(counts)), counts)
    return np.arange(len(source)) + (start - np.cumsum(counts) + counts)[source], source


def _nearest(
    corners: np.ndarray, facing: np.ndarray, width: int, height: int
) -> tuple[np.ndarray, np.ndarray]:
    """For each pixel the nearest triangle, or -1, and how near it is."""
    y, triangle = _spread(corners[..., 1].min(axis=1), corners[..., 1].max(axis=1))
    here = corners[triangle]
    there = np.roll(here, 1, axis=1)
    with np.errstate(divide="ignore", invalid="ignore"):
        share = (y[:, None] - here[..., 1]) / (there[..., 1] - here[..., 1])
        crossings = here[..., 0] + share * (there[..., 0] - here[..., 0])
    crossings[~((share >= 0) & (share <= 1))] = np.nan
    x, row = _spread(np.nanmin(crossings, axis=1), np.nanmax(crossings, axis=1))

    slope, origin = -facing[triangle, :2] / facing[triangle, 2:], here[:, 0]
    at_left = origin[:, 2] + slope[:, 1] * (y - origin[:, 1]) - slope[:, 0] * origin[:, 0]
    near = ((at_left[row] + slope[row, 0] * x) * 64).astype(np.int64)
    # One number holds both, so that the greatest names its triangle.
    best = np.full(height * width, -1, np.int64)
    np.maximum.at(best, y[row] * width + x, near << _ID_BITS | triangle[row])
    grid = best.reshape(height, width)
    return np.where(grid < 0, -1, grid % (1 << _ID_BITS)), (grid >> _ID_BITS) / 64


def _outlines(
    nearest: np.ndarray, depth: np.ndarray, facing: np.ndarray, owners: np.ndarray
) -> np.ndarray:
    """Where one part ends, a surface bends sharply, or one stands in front of another."""
    lines = np.zeros(nearest.shape, bool)
    facing, owners = np.vstack([facing, [0, 0, 1]]), np.append(owners, -1)
    for axis in (0, 1):
        beside = np.roll(nearest, 1, axis)
        at = np.nonzero(nearest != beside)
        one, other = nearest[at], beside[at]
        steepest = np.minimum(facing[one, 2], facing[other, 2])
        step = np.abs(depth - np.roll(depth, 1, axis))[at] * steepest > 2
        bend = (facing[one] * facing[other]).sum(axis=1) < 0.8
        lines[at] |= (owners[one] != owners[other]) | bend | step
    return lines | np.roll(lines, 1, 0) | np.roll(lines, 1, 1)
