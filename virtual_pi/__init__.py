"""A Debian machine under QEMU, with the devices of a Pi, to run the real installer and unit in."""

SCENARIOS = ("play", "wifi", "upgrade", "watchdog", "power_cuts", "upgrade_cuts", "boot")
