// Written by `make generate` from the Python core. Do not edit.

export const CATALOGUE = [
  {
    "id": "the-mind",
    "name": "The Mind",
    "min_seats": 2,
    "max_seats": 4,
    "modes": [
      "classic",
      "extreme"
    ],
    "pass_round": false,
    "cooperative": true,
    "turns": false,
    "deck": false,
    "review": false,
    "levels": [
      12,
      10,
      8
    ],
    "options": [
      {
        "name": "concentration",
        "one_phone": false,
        "several_phones": true
      }
    ]
  },
  {
    "id": "fuji-flush",
    "name": "Fuji Flush",
    "min_seats": 3,
    "max_seats": 8,
    "modes": [
      "classic"
    ],
    "pass_round": true,
    "cooperative": false,
    "turns": true,
    "deck": false,
    "review": false,
    "levels": [],
    "options": []
  },
  {
    "id": "nmbr9",
    "name": "NMBR 9",
    "min_seats": 1,
    "max_seats": 8,
    "modes": [
      "classic"
    ],
    "pass_round": true,
    "cooperative": false,
    "turns": true,
    "deck": true,
    "review": true,
    "levels": [],
    "options": []
  },
  {
    "id": "tower",
    "name": "Tower Climb",
    "min_seats": 2,
    "max_seats": 4,
    "modes": [
      "classic"
    ],
    "pass_round": true,
    "cooperative": false,
    "turns": true,
    "deck": false,
    "review": false,
    "levels": [],
    "options": [
      {
        "name": "short",
        "one_phone": false,
        "several_phones": false
      },
      {
        "name": "open_hands",
        "one_phone": true,
        "several_phones": false
      }
    ]
  },
  {
    "id": "link-o",
    "name": "Link-O",
    "min_seats": 2,
    "max_seats": 6,
    "modes": [
      "classic"
    ],
    "pass_round": true,
    "cooperative": false,
    "turns": true,
    "deck": false,
    "review": false,
    "levels": [],
    "options": []
  }
];

export type Info = (typeof CATALOGUE)[number];

export const NAME_LENGTH = 20;
export const CARRIED_MOVES = 16;
export const HEARTBEAT_MS = 10000;
export const TABLE_IDLE_MS = 86400000;
export const TABLE_LIFETIME_MS = 604800000;
export const SLOW_TABLE_IDLE_MS = 2592000000;
export const SLOW_STAND_IN_AFTER_MS = 259200000;
export const CLOSED_KEPT_MS = 604800000;
export const RECORD_KEPT_MS = 3196800000;
export const SURVEYED_TABLES = 30;
export const TITLE_LENGTH = 30;
export const KEPT_TABLE_MS = 34560000000;
export const KEPT_TABLES_WINDOW_MS = 2592000000;
export const FIRST_PAR_DAY = "2020-01-01";
export const AWS_LOG_KEPT_DAYS = 14;
