#include "sql/dealt.h"

game deal(request wanted, int64_t seed, const char *style) {
    sqlite3_stmt *statement =
        prepare_on(db, FORMAT("SELECT snl_random(%d, %d, %d, %lld, '%s')", wanted.side,
                              wanted.snakes, wanted.ladders, (long long)seed, style));
    assert_int_equal(sqlite3_step(statement), SQLITE_ROW);
    game board = game_create(wanted.side * wanted.side);
    char *at = strrchr((const char *)sqlite3_column_text(statement, 0), '{');
    while ((at = strchr(at, '"'))) {
        const int32_t from = (int32_t)strtol(at + 1, &at, 10);
        const int32_t to = (int32_t)strtol(at + 2, &at, 10);
        assert_true(from > 1 && from < board.squares && to >= 1 && to <= board.squares);
        board.jump[from] = to;
        wanted.snakes -= to < from;
        wanted.ladders -= to > from;
    }
    assert_true(wanted.snakes == 0 && wanted.ladders == 0);
    sqlite3_finalize(statement);
    return board;
}

void for_small_and_extreme_requests(int32_t squares_per_jump, int32_t seeds,
                                    void (*check)(request, int64_t)) {
    int64_t seed = 0;
    for (int32_t side = 1; side <= 12; side++) {
        const int32_t most = side * side / squares_per_jump;
        for (int32_t jumps = 0; jumps <= most; jumps++) {
            for (int32_t snakes = 0; snakes <= jumps; snakes++) {
                const bool is_extreme = (jumps <= 2 || jumps == most) &&
                                        (snakes <= 1 || snakes >= jumps - 2 || snakes == jumps / 2);
                for (int32_t i = 0; i < seeds && (side <= 7 || is_extreme); i++) {
                    check((request){side, snakes, jumps - snakes}, seed++);
                }
            }
        }
    }
}

bool has_wall(const game *board) {
    int32_t run = 0;
    for (int32_t square = 1; square <= board->squares && run < 6; square++) {
        run = board->jump[square] < square ? run + 1 : 0;
    }
    return run == 6;
}

void assert_faults_at_most(faults found, faults most) {
    assert_in_range(found.crossings, 0, most.crossings);
    assert_in_range(found.covered_ends, 0, most.covered_ends);
    assert_in_range(found.puny, 0, most.puny);
    assert_in_range(found.lopsided, 0, most.lopsided);
    assert_in_range(found.uniform, 0, most.uniform);
}
