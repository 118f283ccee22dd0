"""The whole cluster on one machine, from installed programs. Each part can be killed and restarted."""
