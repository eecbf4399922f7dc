#include "oracle/mistakes.h"

#include <stdlib.h>

// Where the solver thinks that the token stops, or 0 if it will not land there.
static int32_t believed_stop(const game *game, jump_habit habit, int32_t landed) {
    int32_t stop = game->jump[landed];
    switch (habit) {
    case TAKES_TWO_JUMPS:
        return game->jump[stop];
    case TAKES_EVERY_JUMP:
        while (game->jump[stop] != stop) {
            stop = game->jump[stop];
        }
        return stop;
    case AVOIDS_SNAKES:
        return stop < landed ? 0 : stop;
    case IGNORES_SNAKES:
        return stop < landed ? landed : stop;
    default:
        return stop;
    }
}

int32_t solve_with_habits(const game *game, habits solver) {
    const int32_t room = 50 * game->squares;
    struct {
        int32_t square, moves;
    } *queue = zeroed((size_t)room + 6, sizeof *queue);
    bool *visited = zeroed((size_t)game->squares + 1, sizeof *visited);
    queue[0].square = 1;
    visited[1] = true;
    int32_t next = 0;
    int32_t end = 1;
    for (; next < end && end < room && queue[next].square != game->squares; next++) {
        for (int32_t i = 1; i <= 6; i++) {
            const int32_t landed = queue[next].square + (solver.high_rolls_first ? 7 - i : i);
            const int32_t stood =
                landed <= game->squares ? believed_stop(game, solver.jumps, landed) : 0;
            if (!stood || (solver.tests & LANDED && visited[landed]) ||
                (solver.tests & STOOD && visited[stood])) {
                continue;
            }
            visited[landed] |= (solver.marks & LANDED) != 0;
            visited[stood] |= (solver.marks & STOOD) != 0;
            queue[end].square = stood;
            queue[end++].moves = queue[next].moves + 1;
        }
    }
    const int32_t moves = next == end ? -1 : end >= room ? NEVER_ENDS : queue[next].moves;
    free(visited);
    free(queue);
    return solver.most_moves && moves > solver.most_moves ? -1 : moves;
}

enum { NO_WAY = 1000000 };

// `remembered` is by square: 0 if the search has not been there, and NO_WAY while it is there.
static int32_t distance_from(const game *game, int32_t square, bool high_rolls_first,
                             int32_t *remembered) {
    if (square == game->squares || remembered[square]) {
        return remembered[square];
    }
    remembered[square] = NO_WAY;
    int32_t least = NO_WAY;
    for (int32_t i = 1; i <= 6; i++) {
        const int32_t landed = square + (high_rolls_first ? 7 - i : i);
        if (landed <= game->squares) {
            const int32_t moves =
                1 + distance_from(game, game->jump[landed], high_rolls_first, remembered);
            least = moves < least ? moves : least;
        }
    }
    remembered[square] = least;
    return least;
}

int32_t solve_depth_first(const game *game, bool high_rolls_first) {
    int32_t *remembered = zeroed((size_t)game->squares + 1, sizeof *remembered);
    const int32_t moves = distance_from(game, 1, high_rolls_first, remembered);
    free(remembered);
    return moves == NO_WAY ? -1 : moves;
}
