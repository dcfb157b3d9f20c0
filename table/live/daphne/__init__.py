"""All that is Daphne's and Twisted's own. Nothing else touches either."""
