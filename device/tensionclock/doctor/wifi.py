"""The Wi-Fi radio. No finding names a network."""

from tensionclock.doctor.facts import BoxFacts
from tensionclock.doctor.findings import Findings, found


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
