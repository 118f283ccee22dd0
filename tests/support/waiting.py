import time

PATIENCE_SECONDS = 60
POLL_SECONDS = 0.1


def eventually(condition):
    """Waits for something that another process brings about, and returns it."""
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < give_up_at, "it never happened"
        time.sleep(POLL_SECONDS)
    return result
