"""What later apps may react to. Handlers run in the sender's transaction."""

from django.dispatch import Signal

became_member = Signal()
"""Sent with the `user` who signed up. It may be sent twice for one."""

player_removed = Signal()
"""Sent with the `user_id` of someone banned or being deleted: they give up every seat and offer."""
