"""A player as a whole: their page and settings, and exporting, merging and deleting what is theirs."""
