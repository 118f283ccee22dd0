import subprocess

from tests.support.server import MANAGE, user_environment


def manage(*arguments, **variables):
    """Runs a command as an operator would, with only these settings."""
    environment = user_environment(**{name: str(value) for name, value in variables.items()})
    return subprocess.run([*MANAGE, *map(str, arguments)], env=environment, capture_output=True, text=True)


def succeeded(finished):
    assert finished.returncode == 0, finished.stderr
    return finished.stdout


def refused(finished):
    assert finished.returncode == 1
    assert "Traceback" not in finished.stderr
    return finished.stderr
