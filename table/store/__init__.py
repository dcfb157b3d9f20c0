"""Between a table's state and its rows. Only `table.play` writes through this."""
