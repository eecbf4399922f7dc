// Boards from snl_random, as the oracle's games.
#ifndef SNL_TESTS_SQL_DEALT_H
#define SNL_TESTS_SQL_DEALT_H

#include "oracle/looks.h"
#include "sql/connection.h"

typedef struct request {
    int32_t side, snakes, ladders;
} request;

// Asserts what every style promises: the snakes and ladders that were asked for, all on the board,
// and none from its first or last square.
game deal(request wanted, int64_t seed, const char *style);

// Calls `check` with every request that has up to 1 / `squares_per_jump` of the squares on the
// smallest boards, and with the extreme ones on larger boards, each with `seeds` seeds.
void for_small_and_extreme_requests(int32_t squares_per_jump, int32_t seeds,
                                    void (*check)(request, int64_t));

// Whether six squares in a row have snakes. If not, the game can be finished from every square.
bool has_wall(const game *board);

void assert_faults_at_most(faults found, faults most);

#endif
