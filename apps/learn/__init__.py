"""Learning and trust: the rules, the tutorial, replays and the coach."""
