"""The people at table 1, whom a benchmark can come back as."""

SEATS = 8


def regular(seat: int) -> str:
    return f"{seat + 1:032x}"
