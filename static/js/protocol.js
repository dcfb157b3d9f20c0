// The messages of docs/protocol.md, as types. Nothing here runs, so no page fetches it.

/** @typedef {"player" | "banker"} Hand */
/** @typedef {Hand | "tie"} Winner */
/** @typedef {Record<string, number>} Bets Hundredths of a chip, by wager. */

/**
 * @typedef {object} Settings
 * @property {string} name
 * @property {"relaxed" | "standard" | "quick"} pace
 * @property {number} min_bet
 * @property {number} max_bet
 * @property {number} max_side_bet
 * @property {number} starting_chips
 * @property {boolean} rebuys
 * @property {string[]} wagers
 * @property {string} banker_pays
 * @property {number} tie_pays
 * @property {number} decks
 */

/** @typedef {{wager: string, label: string, pays: string, min: number, max: number}} Spot */

/**
 * @typedef {object} House
 * @property {string} build
 * @property {string} code
 * @property {number | null} host
 * @property {boolean} paused
 * @property {boolean} locked
 * @property {boolean} closed
 * @property {Settings} settings
 * @property {Spot[]} spots
 */

/**
 * @typedef {object} Seat
 * @property {number} id
 * @property {string} name
 * @property {number | null} number
 * @property {number} chips
 * @property {number} bought_in
 * @property {number} best_win
 * @property {boolean} connected
 * @property {boolean} away
 * @property {boolean} bot
 * @property {boolean} muted
 * @property {boolean} removed
 */

/** @typedef {"cut" | "betting" | "slide" | "squeeze" | "turn" | "result" | "done" | "unplayed"} Step */
/** @typedef {{card: number, hand: Hand, face: string | null, looked: boolean}} DealtCard */

/**
 * @typedef {object} Coup
 * @property {number} id
 * @property {number} number
 * @property {Step} step
 * @property {boolean} last
 * @property {number | null} holder
 * @property {number | null} bettor
 * @property {number | null} place
 * @property {number | null} awaited
 * @property {number | null} card
 * @property {Hand | null} hand
 * @property {DealtCard[]} cards
 * @property {Record<Hand, number | null>} totals
 * @property {Record<string, Bets>} bets By seat id.
 * @property {number[]} ready
 * @property {number[]} waiting The seats whose bets the table is waiting for.
 * @property {Winner | null} winner
 * @property {Record<string, Bets> | null} nets
 * @property {string} call
 * @property {string} why
 * @property {string} needs
 */

/** @typedef {{left: number | null, total: number | null, move_on: number | null}} Clock */
/** @typedef {{seat: number | null, can: string[], faces: Record<string, string>}} You */

/**
 * @typedef {object} Shoe
 * @property {number} number
 * @property {string} commitment
 * @property {number} decks
 * @property {string} banker_pays
 * @property {number} tie_pays
 * @property {number | null} cut
 * @property {string | null} salt
 * @property {string | null} burn
 * @property {number | null} cutter
 */

/**
 * @typedef {object} FinishedCoup
 * @property {string[]} player
 * @property {string[]} banker
 * @property {[number, number]} totals
 * @property {Winner} winner
 * @property {[boolean, boolean]} pairs
 */

/**
 * @typedef {object} Score
 * @property {Shoe} shoe
 * @property {FinishedCoup[]} coups
 * @property {unknown} roads Only the score sheets read these, and they name the type.
 * @property {{number: number, secret: string} | null} revealed
 */

/** @typedef {{id: number, kind: "talk" | "shout" | "notice", seat: number | null, text: string}} Remark */

/**
 * The newest of every part that the server has sent.
 * @typedef {object} View
 * @property {"view"} type
 * @property {number} version
 * @property {Coup} coup
 * @property {Clock} clock
 * @property {You} you
 * @property {House} house
 * @property {Seat[]} seats
 * @property {Score} score
 * @property {Remark[]} talk
 */

/**
 * @typedef {object} Bend
 * @property {"bend"} type
 * @property {number} coup
 * @property {number} card
 * @property {number} turn
 * @property {[number, number]} grip
 * @property {[number, number]} pull
 */

/** @typedef {{type: "ok", id: number} | {type: "refused", id: number, code: string, reason: string}} Answer */
/** @typedef {View | Bend | Answer | {type: "pong"}} Message */
/** @typedef {{type: string} & Record<string, unknown>} Command */
/** @typedef {(command: Command) => Promise<void>} Send Rejects with the reason for a refusal. */

export {};
