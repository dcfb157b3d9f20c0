"""The night's record, read from rows that are already public: settled coups and ended shoes."""
