/* Learns the weights of NMBR 9's hard bot by playing alone. Its network.py describes the network.
 *
 *     python -m training.tiles | nmbr9 GAMES WEIGHTS > last-game.txt
 *
 * It learns by TD(lambda) with AdaGrad, without search, and plays with the rounded weights so that
 * learning makes up for the rounding. One game in eight has random moves, so that a person's stack
 * is valued well too.
 *
 * It is seeded, has one thread and uses only correctly rounded arithmetic in a fixed order, so
 * it writes the same bytes each time. Compile it with -ffp-contract=off. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "board.h"

static const float WINDOW_RATE = 5, OTHER_RATE = 3, PRIOR = 100000, LAMBDA = 0.4f;

enum { UNITS = 32 };
enum { PATTERNS = 19683, SHAPES = 4995, TABLES = 5, TILE_LEVELS = 8, TILE_COUNTS = 10, PHASES = 4 };
/* Where each kind of row begins. */
enum {
    DECK_ROWS = CARDS + PHASES * CARDS,
    BIASES = 0,
    GAINS = BIASES + DECK_ROWS,
    TILES = GAINS + DECK_ROWS,
    WINDOWS = TILES + TILE_LEVELS * TILE_COUNTS,
    ROWS = WINDOWS + TABLES * SHAPES,
};
/* A sum counts in 64ths and a gain in 32nds. A bias or a tile's weight is 8 steps of a sum. */
enum { SUM_STEPS = 64, GAIN_STEPS = 32, COARSE = 8 };

typedef int16_t Row __attribute__((vector_size(2 * UNITS)));
typedef int32_t Wide __attribute__((vector_size(4 * UNITS)));
typedef float Real __attribute__((vector_size(4 * UNITS)));
#define REAL(row) __builtin_convertvector(__builtin_convertvector(row, Wide), Real)

/* Play uses the rounded weights, so that learning makes up for the rounding. */
static Row weights[ROWS];
static Real exact[ROWS], gradient[ROWS];
static float travelled[ROWS];
static int touched[ROWS], touched_count;
static char is_touched[ROWS];
/* What the cards to come are worth on any stack. It decides no move, so it is not saved. */
static float baseline[DECK_ROWS];
static uint16_t shape_of[PATTERNS], least_pattern[SHAPES];

typedef struct { Row bias, gain; float baseline; int count, rows[CARDS]; } Outlook;
typedef struct {
    int number, explored;
    Place at;
    Row sums;
    Outlook outlook;
    float value, best; /* Of the stack that it left; and of the best place, with its points. */
} Turn;

static int least(int a, int b) { return a < b ? a : b; }

static uint64_t seed = 9;
static int below(int limit) {
    seed = seed * 6364136223846793005u + 1442695040888963407u;
    return (seed >> 32) * limit >> 32;
}

/* A pattern shares its row with its rotations. */
static void number_shapes(void) {
    for (int pattern = 0, count = 0; pattern < PATTERNS; pattern++) {
        if (shape_of[pattern]) continue;
        for (int turns = 0, now = pattern; turns < TURNS; turns++) {
            int next = 0;
            for (int k = 0; k < 9; k++) next += now / POWERS[k] % 3 * POWERS[k % 3 * 3 + 2 - k / 3];
            shape_of[now = next] = count;
        }
        least_pattern[count++] = pattern;
    }
}

static int window_rows(int level) { return WINDOWS + least(level, TABLES - 1) * SHAPES; }

static int tile_row(const Board *board, int level) {
    int count = least(board->tiles[level], TILE_COUNTS - 1);
    return TILES + least(level, TILE_LEVELS - 1) * TILE_COUNTS + count;
}

static Outlook look_out(const int *copies, int to_come) {
    Outlook outlook = {.count = 1, .rows = {to_come}};
    int phase = to_come * PHASES / CARDS;
    for (int number = 0; number < NUMBERS; number++)
        for (int copy = 0; copy < copies[number]; copy++)
            outlook.rows[outlook.count++] = CARDS + phase * CARDS + 2 * number + copy;
    if (!to_come) outlook.count = 0;
    for (int i = 0; i < outlook.count; i++) {
        outlook.bias += weights[BIASES + outlook.rows[i]] * COARSE;
        outlook.gain += weights[GAINS + outlook.rows[i]];
        outlook.baseline += baseline[outlook.rows[i]];
    }
    return outlook;
}

