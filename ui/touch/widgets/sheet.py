"""A widget to draw on: pictures, plates and text, each on top of the last."""

from typing import NamedTuple, TypeVar

from kivy.graphics import Color
from kivy.graphics.texture import Texture
from kivy.uix.widget import Widget

from ui.art.svg.palette import WHITE
from ui.art.svg.paths import Point
from ui.art.svg.picture import Picture
from ui.touch.theme import HEIGHT, WIDTH
from ui.touch.widgets.box import Box
from ui.touch.widgets.plate import LIP, slab
from ui.touch.widgets.sprite import Sprite
from ui.touch.widgets.stage import Stage
from ui.touch.widgets.textures import picture_texture, text_texture

PAGE = Box(0, 0, WIDTH, HEIGHT)

Child = TypeVar("Child", bound="Sheet")


class Written(NamedTuple):
    text: str
    size: float


class Sheet(Widget):
    def __init__(self, stage: Stage, box: Box = PAGE, tag: str = "") -> None:
        super().__init__(pos=(box.x, box.y), size=(box.width, box.height))
        self.stage = stage
        self.box = box
        self.tag = tag
        """Names it, whatever the language."""
        self.written: list[Written] = []

    def add(self, child: Child) -> Child:
        self.add_widget(child)
        return child

    def wipe(self) -> None:
        self.stage.motion.stop(self)
        for child in self.children:
            child.wipe()
        self.clear_widgets()
        self.canvas.clear()
        self.written.clear()

    def texture(self, picture: Picture, box: Box) -> Texture:
        return picture_texture(picture, *self._pixels(box))

    def picture(self, picture: Picture, box: Box) -> Sprite:
        """As large as fits, in the middle of the box."""
        scale = min(box.width / picture.width, box.height / picture.height)
        fitted = Box(0, 0, picture.width * scale, picture.height * scale)
        place = self._on_whole_pixels(box.centre, *self._pixels(fitted))
        return self._put(self.texture(picture, fitted), place, WHITE)

    def plate(self, colour: str, box: Box, *, lip: bool = False, edge: str = "") -> None:
        place = self._on_whole_pixels(box.centre, *self._pixels(box))
        self.canvas.add(Color())
        self.canvas.add(slab(colour, place, self.stage.zoom, lip=LIP if lip else 0, edge=edge))

    def patch(self, colour: str, box: Box) -> Sprite:
        """A plain rectangle."""
        return self._put(None, box, colour)

    def text(
        self, text: str, box: Box, size: float = 22, colour: str = WHITE, align: str = "center"
    ) -> Sprite:
        zoom = self.stage.zoom
        pixels = (round(length * zoom) for length in (size, box.width, box.height))
        texture, fitted = text_texture(text or " ", *pixels, align)
        self.written.append(Written(text, fitted / zoom))
        x, y = box.centre
        centre = box.x + texture.width / zoom / 2 if align == "left" else x, y
        return self._put(texture, self._on_whole_pixels(centre, *texture.size), colour)

    def _put(self, texture: Texture | None, box: Box, tint: str) -> Sprite:
        sprite = Sprite(texture, box, tint)
        self.canvas.add(sprite.instructions)
        return sprite

    def _pixels(self, box: Box) -> tuple[int, int]:
        zoom = self.stage.zoom
        return max(1, round(box.width * zoom)), max(1, round(box.height * zoom))

    def _on_whole_pixels(self, centre: Point, width: int, height: int) -> Box:
        """The place for so many pixels, where they do not blur."""
        zoom = self.stage.zoom
        left, top = round(centre[0] * zoom - width / 2), round(centre[1] * zoom - height / 2)
        return Box(left / zoom, top / zoom, width / zoom, height / zoom)
