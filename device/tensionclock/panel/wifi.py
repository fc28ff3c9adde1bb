"""Finding the box: its address, its hotspot, and word of a change of network."""

from dataclasses import replace

from tensionclock.panel.actions import StartHotspot
from tensionclock.panel.dialogs import DialogContext
from tensionclock.panel.gestures import Gesture, tap
from tensionclock.panel.lists import MenuPage, Option, Picker, leave_menus
from tensionclock.panel.scenes import Address, JoinCode, Notice, Scene
from tensionclock.panel.slides import Slide
from tensionclock.panel.wifi_status import WIFI_PROBLEMS, WifiProblem, WifiStatus
from tensionclock.signals import Button

SCAN_S = 30.0
"""Long enough to find a phone and open its camera."""


def _codes(wifi: WifiStatus) -> list[Scene]:
    if wifi.hotspot:
        return [JoinCode(wifi.hotspot), Address(wifi.address, "2. Open")]
    return [Address(wifi.address, wifi.network)] if wifi.address else []


def _notice(problem: WifiProblem) -> Notice:
    return Notice(WIFI_PROBLEMS[problem.code][0], problem.message)


class WifiAnnouncer:
    """Shows the way in when it changes. The next slap takes the screen back."""

    def __init__(self, context: DialogContext) -> None:
        self._context = context
        self._slides: list[Slide] = []
        self._network = ""
        """The last one that the box was on."""

    def follow(self, wifi: WifiStatus) -> bool:
        """Whether there is something new to see."""
        context = self._context
        was, context.wifi = context.wifi, wifi
        if wifi.has_phones and not was.has_phones:
            self._withdraw([it for it in self._slides if isinstance(it.scene, JoinCode)])
        fresh = wifi.problem.code if wifi.problem and wifi.problem != was.problem else None
        # These come with no change of state, since the box tried by itself.
        failed = fresh == "no_hotspot" or (fresh, wifi.state) == ("wrong_password", "hotspot")
        if (wifi.state, wifi.network) == (was.state, was.network) and not failed:
            if wifi.address != was.address:
                self._correct_address(wifi.address)
            return False
        self._withdraw(self._slides)
        scenes: list[Scene] = []
        moved = False
        if wifi.state == "connected":
            moved, self._network = self._network not in ("", wifi.network), wifi.network
        if wifi.state == "joining":
            scenes = [Notice("Joining", wifi.network)]
        elif moved or wifi.state == "hotspot" or was.state in ("hotspot", "joining"):
            scenes = _codes(wifi)
        self._slides = [Slide(scene, SCAN_S) for scene in scenes]
        if wifi.problem and (wifi.state == "hotspot" or failed):
            self._slides.insert(0, Slide(_notice(wifi.problem), kept=True))
        for slide in self._slides:
            context.slides.append(slide, context.now)
        return bool(self._slides)

    def _correct_address(self, url: str) -> None:
        """A network may give its address a moment after the box has joined it."""

        def corrected(slide: Slide) -> Slide:
            if isinstance(slide.scene, Address):
                return replace(slide, scene=replace(slide.scene, url=url))
            return slide

        self._slides = [corrected(it) for it in self._slides]
        self._context.slides.revise(corrected, self._context.now)

    def _withdraw(self, slides: list[Slide]) -> None:
        self._context.slides.revise(lambda it: None if it in slides else it, self._context.now)


class _AddressPage(MenuPage):
    """On the hotspot it has two codes, and any button but CLEAR turns to the other."""

    timeout = 60.0
    _turns = 0

    def _scenes(self) -> list[Scene]:
        context = self.context
        if context.wifi.hotspot:
            return _codes(context.wifi)
        if address := context.wifi.address or context.address:
            return [Address(address)]
        return [Notice("No network", "The buttons work without one.", ("", "", "Back", ""))]

    def tapped(self, gesture: Gesture) -> None:
        self._turns += 1
        if gesture == tap(Button.CLEAR) or len(self._scenes()) == 1:
            self.close()

    def scene(self) -> Scene:
        scenes = self._scenes()
        return scenes[self._turns % len(scenes)]


def open_address(context: DialogContext) -> None:
    if context.wifi.hotspot:
        context.actions.append(StartHotspot())  # Someone is about to join, so it must stay on.
    context.open(_AddressPage(context))


def open_hotspot(context: DialogContext) -> None:
    def start() -> None:
        leave_menus(context)
        context.actions.append(StartHotspot())
        context.say("Hotspot", "Starting. Its code comes next.")

    wifi = context.wifi
    if wifi.hotspot:
        open_address(context)
    elif wifi.state == "unavailable" and wifi.problem:
        leave_menus(context)
        context.slides.present([Slide(_notice(wifi.problem))], context.now)
    elif wifi.state == "connected":
        options = [Option("No", lambda: picker.close()), Option("Yes, make a hotspot", start)]
        picker: Picker = Picker(context, f"Leave {wifi.network}?", options)
        context.open(picker)
    else:
        start()
