"""Rules and bots, a package per game. Plain Python: Django appears only under `management`."""
