"""Who may come in: browsers, codes, one-use tokens, origins and the limits on each address."""
