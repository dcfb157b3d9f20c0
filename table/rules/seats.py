"""The places at a big table, which has no seat 13."""

SEAT_NUMBERS = (*range(1, 13), 14, 15)
