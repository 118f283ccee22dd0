import os

import pytest

from apps.operations.cluster.programs import locate


def find_program(*names):
    """Skips the test where the program is missing, except in CI, which must run everything."""
    for name in names:
        if path := locate(name):
            return path
    if os.environ.get("CI"):
        pytest.fail(f"{names[0]} is not installed, and CI may not skip the tests that need it")
    pytest.skip(f"{names[0]} is not installed")
