"""Playing a coup by a game's steps: who is awaited, their moves, and the croupier's part."""
