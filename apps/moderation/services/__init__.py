"""Every change that moderation makes. Pages and commands only call these."""
