"""The operator's panel. It reads rows, and changes a table only through `table.play`."""
