"""What the rows must hold after a kill, given what the punters were told."""

from collections import Counter, defaultdict

from tests.reliability.commands import query

NEVER = {
    "A club has two open tables": """
        SELECT club_id FROM table_table WHERE closed_at IS NULL AND club_id IS NOT NULL
        GROUP BY club_id HAVING COUNT(*) > 1""",
    "Play again closed a table and opened none": """
        SELECT code FROM table_table
        WHERE next_code != '' AND next_code NOT IN (SELECT code FROM table_table)""",
    "A night was not recorded exactly once": """
        SELECT code FROM table_table t
        WHERE (SELECT COUNT(*) FROM table_night WHERE table_id = t.id) != CASE
            WHEN club_id IS NOT NULL AND finished_at IS NOT NULL AND played > 0
            THEN 1 ELSE 0 END""",
    "A seat's chips are not its ledger's": """
        SELECT id FROM table_seat s WHERE chips !=
            (SELECT COALESCE(SUM(amount), 0) FROM table_ledgerentry WHERE seat_id = s.id)""",
}


def faults_in_the_rows(environment, punters, tally):
    def rows(columns, source):
        sql = f"SELECT code, {columns} FROM {source} JOIN table_table t ON t.id = x.table_id"
        return query(environment, sql)

    yield from _check_bets(rows, punters)
    yield from _check_gifts(rows, punters)
    winners = {(code, coup): won for code, coup, won in rows("serial, winner", "table_round x")}
    for (code, coup), winner in tally.winners.items():
        if winners.get((code, coup)) != winner:
            yield f"The result of coup {coup} at {code} was shown but not kept"
    ended = "SELECT code, next_code FROM table_table WHERE finished_at IS NOT NULL"
    next_codes = dict(query(environment, ended))
    for code in tally.podiums.keys() - next_codes.keys():
        yield f"The podium at {code} was shown but not kept"
    for code, next_code in tally.next_codes.items() - next_codes.items():
        yield f"{code} led to {next_code}, but no longer does"
    for fault, sql in NEVER.items():
        if found := query(environment, sql):
            yield f"{fault}: {found}"


def _check_bets(rows, punters):
    bets = defaultdict(dict)
    placed = "table_bet b JOIN table_round r ON r.id = b.round_id"
    placed += " JOIN table_seat x ON x.id = b.seat_id"
    for code, seat, coup, wager, stake in rows("key, serial, wager, stake", placed):
        bets[seat, code, coup][wager] = stake
    rounds = rows("serial, step, match_coups, CAST(limits ->> 'min_bet' AS int)", "table_round x")
    removed = set(rows("key", "(SELECT * FROM table_seat WHERE removed_by != '') x"))
    for punter in punters:
        last_bet = next(reversed(punter.may_hold), None)
        for code, coup, step, is_match, least in rounds:
            if code not in punter.codes:
                continue
            promised = punter.may_hold.get((code, coup), [{}])
            allowed = [*promised]
            if step == "unplayed" or ((code, punter.seat) in removed and (code, coup) == last_bet):
                allowed.append({})  # The host's act sent the stakes back.
            if is_match and {} in allowed:
                allowed.append({"banker": least})
            if (held := bets[punter.seat, code, coup]) not in allowed:
                yield f"In coup {coup} at {code}, {promised[0]} was acknowledged: {held} kept"


def _check_gifts(rows, punters):
    gifts = Counter(rows("amount", "(SELECT * FROM table_ledgerentry WHERE kind = 'gift') x"))
    for punter in punters:
        for amount in punter.gifts:
            if not gifts[punter.code, amount]:
                yield f"A gift of {amount} at {punter.code} was lost"
    for (code, amount), times in gifts.items():
        if times > 1:
            yield f"A gift of {amount} at {code} was made {times} times"
