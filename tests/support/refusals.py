from contextlib import contextmanager

import pytest

from apps.core.refusals import Refusal


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.code == code
