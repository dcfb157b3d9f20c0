"""Between a table's state and its rows. Only `table.play` uses this."""
