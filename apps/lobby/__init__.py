"""The home page, the games' pages and the live list of tables."""
