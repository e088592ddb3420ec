"""What one phone, table or address may use. docs/hosting/limits.md gives the reasons."""

MESSAGE_BYTES = 4096
MESSAGE_DEPTH = 6
NAME_LENGTH = 20
TITLE_LENGTH = 30
CARRIED_MOVES = 16
WATCHERS = 20
PEOPLE = 28
"""Eight players and twenty watchers, however many of those players are sitting out."""
DISPLAYS = 4
DEPARTED = 28
ENDPOINT_LENGTH = 1024
SUBSCRIPTIONS = 8
"""One for each seat of the largest game."""
REACT_EVERY_MS = 3000

COMMANDS_PER_SECOND = 30
COMMAND_BURST = 120

ADDRESS_WINDOW_MS = 10 * 60_000
TABLES_PER_ADDRESS = 300
WRONG_CODES_PER_ADDRESS = 60
WRONG_PASSPHRASES_PER_ADDRESS = 30
SLOW_TABLES_PER_ADDRESS = 100
SLOW_TABLES_WINDOW_MS = 24 * 3_600_000

FIRST_PAR_DAY = "2020-01-01"
NEW_PARS_PER_ADDRESS = 40
PAR_KEPT_MS = 3650 * 24 * 3_600_000

THINKING_MS = 30_000
"""For the bots of all the tables that one address opened, in each of these windows."""
THINKING_WINDOW_MS = 60_000
UNATTENDED_THINKING_WINDOW_MS = 10 * 60_000

TABLE_IDLE_MS = 24 * 3_600_000
TABLE_LIFETIME_MS = 7 * TABLE_IDLE_MS
SLOW_TABLE_IDLE_MS = 30 * TABLE_IDLE_MS
CLOSING_WARNING_MS = 2 * 3_600_000
SLOW_CLOSING_WARNING_MS = 3 * TABLE_IDLE_MS
CLOSED_KEPT_MS = 7 * TABLE_IDLE_MS
"""How long a store keeps a table that has closed, to tell its members when it did."""
SURVEYED_TABLES = 30
LOGGED_MOVES = 140
"""All that seven others can place in NMBR 9, while the eighth is away."""
LOGGED_RESULTS = 30
LOGGED_HAPPENINGS = 40
RECORD_KEPT_MS = SLOW_TABLE_IDLE_MS + CLOSED_KEPT_MS
TABLE_BYTES = 128_000
RECORD_BYTES = 30_000
RECORD_FILE_BYTES = 1_000_000

KEPT_TABLE_MS = 400 * TABLE_IDLE_MS
KEPT_CLOSING_WARNING_MS = 30 * TABLE_IDLE_MS
KEPT_TABLES_PER_ADDRESS = 20
KEPT_TABLES_WINDOW_MS = 30 * TABLE_IDLE_MS
REGULARS = 40
NAMESAKES = 4
"""How many more there is room for, who say that they are one of those."""
BOOK_GAMES = 6000
BOOK_BYTES = 750_000
"""What that many games can come to. DynamoDB holds it compressed."""
EVENING_GAMES = 50
"""A longer evening is listed in parts, so that each fits in a message."""
EVENING_GAP_MS = 6 * 3_600_000
GONE_HOME_MS = 30 * 60_000
DOOR_CLOSES_MS = 2 * 60_000
CALL_EVERY_MS = 6 * 3_600_000
HOST_MISSED_MS = 90 * TABLE_IDLE_MS
FORGOTTEN_MS = 10 * TABLE_IDLE_MS
"""Longer than a week, after which Safari may forget a site that has not been visited."""
PROBATION_MS = 14 * TABLE_IDLE_MS

NUDGE_AFTER_MS = 30_000
NUDGE_EVERY_MS = 10_000
STAND_IN_AFTER_MS = 60_000
WATCHERS_WAIT_MS = 120_000
SLOW_NUDGE_AFTER_MS = 3_600_000
SLOW_NUDGE_EVERY_MS = 12 * 3_600_000
SLOW_STAND_IN_AFTER_MS = 3 * TABLE_IDLE_MS

HEARTBEAT_MS = 10_000
SILENCE_MS = 14_000
"""Noticed at another phone's next heartbeat, so within 24 s of the last sign of life."""
