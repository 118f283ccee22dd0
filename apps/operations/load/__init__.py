"""The load test: real matches over loopback sockets, against a server that it starts itself."""
