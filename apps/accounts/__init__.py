"""Who is playing: guests and members, their names and avatars, and who is here now."""
