"""A picture of the Pi's 40-pin header, saying where each wire goes."""

from html import escape

from hardware.wiring.harness import End, Wiring, header

POWER = {"5V": "#c62828", "3V3": "#b85c00", "GND": "#222222"}
SIGNAL, FREE = "#1565c0", "#757575"
PLAIN_NAMES: dict[End, str] = {
    ("U1", 2): "Ring data, to U1 pin 2",
    ("RAILS", "5V"): "Breadboard + rail",
    ("RAILS", "GND"): "Breadboard − rail",
    ("R2", "A"): "Piezo +, through R2",
    ("PIEZO", "MINUS"): "Piezo −",
    ("R3", "A"): "GM's lamp, through R3",
}


def destination(end: End) -> str:
    ref, pin = end
    if end in PLAIN_NAMES:
        return PLAIN_NAMES[end]
    return f"{ref} button" if pin in ("A", "B") else f"{ref.capitalize()} {pin}"


def draw(wiring: Wiring) -> str:
    goes_to = {pin: destination(end) for (ref, pin), end in wiring.wires if ref == "PI"}
    shapes = [
        '<rect width="720" height="800" fill="white"/>',
        '<rect x="316" y="72" width="88" height="688" rx="10" fill="#dcebdc"/>',
        _text(360, 28, "The header from above, with the card slot at the top", "middle"),
        _text(360, 54, "Even pins run along the edge of the board", "middle", FREE),
        _text(360, 786, "The numbers in the middle are physical pins", "middle", FREE),
    ]
    for pin, name in sorted(header().items()):
        side, anchor = (-1, "end") if pin % 2 else (1, "start")
        x, y = 360 + side * 20, 93 + (pin - 1) // 2 * 34
        used = pin in goes_to
        ink = POWER.get(name, SIGNAL) if used else FREE
        shapes += [
            f'<rect x="{x - 15}" y="{y - 15}" width="30" height="30" rx="{2 if pin == 1 else 15}"'
            f' fill="{ink if used else "white"}"/>',
            _text(x, y + 5, str(pin), "middle", "white" if used else FREE),
            _text(360 + side * 54, y + 5, name, anchor, ink),
        ]
        if used:
            shapes.append(_text(360 + side * 130, y + 5, goes_to[pin], anchor))
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="720" height="800" viewBox="0 0 720 800"'
        ' font-family="DejaVu Sans, sans-serif" font-size="15">\n'
        + "\n".join(shapes)
        + "\n</svg>\n"
    )


def _text(x: int, y: int, words: str, anchor: str, ink: str = "#222222") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{ink}">{escape(words)}</text>'
