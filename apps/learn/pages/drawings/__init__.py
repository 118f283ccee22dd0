"""Geometry for the diagrams. templates/learn/pages/drawings/ turns it into SVG."""
