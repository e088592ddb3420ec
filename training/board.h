/* One NMBR 9 stack, for the trainer: where a tile can go, and the windows that it changes.
 * The tiles are read from the core. The rules are repeated here, for speed; a test
 * has the core replay the trainer's games. */
#include <stdint.h>
#include <string.h>

enum { SIDE = 32, MARGIN = 2, BOX = 4, LEVELS = 12, NUMBERS = 10, CARDS = 20, TURNS = 4 };
enum { MOST_PLACES = 4096, SNUG = 3 };

typedef struct {
    int squares, row[12], column[12];
    /* The 3 by 3 windows that it lies in, from its position, and what it adds to their patterns. */
    int windows, offset[36], change[36];
} Stamp;

typedef struct { int turns, row, column, level; } Place;

typedef struct {
    uint32_t rows[LEVELS][SIDE]; /* A bit for each square taken. */
    uint8_t owner[LEVELS][SIDE][SIDE];
    /* In base 3, by the window's top left square. A square is empty 0, open 1 or covered 2. */
    uint16_t patterns[LEVELS][SIDE * SIDE];
    int tiles[LEVELS];
} Board;

static Stamp stamps[NUMBERS][TURNS];
static int distinct_turns[NUMBERS];
static const int POWERS[9] = {1, 3, 9, 27, 81, 243, 729, 2187, 6561};

/* The drawing has rows of '#' and '.', with a '/' between them. */
static void add_stamp(int number, const char *drawing) {
    Stamp *stamp = &stamps[number][distinct_turns[number]++];
    int change[BOX + 2][BOX + 2] = {{0}};
    for (int row = 0, column = 0; *drawing; drawing++, column++) {
        if (*drawing == '/') row++, column = -1;
        if (*drawing != '#') continue;
        stamp->row[stamp->squares] = row;
        stamp->column[stamp->squares++] = column;
        for (int k = 0; k < 9; k++) change[row + 2 - k / 3][column + 2 - k % 3] += POWERS[k];
    }
    for (int row = 0; row < BOX + 2; row++)
        for (int column = 0; column < BOX + 2; column++) {
            if (!change[row][column]) continue;
            stamp->offset[stamp->windows] = (row - 2) * SIDE + column - 2;
            stamp->change[stamp->windows++] = change[row][column];
        }
}

static int on_two_tiles(const Board *board, const Stamp *stamp, Place at) {
    const uint8_t(*below)[SIDE] = board->owner[at.level - 1];
    int first = below[at.row + stamp->row[0]][at.column + stamp->column[0]];
    for (int s = 1; s < stamp->squares; s++)
        if (below[at.row + stamp->row[s]][at.column + stamp->column[s]] != first) return 1;
    return 0;
}

/* The legal places. On the table, only those where `snug` or more squares touch other tiles. */
static int find_places(const Board *board, int number, int snug, Place *found) {
    const uint32_t inside = (1u << (SIDE - BOX - MARGIN)) - (1u << MARGIN);
    int count = 0;
    if (!board->tiles[0]) return *found = (Place){0, SIDE / 2 - 2, SIDE / 2 - 2, 0}, 1;
    for (int level = 0; !level || board->tiles[level - 1] > 1; level++) {
        const uint32_t *taken = board->rows[level];
        uint32_t room[SIDE] = {0}, rim[SIDE] = {0};
        for (int r = 1; r < SIDE - 1; r++) {
            room[r] = (level ? board->rows[level - 1][r] : ~0u) & ~taken[r];
            rim[r] = taken[r] << 1 | taken[r] >> 1 | taken[r - 1] | taken[r + 1];
        }
        int needed = level ? board->tiles[level] > 0 : snug;
        for (int turns = 0; turns < distinct_turns[number]; turns++) {
            const Stamp *stamp = &stamps[number][turns];
            uint32_t fits[SIDE - BOX], touching[SNUG + 1][SIDE - BOX] = {{0}};
            for (int r = 0; r < SIDE - BOX; r++) fits[r] = inside, touching[0][r] = ~0u;
            for (int s = 0; s < stamp->squares; s++) {
                int down = stamp->row[s], right = stamp->column[s];
                for (int r = 0; r < SIDE - BOX; r++) fits[r] &= room[r + down] >> right;
                for (int k = needed; k; k--)
                    for (int r = 0; r < SIDE - BOX; r++)
                        touching[k][r] |= touching[k - 1][r] & rim[r + down] >> right;
            }
            for (int r = MARGIN; r < SIDE - BOX - MARGIN; r++)
                for (uint32_t bits = fits[r] & touching[needed][r]; bits; bits &= bits - 1) {
                    Place at = {turns, r, __builtin_ctz(bits), level};
                    if (!level || on_two_tiles(board, stamp, at)) found[count++] = at;
                }
        }
    }
    return count || snug == 1 ? count : find_places(board, number, 1, found);
}

/* A `sign` of 1 lays the tile, and -1 takes it back. */
static void lay(Board *board, int number, Place at, int sign) {
    const Stamp *stamp = &stamps[number][at.turns];
    board->tiles[at.level] += sign;
    for (int s = 0; s < stamp->squares; s++) {
        int row = at.row + stamp->row[s], column = at.column + stamp->column[s];
        board->rows[at.level][row] ^= 1u << column;
        board->owner[at.level][row][column] = board->tiles[at.level];
    }
    for (int level = at.level; level >= 0 && level >= at.level - 1; level--)
        for (int w = 0; w < stamp->windows; w++)
            board->patterns[level][at.row * SIDE + at.column + stamp->offset[w]] +=
                sign * stamp->change[w];
}
