"""A throwaway site with something on every page, made through the real services."""
