"""Everything that changes a table, a file per verb. Each action locks, checks, writes and publishes."""
