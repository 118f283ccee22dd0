"""Who is playing: guests, their names and avatars, and who is here now."""
