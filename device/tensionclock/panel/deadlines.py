"""A deadline is a time in seconds, or None when nothing is waited for."""


def earliest(*deadlines: float | None) -> float | None:
    return min((deadline for deadline in deadlines if deadline is not None), default=None)
