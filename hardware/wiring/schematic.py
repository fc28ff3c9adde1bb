"""The box's circuit. Each tag names the header pin that the harnesses give it."""

import schemdraw
from schemdraw import elements as elm
from schemdraw import logic

from hardware.wiring.harness import Wiring


class Sheet:
    """The schematic being drawn, with a method for each of its sections."""

    def __init__(self, wiring: Wiring) -> None:
        self.wiring = wiring
        self.page = schemdraw.Drawing(canvas="svg", show=False)
        self.page.config(margin=1, fontsize=11, bgcolor="white")
        self.add = self.page.add

    def note(self, x: float, y: float, words: str, size: int = 11) -> None:
        self.add(elm.Label().at((x, y - 0.15)).right().label(words, halign="left", fontsize=size))

    def tag(self, x: float, y: float, ref: str, pin: int | str) -> None:
        place, name = self.wiring.feed(ref, pin)
        self.add(elm.Dot(open=True).at((x, y)).right().label(f"{name}, pin {place} ", "left"))

    def named(self, ref: str) -> str:
        return f"{ref} {self.wiring.parts[ref]['type']}"

    def line(self, *points: tuple[float, float]) -> None:
        for index in range(1, len(points)):
            self.add(elm.Line().endpoints(points[index - 1], points[index]))

    def board(self, x: float, y: float, ref: str, pins: list[str], tagged: bool = True) -> None:
        """A module with its pins down the left side, one unit apart."""
        top, bottom = y + 0.5, y - len(pins) + 0.5
        self.line((x, top), (x + 3, top), (x + 3, bottom), (x, bottom), (x, top))
        self.note(x, top + 0.4, self.named(ref))
        for row, pin in enumerate(pins):
            self.note(x + 0.2, y - row, pin)
            if tagged:
                self.line((x - 1, y - row), (x, y - row))
                self.tag(x - 1, y - row, ref, pin)

    def ring(self) -> None:
        self.note(-3, 1.5, "Ring", 16)
        for y, pin in ((0, "5V"), (-5, "GND")):
            self.line((0, y), (14, y), (14, -2.5 + (1 if y == 0 else -1)))
            self.tag(0, y, "RING", pin)
        self.line((14, -1.5), (17, -1.5))
        self.line((14, -3.5), (17, -3.5))
        self.board(17, -1.5, "RING", ["5V", "IN", "GND"], tagged=False)
        self.add(logic.Buf().endpoints((0, -2.5), (6, -2.5)))
        self.tag(0, -2.5, "U1", 2)
        self.note(0.3, -1.1, self.named("U1").replace(" ", "\n"))
        self.note(1.6, -2.2, "2")
        self.note(3.9, -2.2, "3")
        self.line((2.9, 0), (2.9, -2.17))
        self.line((2.9, -2.83), (2.9, -5))
        self.note(3.1, -1.1, "14 VCC")
        self.note(3.1, -3.9, "7 GND\n1 /OE")
        self.line((6, -2.5), (14.3, -2.5))
        self.add(elm.Resistor().endpoints((14.3, -2.5), (17, -2.5)).label(self.named("R1")))
        for x, ref in ((6.5, "C2"), (10.5, "C1")):
            self.add(elm.Capacitor(polar=ref == "C1").endpoints((x, 0), (x, -2)))
            self.line((x, -2), (x, -5))
            self.note(x + 0.5, -1.1, self.named(ref))
        for x in (2.9, 6.5, 10.5):
            self.add(elm.Dot().at((x, 0)))
            self.add(elm.Dot().at((x, -5)))
        self.add(elm.Ground().at((2.9, -5)).right())
        self.note(4, -5.8, "U1's spare inputs 4, 5, 9, 10, 12 and 13 also go to ground.")
        self.note(4, -6.3, "Crossing lines join only at a dot.")

    def to_ground(self, x: float, y: float, ref: str, pin: str) -> None:
        self.add(elm.Ground().at((x, y)).right())
        self.note(x + 0.3, y, "{1}, pin {0}".format(*self.wiring.feed(ref, pin)))

    def buttons(self) -> None:
        self.note(-3, -7.5, "Buttons", 16)
        for row, ref in enumerate(("ADD", "ROLL", "CLEAR", "SCALE")):
            y = -9 - 1.7 * row
            self.add(elm.Button().endpoints((0, y), (4, y)).label(ref))
            self.tag(0, y, ref, "A")
            self.to_ground(4, y, ref, "B")

    def sound(self) -> None:
        self.note(-3, -16.3, "Speaker", 16)
        self.board(1, -18, "AMP", ["VIN", "BCLK", "LRC", "DIN", "GND"])
        self.line((4, -19.75), (5.5, -19.75))
        self.line((4, -20.25), (5.5, -20.25))
        self.add(elm.Speaker().at((5.5, -19.75)).right())
        self.note(4.4, -21.4, "Never ground\neither wire.")
        self.note(9, -16.3, "Or a piezo", 16)
        self.add(elm.Resistor().endpoints((12, -19), (15, -19)).label(self.named("R2")))
        self.tag(12, -19, "R2", "A")
        self.add(elm.Crystal().endpoints((15, -19), (18, -19)).label("PIEZO"))
        self.to_ground(18, -19, "PIEZO", "MINUS")

    def lamp(self) -> None:
        self.note(9, -20.7, "The GM's lamp", 16)
        self.add(elm.Resistor().endpoints((12, -22.2), (15, -22.2)).label(self.named("R3")))
        self.tag(12, -22.2, "R3", "A")
        self.add(elm.LED().endpoints((15, -22.2), (18, -22.2)).label("LAMP", "bottom"))
        self.to_ground(18, -22.2, "LAMP", "MINUS")


def draw(wiring: Wiring) -> str:
    sheet = Sheet(wiring)
    sheet.ring()
    sheet.buttons()
    sheet.note(9, -7.5, "Screen", 16)
    sheet.board(13, -9.5, "SCREEN", ["VCC", "SDA", "SCL", "GND"])
    sheet.sound()
    sheet.lamp()
    return str(sheet.page.get_imagedata("svg").decode()) + "\n"