static inline Row sums_after(const Board *board, Row sums, int number, Place at) {
    const Stamp *stamp = &stamps[number][at.turns];
    for (int level = at.level; level >= 0 && level >= at.level - 1; level--) {
        const Row *table = weights + window_rows(level);
        const uint16_t *patterns = board->patterns[level] + at.row * SIDE + at.column;
        for (int w = 0; w < stamp->windows; w++) {
            int pattern = patterns[stamp->offset[w]];
            sums += table[shape_of[pattern + stamp->change[w]]] - table[shape_of[pattern]];
        }
    }
    return sums + weights[tile_row(board, at.level)] * COARSE;
}

static inline Row active(Row sums, const Outlook *outlook) {
    Row units = sums + outlook->bias;
    return units & (units > 0);
}

/* The points still to come. */
static inline float value_of(Row sums, const Outlook *outlook) {
    Row units = active(sums, outlook);
    int total = 0;
    for (int u = 0; u < UNITS; u++) total += units[u] * outlook->gain[u];
    return (float)total / (SUM_STEPS * GAIN_STEPS) + outlook->baseline;
}

/* A careless game has some moves made at random, so that a person's stack is valued well too. */
static int play(Board *board, Turn *turns, int careless) {
    static Place places[MOST_PLACES];
    int deck[CARDS] = {0}, copies[NUMBERS] = {0}, score = 0;
    for (int i = 0; i < CARDS; i++) {
        int j = below(i + 1);
        deck[i] = deck[j], deck[j] = i / 2, copies[i / 2]++;
    }
    Row sums = {0};
    for (int t = 0; t < CARDS; t++) {
        Turn *turn = &turns[t];
        int number = turn->number = deck[t];
        copies[number]--;
        turn->outlook = look_out(copies, CARDS - 1 - t);
        turn->best = -INFINITY;
        for (int i = find_places(board, number, SNUG, places); i--;) {
            float worth = value_of(sums_after(board, sums, number, places[i]), &turn->outlook);
            worth += number * places[i].level;
            if (worth > turn->best) turn->best = worth, turn->at = places[i];
        }
        turn->explored = careless && !below(5);
        if (turn->explored) {
            int count = find_places(board, number, 1 + below(SNUG), places);
            turn->at = places[below(count)];
        }
        turn->sums = sums = sums_after(board, sums, number, turn->at);
        turn->value = value_of(sums, &turn->outlook);
        lay(board, number, turn->at, 1);
        score += number * turn->at.level;
    }
    return score;
}

static inline void push(int row, Real by) {
    if (!is_touched[row]) is_touched[row] = 1, touched[touched_count++] = row;
    gradient[row] += by;
}

static void round_row(int row) {
    /* Adding and taking away this much leaves a float no fraction. */
    Wide rounded = __builtin_convertvector(exact[row] + 12582912.0f - 12582912.0f, Wide);
    for (int u = 0; u < UNITS; u++) weights[row][u] = -least(-least(rounded[u], 127), 127);
}

/* AdaGrad, with one rate for each row. The empty window stays at 0, for it is everywhere. */
static void descend(float rate) {
    while (touched_count) {
        int row = touched[--touched_count];
        Real squares = gradient[row] * gradient[row];
        for (int half = UNITS / 2; half; half /= 2)
            for (int u = 0; u < half; u++) squares[u] += squares[u + half];
        travelled[row] += squares[0] / UNITS;
        float step =
            rate * (row < WINDOWS ? OTHER_RATE : WINDOW_RATE) / sqrtf(travelled[row] + PRIOR);
        if (row < WINDOWS || (row - WINDOWS) % SHAPES) exact[row] += gradient[row] * step;
        round_row(row);
        gradient[row] = (Real){0}, is_touched[row] = 0;
    }
}

/* TD(lambda), taking the game back tile by tile. What a tile changed is in every later stack, so
 * its rows get the sum of their gradients at once. */
