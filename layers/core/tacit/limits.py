"""What one phone, table or address may use. docs/limits.md gives the reasons."""

MESSAGE_BYTES = 4096
MESSAGE_DEPTH = 6
NAME_LENGTH = 20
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

TABLE_IDLE_MS = 24 * 3_600_000
TABLE_LIFETIME_MS = 7 * TABLE_IDLE_MS
SLOW_TABLE_IDLE_MS = 30 * TABLE_IDLE_MS
CLOSING_WARNING_MS = 2 * 3_600_000
SLOW_CLOSING_WARNING_MS = 3 * TABLE_IDLE_MS
CLOSED_KEPT_MS = 7 * TABLE_IDLE_MS
"""How long a store keeps a table that has closed, to tell its members when it did."""
SURVEYED_TABLES = 30
LOGGED_MOVES = 80
TABLE_BYTES = 64_000
RECORD_BYTES = 30_000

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
