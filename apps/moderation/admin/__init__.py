"""Django's admin, in the site's own look. Every page reads; only a decision's form changes anything."""
