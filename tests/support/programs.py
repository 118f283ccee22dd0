import os

import pytest

from apps.operations.cluster.programs import locate


def require(is_there, name):
    """Skips the test where something is missing, except in CI, which must run everything."""
    if not is_there and os.environ.get("CI"):
        pytest.fail(f"{name} is not installed, and CI may not skip the tests that need it")
    if not is_there:
        pytest.skip(f"{name} is not installed")


def find_program(*names):
    path = next(filter(None, map(locate, names)), None)
    require(path, names[0])
    return path
