"""The Wi-Fi radio. No finding names a network."""

from pathlib import Path

from tensionclock.doctor.facts import BoxFacts
from tensionclock.doctor.findings import Findings, found, passed

HOTSPOT_PROGRAMS = ("iw", "dnsmasq")
"""The first counts the hotspot's phones, and the second gives them addresses."""


def radio(facts: BoxFacts) -> Findings:
    machine = facts.machine
    radios = list(machine.path("/sys/class/net").glob("*/phy80211"))
    if not (radios and facts.config.wifi.enabled):
        return
    if all(_is_blocked(facts, it) for it in radios):
        yield found("wifi-blocked")
    elif "global\ncountry 00:" in machine.output_of("iw", "reg", "get"):
        yield found("wifi-no-country")
    else:
        yield passed("The Wi-Fi radio is on.")
    if missing := [name for name in HOTSPOT_PROGRAMS if not machine.has_program(name)]:
        yield found("wifi-tools-missing", names=", ".join(missing))


def _is_blocked(facts: BoxFacts, radio: Path) -> bool:
    switches = [*radio.glob("rfkill*/soft"), *radio.glob("rfkill*/hard")]
    return "1" in map(facts.machine.read, switches)


def power_saving(facts: BoxFacts) -> Findings:
    """It matters only on a network that the box has joined, and is set only then."""
    machine = facts.machine
    for radio in sorted(machine.path("/sys/class/net").glob("*/phy80211")):
        name = radio.parent.name
        if (
            machine.read(radio.with_name("operstate")) == "up"
            and "\ttype managed\n" in machine.output_of("iw", "dev", name, "info")
            and machine.output_of("iw", "dev", name, "get", "power_save").split()[-1:] == ["on"]
        ):
            yield found("wifi-power-saving", interface=name)
