"""A real server that tests can drive: its clock is theirs, and so is the top of its shoe."""
