"""The table as a pure function: a state, a command and the time give the next state."""
