"""Sockets and clocks: the table as it happens, on Channels and Daphne."""
