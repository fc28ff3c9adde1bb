"""Where the configuration and the saves are, when no option says."""

from pathlib import Path

import platformdirs

INSTALLED_CONFIG = Path("/etc/tensionclock/config.toml")
INSTALLED_DATA = Path("/var/lib/tensionclock")


def default_data() -> Path:
    return platformdirs.user_data_path("tensionclock", appauthor=False)
