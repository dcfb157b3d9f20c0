"""The game on paper: no Django, no clock and no randomness."""
