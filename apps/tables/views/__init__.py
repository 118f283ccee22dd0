"""Pages and forms. They read, call one service, and redirect."""
