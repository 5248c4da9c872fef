"""The sounds of the night and of the day. The desktop and the page each make them from these numbers."""

from typing import NamedTuple


class Call(NamedTuple):
    """One creature's call: a note that glides, a few times over."""

    from_hertz: float
    to_hertz: float
    seconds: float  # Of one note. A rest of the same length follows it.
    times: int
    starts: tuple[float, ...]  # Seconds into the loop.
    loudness: float


class AmbienceShape(NamedTuple):
    seconds: float  # Of the loop.
    breeze: float  # The loudness of a low hiss, which swells once in the loop.
    calls: tuple[Call, ...]


def _every(seconds: float, first: float, last: float) -> tuple[float, ...]:
    return tuple(round(first + seconds * step, 2) for step in range(int((last - first) / seconds) + 1))


AMBIENCES = {
    "night": AmbienceShape(
        17,
        0.02,
        (
            Call(4300, 4250, 0.022, 4, _every(0.83, 0.2, 11), 0.03),  # Two crickets.
            Call(3800, 3780, 0.03, 3, _every(1.27, 6, 16.5), 0.02),
            Call(400, 360, 0.32, 2, (12.5,), 0.05),  # An owl.
        ),
    ),
    "day": AmbienceShape(
        19,
        0.03,
        (
            Call(2500, 3400, 0.06, 3, (1, 6.4, 7.3, 14.8), 0.035),  # Two small birds.
            Call(3900, 2800, 0.1, 2, (3.7, 10.9, 17.2), 0.025),
            Call(560, 500, 0.22, 3, (8.6,), 0.035),  # A dove.
        ),
    ),
}
