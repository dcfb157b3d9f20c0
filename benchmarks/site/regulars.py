"""The people at table 1, whom a benchmark can come back as. They also have a club."""

SEATS = 8
FIRST_MATCH = "MATCH2345"  # The code of the table where the club began.


def regular(seat: int) -> str:
    return f"{seat + 1:032x}"
