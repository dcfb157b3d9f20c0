"""The load generator: many tables on one thread, with as little work per message as will do."""
