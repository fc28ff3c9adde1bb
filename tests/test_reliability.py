import subprocess
import sys
from pathlib import Path

import pytest

from reliability import STRESS_TESTS


@pytest.mark.slow
@pytest.mark.parametrize("name", STRESS_TESTS)
def test_the_box_survives_a_small_stress_test(name):
    """In a process of its own, since they fork, and count threads and descriptors."""
    command = [sys.executable, "-m", "reliability", "--small", name]
    done = subprocess.run(
        command, cwd=Path(__file__).parents[1], capture_output=True, text=True, timeout=900
    )
    assert done.returncode == 0, done.stdout + done.stderr
