"""What the other apps stand on: the server, sockets, deadlines, jobs, limits and languages."""
