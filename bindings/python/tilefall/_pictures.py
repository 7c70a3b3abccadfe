"""Games as RGB arrays. Every picture of one environment has the same size, with even sides for video."""

import colorsys
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from tilefall._native import Blocks, Game2048

_BACKGROUND, _EMPTY, _TEXT, _DARK_TEXT = "#120f26", "#262145", "#f4f1ff", "#12141f"
_MARGIN, _TILE, _HEADING = 12, 80, 36
_CELL, _PANEL, _LINE = 18, 110, 24
_PANEL_LINES = 6
_BLOCKS = {
    ".": _EMPTY,
    "G": "#6b7188",
    "I": "#ff5f8f",
    "O": "#549cff",
    "T": "#ffcb47",
    "S": "#bb80ff",
    "Z": "#2fd0cb",
    "J": "#ff8a47",
    "L": "#7fd04f",
}

_font = cache(ImageFont.load_default)


def picture(game: Game2048 | Blocks) -> NDArray[np.uint8]:
    return np.array(_draw_2048(game) if isinstance(game, Game2048) else _draw_blocks(game))


def _canvas(width: int, height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGB", (width + 2 * _MARGIN, height + 2 * _MARGIN), _BACKGROUND)
    return image, ImageDraw.Draw(image)


def _tile_colour(value: int) -> tuple[int, ...]:
    """From cream through orange and pink to blue, as the tiles grow."""
    exponent = value.bit_length() - 1
    parts = colorsys.hsv_to_rgb((0.19 - 0.055 * exponent) % 1, min(0.15 * exponent, 0.55), 1)
    return tuple(round(255 * part) for part in parts)


def _draw_2048(game: Game2048) -> Image.Image:
    board = game.board
    image, draw = _canvas(_TILE * len(board[0]), _HEADING + _TILE * len(board))
    draw.text((_MARGIN + 4, _MARGIN), f"Score {game.score:,}", _TEXT, _font(22))
    for row, values in enumerate(board):
        for column, value in enumerate(values):
            left, top = _MARGIN + _TILE * column, _MARGIN + _HEADING + _TILE * row
            box = (left + 3, top + 3, left + _TILE - 4, top + _TILE - 4)
            draw.rounded_rectangle(box, 9, _tile_colour(value) if value else _EMPTY)
            if value:
                font = _font(min(36, 108 // len(str(value))))
                draw.text((left + _TILE // 2, top + _TILE // 2), str(value), _DARK_TEXT, font, "mm")
    return image


def _draw_blocks(game: Blocks) -> Image.Image:
    field = game.field
    width = _CELL * len(field[0])
    image, draw = _canvas(width + _PANEL, max(_CELL * len(field), _LINE * _PANEL_LINES))
    for row, letters in enumerate(field):
        for column, letter in enumerate(letters):
            left, top = _MARGIN + _CELL * column, _MARGIN + _CELL * row
            draw.rounded_rectangle((left, top, left + _CELL - 2, top + _CELL - 2), 3, _BLOCKS[letter])
    panel = [f"Piece {game.piece or '-'}", f"Hold {game.hold or '-'}", f"Next {game.queue}", ""]
    panel += [f"Lines {game.lines:,}", f"Pieces {game.pieces:,}"]
    for line, text in enumerate(panel):
        draw.text((width + 2 * _MARGIN, _MARGIN + _LINE * line), text, _TEXT, _font(16))
    return image
