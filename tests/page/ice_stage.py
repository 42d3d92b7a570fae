"""Finds cells on the ice house's stage, by a projection that shares no code with the page."""

import json
from math import cos, sin

from tests.page.visitor import wait_for_state


class IceStage:
    """Positions are those of the camera when `look` was last called."""

    def __init__(self, page):
        self.page = page
        self.canvas = page.get_by_test_id("stage")
        self.hint = page.get_by_test_id("ice-hint")
        self.look()

    def look(self):
        """Wait until the page and the camera are at rest."""
        wait_for_state(self.page)
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        self.page.wait_for_selector('[data-camera^="{"]')
        self.camera = json.loads(self.canvas.get_attribute("data-camera"))
        self.box = self.canvas.bounding_box()

    def on_canvas(self, row, column, height):
        camera = self.camera
        yaw, pitch, scale = camera["yaw"], camera["pitch"], camera["scale"]
        down, across = row - camera["middle"], column - camera["middle"]
        depth = down * cos(yaw) + across * sin(yaw)
        return (
            camera["x"] + scale * (across * cos(yaw) - down * sin(yaw)),
            camera["y"] + scale * (depth * sin(pitch) - height * cos(pitch)),
        )

    def face(self, cell, outward=(0, 0, -1)):
        """Where the middle of a cell's face is in the window. By default, of its bottom."""
        x, y = self.on_canvas(*(v + 0.5 + o / 2 for v, o in zip(cell, outward, strict=True)))
        return self.box["x"] + x, self.box["y"] + y

    def drag(self, start, end):
        """From the bottom of one cell to the bottom of another."""
        self.page.mouse.move(*self.face(start))
        self.page.mouse.down()
        self.page.mouse.move(*self.face(end), steps=2)
        self.page.mouse.up()
        self.look()

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)
        self.look()

    def command(self):
        return self.page.get_by_test_id("step").locator(".command")
