"""Punto banco: its steps, its dealing and the croupier's calls."""
