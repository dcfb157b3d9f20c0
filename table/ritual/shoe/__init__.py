"""What every game shares of a shoe: its life, its way round the table, and the cards out of it."""
