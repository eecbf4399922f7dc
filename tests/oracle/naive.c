#include "oracle/naive.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

naive_square *naive_search(const game *game, int32_t start) {
    const size_t size = (size_t)game->squares + 1;
    naive_square *found = zeroed(size, sizeof *found);
    int32_t *queue = zeroed(size, sizeof *queue);
    for (size_t square = 0; square < size; square++) {
        found[square].moves = -1;
    }
    found[start] = (naive_square){.moves = 0, .ways = 1};
    queue[0] = start;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        const int32_t from = queue[head];
        for (int32_t roll = 1; roll <= 100 && from != game->squares; roll++) {
            int32_t landed = 0;
            if (game->ways[roll] == 0) {
                continue;
            }
            const int32_t to = game_move(game, from, roll, &landed);
            if (found[to].moves < 0) {
                found[to] =
                    (naive_square){.moves = found[from].moves + 1, .previous = from, .roll = roll};
                queue[tail++] = to;
            }
            found[to].ways += found[to].moves == found[from].moves + 1 ? found[from].ways : 0;
        }
    }
    free(queue);
    return found;
}

typedef struct transition {
    int32_t from, landed, to;
    long double chance;
} transition;

// Every roll from every square but the last, ending with one whose chance is 0.
static transition *list_transitions(const game *game) {
    transition *list = zeroed((size_t)game->squares * 100 + 1, sizeof *list);
    long double total = 0;
    for (int32_t roll = 1; roll <= 100; roll++) {
        total += game->ways[roll];
    }
    transition *next = list;
    for (int32_t from = 0; from < game->squares; from++) {
        for (int32_t roll = 1; roll <= 100; roll++) {
            if (game->ways[roll] > 0) {
                *next = (transition){.from = from, .chance = game->ways[roll] / total};
                next->to = game_move(game, from, roll, &next->landed);
                next++;
            }
        }
    }
    return list;
}

// Gauss-Jordan elimination in place. I - Q needs no pivoting.
static void invert(long double *matrix, int32_t size) {
    for (int32_t pivot = 0; pivot < size; pivot++) {
        long double *pivot_row = matrix + (ptrdiff_t)pivot * size;
        const long double divisor = pivot_row[pivot];
        pivot_row[pivot] = 1;
        for (int32_t column = 0; column < size; column++) {
            pivot_row[column] /= divisor;
        }
        for (long double *row = matrix; row < matrix + (ptrdiff_t)size * size; row += size) {
            const long double factor = row[pivot];
            if (row != pivot_row && factor != 0) {
                row[pivot] = 0;
                for (int32_t column = 0; column < size; column++) {
                    row[column] -= factor * pivot_row[column];
                }
            }
        }
    }
}

// The mean number of times that a token from each row's square stands on each column's.
static long double *count_stays(const game *game, const transition *transitions) {
    const int32_t size = game->squares + 1;
    long double *matrix = zeroed((size_t)size * (size_t)size, sizeof *matrix);
    bool *can_finish = zeroed((size_t)size, sizeof *can_finish);
    for (int32_t square = 0; square < size; square++) {
        naive_square *found = naive_search(game, square);
        can_finish[square] = found[game->squares].moves >= 0;
        matrix[square * size + square] = 1;
        free(found);
    }
    for (const transition *move = transitions; move->chance > 0; move++) {
        matrix[move->from * size + move->to] -= can_finish[move->from] ? move->chance : 0;
    }
    invert(matrix, size);
    free(can_finish);
    return matrix;
}

static void add_visits(const game *game, const transition *transitions, const long double *stays,
                       naive_figures *figures) {
    const double finish = figures[game->start].finish;
    for (const transition *move = transitions; finish > 0 && move->chance > 0; move++) {
        const double times =
            (double)(stays[move->from] * move->chance * figures[move->to].finish / finish);
        figures[move->to].visits += times;
        for (int32_t link = move->landed; link >= 0 && game->jump[link] != link;) {
            figures[link].uses += times;
            link = game->chain ? game->jump[link] : -1;
        }
    }
}

naive_figures *naive_chance(const game *game) {
    const int32_t last = game->squares;
    const ptrdiff_t size = last + 1;
    transition *transitions = list_transitions(game);
    long double *stays = count_stays(game, transitions);
    long double *moves = zeroed((size_t)size, sizeof *moves);
    naive_figures *figures = zeroed((size_t)size, sizeof *figures);
    for (int32_t from = 0; from <= last; from++) {
        for (int32_t square = 0; square < last; square++) {
            moves[from] += stays[from * size + square] * stays[square * size + last];
        }
    }
    for (int32_t from = 0; from <= last; from++) {
        const long double finish = stays[from * size + last];
        long double pairs = 0;
        for (int32_t square = 0; square < last; square++) {
            pairs += stays[from * size + square] * moves[square];
        }
        const long double mean = moves[from] / finish;
        figures[from] =
            (naive_figures){.finish = (double)finish,
                            .mean = (double)mean,
                            .variance = (double)(2 * pairs / finish - mean - mean * mean)};
    }
    add_visits(game, transitions, stays + game->start * size, figures);
    free(moves);
    free(stays);
    free(transitions);
    return figures;
}

double naive_step(const game *game, double *tokens) {
    transition *transitions = list_transitions(game);
    double *next = zeroed((size_t)game->squares + 1, sizeof *next);
    for (const transition *move = transitions; move->chance > 0; move++) {
        next[move->to] += tokens[move->from] * (double)move->chance;
    }
    memcpy(tokens, next, ((size_t)game->squares + 1) * sizeof *next);
    free(next);
    free(transitions);
    return tokens[game->squares];
}