static void learn(Board *board, const Turn *turns, float rate) {
    Real later = {0};
    float error = 0;
    for (int t = CARDS - 1; t >= 0; t--) {
        const Turn *turn = &turns[t];
        if (t < CARDS - 1) {
            error = turn[1].best - turn->value + (turn[1].explored ? 0 : LAMBDA * error);
            Row units = active(turn->sums, &turn->outlook);
            Real by_sum = REAL(turn->outlook.gain & (units > 0)) * (error / GAIN_STEPS);
            Real by_gain = REAL(units) * (error / SUM_STEPS);
            for (int i = 0; i < turn->outlook.count; i++) {
                int row = turn->outlook.rows[i];
                push(BIASES + row, by_sum), push(GAINS + row, by_gain);
                baseline[row] += error * rate * 0.0005f;
            }
            later += by_sum;
        }
        Place at = turn->at;
        const Stamp *stamp = &stamps[turn->number][at.turns];
        lay(board, turn->number, at, -1);
        push(tile_row(board, at.level), later);
        for (int level = at.level; level >= 0 && level >= at.level - 1; level--)
            for (int w = 0; w < stamp->windows; w++) {
                int pattern = board->patterns[level][at.row * SIDE + at.column + stamp->offset[w]];
                push(window_rows(level) + shape_of[pattern + stamp->change[w]], later);
                push(window_rows(level) + shape_of[pattern], -later);
            }
    }
    descend(rate);
}

static void start(void) {
    char drawing[32];
    for (int number; scanf("%d %31s", &number, drawing) == 2;) add_stamp(number, drawing);
    number_shapes();
    for (int u = 0; u < UNITS; u++) {
        float bias = below(17), gain = (u % 2 ? 1 : -1) * (8 + below(17));
        for (int row = 0; row < CARDS; row++)
            exact[BIASES + row][u] = bias, exact[GAINS + row][u] = gain;
        for (int level = 0; level < TILE_LEVELS; level++) {
            float tile = below(9) - 4;
            for (int count = 0; count < TILE_COUNTS; count++)
                exact[TILES + level * TILE_COUNTS + count][u] = tile;
        }
    }
    for (int row = 0; row < ROWS; row++) round_row(row);
}

/* A row is its table, its key in two bytes, and its weights. Rows of zeros are left out. */
static void write_row(FILE *file, int table, int key, int row) {
    if (!memcmp(&weights[row], &(Row){0}, sizeof(Row))) return;
    fputc(table, file), fputc(key >> 8, file), fputc(key, file);
    for (int u = 0; u < UNITS; u++) fputc(weights[row][u], file);
}

static int save(const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file) return 0;
    for (int row = 0; row < WINDOWS; row++) write_row(file, TABLES, row, row);
    for (int level = 0; level < TABLES; level++)
        for (int shape = 0; shape < SHAPES; shape++)
            write_row(file, level, least_pattern[shape], window_rows(level) + shape);
    return !fclose(file);
}

/* For a test, which has the core replay the game and value each stack. */
static void print_game(const Turn *turns) {
    for (const Turn *turn = turns; turn < turns + CARDS; turn++)
        printf("%d %d %d %d %d %f\n", turn->number, turn->at.row, turn->at.column, turn->at.turns,
               turn->at.level, turn->value - turn->outlook.baseline);
}

int main(int count, char **arguments) {
    static Board board;
    static Turn turns[CARDS];
    int games = count == 3 ? atoi(arguments[1]) : 0;
    if (games < 1) return fputs("usage: nmbr9 GAMES WEIGHTS < tiles\n", stderr), 2;
    start();
    double total = 0, counted = 0;
    for (int game = 1; game <= games; game++) {
        int careless = game % 8 == 1, score = play(&board, turns, careless);
        if (!careless) total += score, counted++;
        learn(&board, turns, fminf(game / 5000.0f, fminf(1, 1.5f - 1.5f * game / games)));
        if (game % 200000 == 0) {
            fprintf(stderr, "%d games: mean score %.2f\n", game, total / counted);
            total = counted = 0;
        }
    }
    play(&board, turns, 1);
    print_game(turns);
    return save(arguments[2]) ? 0 : (perror(arguments[2]), 1);
}
