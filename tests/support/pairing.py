"""Pairing a browser as a GM does: ask on the page, confirm with the box's buttons."""

from tests.support.waiting import until


def armed(sim):
    """The ring turns white once a hold has lasted long enough."""
    segments = sim.get("/api/sim/outputs")["segments"]
    return all(0 < red == green == blue for red, green, blue in segments)


def confirm(sim):
    """Let in the browser that has waited longest."""
    sim.post("/api/sim/buttons", {"button": "scale", "down": True})
    until(lambda: armed(sim))
    sim.post("/api/sim/buttons", {"button": "scale", "down": False})
    for button in ("add", "add", "scale", "add"):  # Pair a phone; this one; yes.
        sim.slap(button)


def ask(page):
    """Gives the code that the page shows."""
    page.get_by_role("button", name="Ask to be the GM's").click()
    return page.locator(".pairing-code").inner_text()


def pair(page, sim):
    """`page` is at /gm, unpaired. Its first calls get 401s, which `visit` must excuse."""
    ask(page)
    confirm(sim)
    page.locator(".pairing").wait_for(state="detached")
