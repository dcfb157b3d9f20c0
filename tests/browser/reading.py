"""Reads a bent card from a screenshot, as a player would. Places are shares of the card's box."""

import io

from PIL import Image


def is_red(r, g, b):
    return r > 135 and g < 58 and b < 70


def is_black(r, g, b):
    return max(r, g, b) < 90 and abs(r - g) < 16


def is_paper(r, g, b):
    return r > 185 and r - b < 45 and b > 150


def is_glove(r, g, b):
    """Cool white, where the paper is ivory."""
    return r > 215 and b >= r


class Glimpse:
    def __init__(self, page, box):
        self.image = Image.open(io.BytesIO(page.screenshot(clip=box))).convert("RGB")
        self.width, self.height = self.image.size

    def shows(self, colour, x, y):
        return colour(*self.image.getpixel((int(x * self.width), int(y * self.height))))

    def share(self, colour, across, down):
        """How much of a rectangle has this colour."""
        xs = [across[0] + (across[1] - across[0]) * step / 20 for step in range(20)]
        ys = [down[0] + (down[1] - down[0]) * step / 20 for step in range(20)]
        return sum(self.shows(colour, x, y) for x in xs for y in ys) / 400

    def red_marks(self):
        """The middle of each separate mark in red ink, from the top down."""
        pixels = self.image.load()
        ink = {
            (x, y) for x in range(self.width) for y in range(self.height) if is_red(*pixels[x, y])
        }
        marks = []
        while ink:
            mark = [ink.pop()]
            for x, y in mark:
                touching = ink & {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
                ink -= touching
                mark.extend(touching)
            xs, ys = zip(*mark, strict=True)
            marks.append((sum(xs) / len(xs) / self.width, sum(ys) / len(ys) / self.height))
        return sorted(marks, key=lambda mark: mark[1])

    def frame_line(self):
        """How far across a black line runs down the paper, if one does."""
        for x in (column / self.width for column in range(self.width - 12)):
            black = self.share(is_black, (x, x), (0.2, 0.8))
            if black > 0.9 and self.share(is_paper, (x + 0.03, x + 0.03), (0.2, 0.8)) > 0.9:
                return x
        return None
