"""Settings, from the environment. docs/running.md lists the variables."""

from config.settings.accounts import *  # noqa: F403
from config.settings.environment import *  # noqa: F403
from config.settings.logs import *  # noqa: F403
from config.settings.services import *  # noqa: F403
from config.settings.site import *  # noqa: F403
