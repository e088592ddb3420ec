"""What one phone, table or address may use. docs/limits.md gives the reasons."""

MESSAGE_BYTES = 4096
MESSAGE_DEPTH = 6
NAME_LENGTH = 20
CARRIED_MOVES = 16
WATCHERS = 20
PEOPLE = 28
"""Eight players and twenty watchers, however many of those players are sitting out."""
DISPLAYS = 4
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
TABLE_BYTES = 64_000
RECORD_BYTES = 30_000

NUDGE_AFTER_MS = 30_000
NUDGE_EVERY_MS = 10_000
STAND_IN_AFTER_MS = 60_000
WATCHERS_STAND_IN_AFTER_MS = 120_000

HEARTBEAT_MS = 10_000
SILENCE_MS = 14_000
"""Noticed at another phone's next heartbeat, so within 24 s of the last sign of life."""
