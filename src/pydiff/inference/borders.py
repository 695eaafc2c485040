"""Finding the picture inside black bars, a frame, a caption strip or the page of a screenshot.

A border is a strip of one colour along an edge, perhaps with text on it, that ends in a straight step to the
picture. A black sky is flat too, but it ends in a skyline or fades out, and so belongs to the picture.

A line is a row or a column, and a sample's distance is its greatest difference from the border's colour.
"""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pydiff.diffusion.resize import Floats
from pydiff.inference.windows import Window
from pydiff.media.samples import Pixels, has_alpha, to_float

_SAMPLES_PER_LINE = 128  # enough to notice a mast or a spire that crosses a horizon
_BLOCK = 16  # lines; compression spreads ripples from a step as far as the edge of its block
_RIPPLE = 2.5 / 255  # compression leaves steps and ripples up to this high even in black areas
_STEP_OVER_RIPPLE = 5  # beside a high step, the ripples reach a fifth of its height
_LEAST_SKY_SHARE = 0.2  # of the height; a lone strip at the top that is thinner is a bar
_BRIGHTEST_SHADOW = _LEAST_TEXT_CONTRAST = 0.25
_DARKEST_WHITE = 0.94
_LEAST_SIDE, _LEAST_AREA_SHARE = 16, 0.04  # anything smaller on a flat ground is an object, not a picture
_MOST_LAYERS = 6  # such as a toolbar, its rule, a page, a frame, and bars inside that


def find_picture(pixels: Pixels) -> Window:
    """Return the window of an H×W×C array that lies inside its borders: all of it, if it has none."""
    picture = window = Window.whole(*pixels.shape[:2])
    least_area = _LEAST_AREA_SHARE * pixels.shape[0] * pixels.shape[1]
    for _ in range(_MOST_LAYERS):
        inner = _inside_one_layer(pixels[window])
        if inner.shape == window.shape:
            break
        window = Window(
            *(slice(a.start + b.start, a.start + b.stop) for a, b in zip(window, inner, strict=True))
        )
        height, width = window.shape
        if min(height, width) < _LEAST_SIDE or height * width < least_area or _is_chart(pixels[window]):
            break
        picture = window
    return picture


def edit_inside(pixels: Pixels, picture: Window, edit: Callable[[Pixels], Pixels]) -> Pixels:
    """Return the H×W×C array with `edit` applied to the window `picture` alone, and the rest unchanged."""
    if picture.shape == pixels.shape[:2]:
        return edit(pixels)
    edited = edit(pixels[picture])
    result = pixels.copy(order="K")
    result[picture] = edited
    return result


def _inside_one_layer(pixels: Pixels) -> Window:
    """Return the window inside the outermost border at each edge."""
    whole, across = Window.whole(*pixels.shape[:2]), pixels.swapaxes(0, 1)
    edges = (pixels, pixels[::-1], across, across[::-1])
    colour = next((colour for colour in map(_edge_colour, edges) if colour is not None), None)
    if colour is None:  # which settles it for nearly every photo
        return whole

    # On a wide page the picture's edge spans only a part of each line. So the steps are first sought along
    # a guess at the picture, and then along what was found, which confirms them.
    window = _guess(pixels, colour)
    for _ in range(3):
        last, window = window, Window(_extent(pixels[:, window.columns]), _extent(across[:, window.rows]))
        if window == last:
            return _with_scenery(edges, window)
    return whole


def _guess(pixels: Pixels, colour: Floats) -> Window:
    """Return roughly the window in which the rows and columns mostly differ from `colour`."""
    differs = _distances(pixels[:: _stride(len(pixels))], colour) > 0
    sides = []
    for counts, length in zip((differs.sum(1), differs.sum(0)), pixels.shape, strict=False):
        busy, step = np.flatnonzero(counts >= counts.max() / 2), _stride(length)
        sides.append(slice(int(busy[0]) * step, min((int(busy[-1]) + 1) * step, length)))
    return Window(*sides)


def _extent(lines: Pixels) -> slice:
    """Return which of N×length×C lines lie between the borders at their two ends."""
    ends = [(end, _edge_colour(end)) for end in (lines, lines[::-1])]
    distances = [None if colour is None else _distances(end, colour) for end, colour in ends]
    widths = [0 if end is None else _first_step(end) for end in distances]
    first, last = distances
    if first is not None and last is not None and (bar := _equal_bars(first, last)):
        widths = [width if 0 < width <= bar + 2 else bar for width in widths]  # encoders round to even sizes
    start, stop = widths[0], len(lines) - widths[1]
    return slice(start, stop) if start < stop else slice(0, len(lines))


