"""From the engine's keys to sentences, in the reader's language."""
