#include "oracle/duel.h"

#include <stdlib.h>

// The token that is about to play, the other one, and the seat of the first.
typedef struct position {
    int32_t mover, other, seat;
} position;

// The positions that can be reached and from which somebody can win, and I - Q over them.
typedef struct duel {
    const party_turns *turns;
    int32_t last, count;
    position positions[2 * PARTY_STATES * PARTY_STATES];
    int32_t number[2][PARTY_STATES][PARTY_STATES]; // from 1
    long double *matrix;
} duel;

// Adds it if it is new. -1 if the game is over there, one way or the other.
static int32_t number_of(duel *all, position at) {
    if (at.other == all->last ||
        !(all->turns->can_finish[at.mover] || all->turns->can_finish[at.other])) {
        return -1;
    }
    int32_t *number = &all->number[at.seat][at.mover][at.other];
    if (!*number) {
        all->positions[all->count] = at;
        *number = ++all->count;
    }
    return *number - 1;
}

static long double *entry(const duel *all, int32_t row, int32_t column) {
    return &all->matrix[row * all->count + column];
}

// Finds the positions, and once there is a matrix, fills it.
static void visit_positions(duel *all) {
    for (int32_t row = 0; row < all->count; row++) {
        const position at = all->positions[row];
        for (int32_t to = 0; to < PARTY_STATES; to++) {
            const double chance = all->turns->chance[at.mover][to];
            const int32_t column =
                chance > 0 ? number_of(all, (position){at.other, to, 1 - at.seat}) : -1;
            if (all->matrix && column >= 0) {
                *entry(all, row, column) -= chance;
            }
        }
        if (all->matrix) {
            *entry(all, row, row) += 1;
        }
    }
}

// Into L and U, in place. The matrix is diagonally dominant, so it needs no pivoting.
static void factor(const duel *all) {
    for (int32_t pivot = 0; pivot < all->count; pivot++) {
        for (int32_t row = pivot + 1; row < all->count; row++) {
            const long double multiple = *entry(all, row, pivot) /= *entry(all, pivot, pivot);
            for (int32_t column = pivot + 1; multiple < 0 && column < all->count; column++) {
                *entry(all, row, column) -= multiple * *entry(all, pivot, column);
            }
        }
    }
}

// Turns what each position gains into the total from there on. Returns that of the first.
static double sum_to_the_end(const duel *all, long double *gains) {
    for (int32_t row = 0; row < all->count; row++) {
        for (int32_t column = 0; column < row; column++) {
            gains[row] -= *entry(all, row, column) * gains[column];
        }
    }
    for (int32_t row = all->count; row-- > 0;) {
        for (int32_t column = row + 1; column < all->count; column++) {
            gains[row] -= *entry(all, row, column) * gains[column];
        }
        gains[row] /= *entry(all, row, row);
    }
    return (double)gains[0];
}

static void find_figures(const duel *all, duel_figures *figures) {
    const size_t count = (size_t)all->count;
    long double *wins = zeroed(count, sizeof *wins);
    long double *turns = zeroed(count, sizeof *turns);
    long double *rounds = zeroed(count, sizeof *rounds);
    for (int32_t seat = 0; seat < 2; seat++) {
        for (size_t i = 0; i < count; i++) {
            const position at = all->positions[i];
            wins[i] = at.seat == seat ? all->turns->chance[at.mover][all->last] : 0;
        }
        figures->wins[seat] = sum_to_the_end(all, wins);
        // A turn counts in the games that go on to be won, and the first seat's begins a round.
        for (size_t i = 0; i < count; i++) {
            turns[i] += wins[i];
            rounds[i] += all->positions[i].seat == 0 ? wins[i] : 0;
        }
    }
    const double won = figures->wins[0] + figures->wins[1];
    figures->mean_turns = sum_to_the_end(all, turns) / won;
    figures->mean_rounds = sum_to_the_end(all, rounds) / won;
    free(wins);
    free(turns);
    free(rounds);
}

bool duel_solve(const game *game, const party *party, duel_figures *figures) {
    party_turns *turns = party_find_turns(game, party);
    if (!turns) {
        return false;
    }
    duel *all = zeroed(1, sizeof *all);
    all->turns = turns;
    all->last = game->squares;
    *figures = (duel_figures){.mean_turns = 0};
    const position first = {.mover = party_first_state(game, party, party->squares[0]),
                            .other = party_first_state(game, party, party->squares[1])};
    if (number_of(all, first) == 0) {
        visit_positions(all);
        all->matrix = zeroed((size_t)all->count * (size_t)all->count, sizeof *all->matrix);
        visit_positions(all);
        factor(all);
        find_figures(all, figures);
    }
    free(all->matrix);
    free(all);
    free(turns);
    return true;
}