def _first_step(distances: Floats) -> int:
    """Return the line at which most samples leave the border's colour at once, or 0 if none does."""
    medians = np.sort(distances, axis=1)[:, distances.shape[1] // 2]
    # Dense text moves the median of a line or two, but not of four in a row.
    typical = sliding_window_view(np.pad(medians, (0, 3), "edge"), 4).min(1)
    # Each line is compared with those up to two before it, since resizing blurs the line between.
    before = np.maximum(np.arange(len(typical)) - 2, 0)
    ripples = np.maximum.accumulate(typical)[before]
    (steps,) = np.nonzero(typical >= np.maximum(_STEP_OVER_RIPPLE * ripples, _RIPPLE))
    if not len(steps):
        return 0
    steps = steps[steps <= steps[0] + _BLOCK]  # the first may be only a ripple
    step = int(steps[np.argmax(typical[steps] - typical[steps - 1])])
    # Something that stands across the step, as a mast does on a horizon, shows that it is no border.
    inside = np.maximum(distances[step : step + 2].max(0), typical[step])
    crossing = distances[max(step - 4, 0) : before[step] + 1].min(0) > inside / 2 + _RIPPLE
    return 0 if crossing.any() else step


def _equal_bars(first: Floats, last: Floats) -> int:
    """Return the width of two equal, blank bars, given the distances from both ends inwards; or else 0.

    Such bars vouch for each other, so they need not be told from every part of a night scene's black edge.
    """
    blanks = [int(np.argmax(end.any(1))) for end in (first, last)]
    if not min(blanks) or max(blanks) - min(blanks) > _BLOCK:
        return 0
    lines = slice(min(blanks) - 1, max(blanks) + _BLOCK + 1)
    levels = np.stack([first[lines].mean(1), last[lines].mean(1)])
    jumps = np.diff(levels)
    at = int(np.argmax(jumps.sum(0)))
    # The greatest jump must be abrupt at both ends, which the top and foot of a subject on black are not.
    abrupt = (jumps[:, at] > levels[:, at + 1 : at + 4].max(1) / 4).all()
    marked = ((first[lines][at + 1] > 0).mean() + (last[lines][at + 1] > 0).mean()) / 2
    return lines.start + at + 1 if abrupt and marked >= 0.2 else 0


def _with_scenery(edges: Sequence[Pixels], inside: Window) -> Window:
    """Return `inside`, widened by each strip that is more likely a sky or a shaded wall than a border.

    `edges` are the lines from the top, the bottom, the left and the right inwards.
    """
    height, width = edges[0].shape[:2]
    widths = [inside.rows.start, height - inside.rows.stop, inside.columns.start, width - inside.columns.stop]
    colours = [_edge_colour(edge) if n else None for edge, n in zip(edges, widths, strict=True)]
    for side, colour in enumerate(colours):
        if colour is None or sum(other is not None and (other == colour).all() for other in colours) > 1:
            continue  # a colour that recurs at another edge is a border's
        brightness = colour[: 1 if len(colour) < 3 else 3].max()
        dark = brightness < _BRIGHTEST_SHADOW
        plain = _distances(edges[side][: widths[side]], colour).max() < _LEAST_TEXT_CONTRAST
        sky = side == 0 and widths[side] > _LEAST_SKY_SHARE * height and (dark or plain)  # it may have stars
        if sky or (dark and plain and brightness > 0):
            widths[side] = 0
    top, bottom, left, right = widths
    return Window(slice(top, height - bottom), slice(left, width - right))


def _is_chart(pixels: Pixels) -> bool:
    """Whether all rows or all columns are alike, as in a flat patch or a step wedge."""
    planes = _sampled(pixels[:: _stride(len(pixels))])
    return bool((planes == planes[:, :1]).all() or (planes == planes[:, :, :1]).all())


def _stride(length: int) -> int:
    return -(-length // _SAMPLES_PER_LINE)


def _sampled(lines: Pixels) -> Floats:
    """Return evenly spaced samples of N×length×C lines, as C×N×samples in 0..1. Hidden colours become 0."""
    planes = to_float(np.ascontiguousarray(lines[:, :: _stride(lines.shape[1])].transpose(2, 0, 1)))
    return planes * (planes[-1] > 0) if has_alpha(lines) else planes


def _edge_colour(lines: Pixels) -> Floats | None:
    """Return the colour, C×1×1, that three quarters of the first line have, if there is one."""
    line = _sampled(lines[:1])
    colour = np.sort(line)[..., line.shape[-1] // 2, None]
    # Ripples reach the outer edge of a thin white frame. In darker colours, they look like grain.
    tolerance = 1 - _DARKEST_WHITE if colour.min() >= _DARKEST_WHITE else 0
    alike = np.count_nonzero((np.abs(line - colour) <= tolerance).all(0))
    return colour if alike >= 0.75 * line.shape[-1] else None


def _distances(lines: Pixels, colour: Floats) -> Floats:
    """Return the distances, N×samples, of evenly spaced samples of N×length×C lines."""
    return np.abs(_sampled(lines) - colour).max(0)
