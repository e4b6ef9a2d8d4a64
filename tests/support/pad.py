"""A finger on the pad."""

import math
from itertools import pairwise

from tests.support.sculpting import strokes_of
from tests.support.touches import finger_at, send_touches


class Pad:
    def __init__(self, page, piece):
        page.locator(f"#making-{piece} .sculpt, .sculpture[data-screen='{piece}'] .sculpt").tap()
        page.locator("#plate.ready").wait_for()
        self.page, self.box = page, page.locator("#plate").bounding_box()

    def finger(self, point, **options):
        x, y = (
            self.box[axis] + (at + 4) / 108 * self.box["width"] for axis, at in zip("xy", point, strict=True)
        )
        return finger_at(x, y, **options)

    def stroke(self, points, end="End", resting=(), step=5, radius=12):
        """`resting` fingers stay down meanwhile. With `end` None, so does this one."""
        send_touches(self.page, "Start", *resting, self.finger(points[0], radius=radius))
        for (x, y), (u, v) in pairwise(points):
            count = math.ceil(math.dist((x, y), (u, v)) / step)
            for share in (n / count for n in range(1, count + 1)):
                point = (x + (u - x) * share, y + (v - y) * share)
                send_touches(self.page, "Move", *resting, self.finger(point, radius=radius))
        if end:
            send_touches(self.page, end)

    def sculpt(self, thing):
        for tool, points in strokes_of(thing):
            if (button := self.page.locator(f"[data-tool={tool}][aria-pressed=false]")).count():
                button.tap()
            self.stroke(points)
        return self

    def done(self):
        self.page.locator(".pad-head .primary").tap()
