"""The people at a table, and its hosting."""
