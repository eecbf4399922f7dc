// snl_random's style 'tidy', measured by exact geometry, and the argument `style`.
#include "sql/dealt.h"

#include "sql/allocations.h"

typedef struct point {
    int32_t x, y;
} point;

typedef struct segment {
    point from, to;
} segment;

static point point_of(int32_t square, int32_t side) {
    const int32_t y = (square - 1) / side;
    return (point){.x = y % 2 ? side - 1 - (square - 1) % side : (square - 1) % side, .y = y};
}

// Asserts all that is promised of every tidy board. Returns its jumps, for the caller to free.
static segment *deal_tidy(request wanted, int64_t seed) {
    game board = deal(wanted, seed, "tidy");
    segment *jumps = zeroed((size_t)wanted.snakes + (size_t)wanted.ladders + 1, sizeof *jumps);
    bool *is_used = zeroed((size_t)board.squares + 1, sizeof *is_used);
    is_used[1] = is_used[board.squares] = true;
    for (int32_t from = 1, count = 0; from <= board.squares; from++) {
        const int32_t to = board.jump[from];
        if (to != from) {
            const segment jump = {point_of(from, wanted.side), point_of(to, wanted.side)};
            assert_true(abs(jump.to.x - jump.from.x) <= 2 * abs(jump.to.y - jump.from.y));
            assert_false(is_used[from] || is_used[to]);
            is_used[from] = is_used[to] = true;
            jumps[count++] = jump;
        }
    }
    assert_false(has_wall(&board));
    free(is_used);
    game_free(&board);
    return jumps;
}

static void check_promises(request wanted, int64_t seed) {
    free(deal_tidy(wanted, seed));
}

// Seeds are a promise: these may never change. The last two get fewer passes and tries.
TEST(seeds_give_the_boards_that_they_always_have) {
    assert_answer("SELECT json_extract(snl_random(6, 3, 3, 1, 'tidy'), '$.jumps')",
                  RAW({"2":21,"8":19,"12":25,"20":3,"32":28,"34":23}));
    assert_answer(
        "WITH RECURSIVE n(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM n LIMIT 60), "
        "r AS (SELECT n, 1 + n % 20 AS side, (1 + n % 20) * (1 + n % 20) / 5 AS most FROM n) "
        "SELECT sum(key * value) FROM r, json_each("
        "snl_random(side, most / (2 + n / 20), most / (2 + n % 7), n - 30, 'tidy'), '$.jumps')",
        "23911720");
    assert_answer(
        "SELECT sum(key * value) FROM json_each(snl_random(4096, 9, 8, 1, 'tidy'), '$.jumps')",
        "1333350965758153");
    assert_answer(
        "SELECT sum(key * value) FROM json_each(snl_random(2000, 900, 0, 1, 'tidy'), '$.jumps')",
        "4732718361879218");
    assert_answer("SELECT sum(key + 3 * value) FROM json_each(snl_random(2100, 20000, 20000, 1, "
                  "'tidy'), '$.jumps')",
                  "353034756334");
}

TEST(every_request_within_the_limit_is_met) {
    for_small_and_extreme_requests(5, 3, check_promises);
    check_promises((request){61, 744, 0}, 1);
    check_promises((request){1000, 1, 1}, 1);
}

// --- Looks ---

// Positive if `p` is to the left of the line, and negative if to the right.
static int32_t turn(segment line, point p) {
    return (line.to.x - line.from.x) * (p.y - line.from.y) -
           (line.to.y - line.from.y) * (p.x - line.from.x);
}

static bool straddles(segment a, segment b) {
    return turn(a, b.from) * turn(a, b.to) < 0;
}

// Within 0.6 of a square, where a snake's head would touch a ladder's rail.
static bool is_on(segment line, point p) {
    const double dx = line.to.x - line.from.x;
    const double dy = line.to.y - line.from.y;
    const double along =
        ((p.x - line.from.x) * dx + (p.y - line.from.y) * dy) / (dx * dx + dy * dy);
    const double part = fmin(fmax(along, 0), 1);
    return hypot(line.from.x + part * dx - p.x, line.from.y + part * dy - p.y) < 0.6;
}

// Totals over many boards.
typedef struct faults {
    int32_t crossings, covered_ends;
    int32_t puny;     // jumps that are one square long
    int32_t lopsided; // times that over three quarters of a kind have their middle in one half
    int32_t uniform;  // times that a kind's longest spans under twice the rows of its shortest
} faults;

static void count_clutter(const segment *jumps, int32_t count, faults *found) {
    for (int32_t i = 0; i < count; i++) {
        const segment a = jumps[i];
        found->puny += abs(a.to.x - a.from.x) + abs(a.to.y - a.from.y) == 1;
        for (int32_t j = 0; j < count; j++) {
            found->crossings += j < i && straddles(a, jumps[j]) && straddles(jumps[j], a);
            found->covered_ends += j != i && (is_on(a, jumps[j].from) || is_on(a, jumps[j].to));
        }
    }
}

static void count_sameness(const segment *jumps, request wanted, bool snakes, faults *found) {
    int32_t halves[4] = {0};
    int32_t shortest = wanted.side;
    int32_t longest = 0;
    for (int32_t i = 0; i < wanted.snakes + wanted.ladders; i++) {
        const segment jump = jumps[i];
        if ((jump.to.y < jump.from.y) == snakes) {
            const int32_t rows = abs(jump.to.y - jump.from.y);
            shortest = rows < shortest ? rows : shortest;
            longest = rows > longest ? rows : longest;
            halves[0] += jump.from.x + jump.to.x < wanted.side - 1;
            halves[1] += jump.from.x + jump.to.x > wanted.side - 1;
            halves[2] += jump.from.y + jump.to.y < wanted.side - 1;
            halves[3] += jump.from.y + jump.to.y > wanted.side - 1;
        }
    }
    for (size_t i = 0; i < COUNT(halves); i++) {
        found->lopsided += 4 * halves[i] > 3 * (snakes ? wanted.snakes : wanted.ladders);
    }
    found->uniform += longest < 2 * shortest;
}

static void assert_faults_at_most(request wanted, int64_t boards, faults most) {
    faults found = {0};
    for (int64_t seed = 1; seed <= boards; seed++) {
        segment *jumps = deal_tidy(wanted, seed);
        count_clutter(jumps, wanted.snakes + wanted.ladders, &found);
        count_sameness(jumps, wanted, true, &found);
        count_sameness(jumps, wanted, false, &found);
        free(jumps);
    }
    assert_in_range(found.crossings, 0, most.crossings);
    assert_in_range(found.covered_ends, 0, most.covered_ends);
    assert_in_range(found.puny, 0, most.puny);
    assert_in_range(found.lopsided, 0, most.lopsided);
    assert_in_range(found.uniform, 0, most.uniform);
}

TEST(jumps_are_spread_mixed_and_seldom_cross) {
    assert_faults_at_most((request){6, 3, 3}, 100,
                          (faults){.crossings = 5, .lopsided = 10, .uniform = 10});
    assert_faults_at_most((request){10, 8, 8}, 100, (faults){.crossings = 12, .covered_ends = 2});
    assert_faults_at_most((request){10, 10, 10}, 50, (faults){.crossings = 10});
    assert_faults_at_most((request){15, 16, 16}, 50, (faults){.crossings = 5});
}

// --- Arguments ---

TEST(a_request_past_the_limit_is_refused) {
    assert_error("SELECT snl_random(10, 11, 10, 1, 'tidy')",
                 "snl_random: 11 snakes and 10 ladders do not fit; use 0 or more of each, and "
                 "together at most 20, a fifth of the squares");
    assert_int_equal(ask_on(db, "SELECT snl_random(2, 0, 1, 1, 'tidy')").status, SQLITE_ERROR);
    assert_int_equal(ask_on(db, "SELECT snl_random(4097, 0, 0, 1, 'tidy')").status, SQLITE_ERROR);
}

TEST(a_style_is_named_in_either_case_and_is_plain_by_default) {
    assert_answer(
        "WITH styles(style) AS (VALUES (NULL), ('plain'), ('Tidy'), ('tidy'), ('tricky')) "
        "SELECT snl_random(6, 3, 3, 1, style) = snl_random(6, 3, 3, 1), "
        "snl_random(6, 3, 3, 1, style) = snl_random(6, 3, 3, 1, 'tidy') FROM styles",
        "1|0; 1|0; 0|1; 0|1; 0|0");
    static const char *const wrong[] = {"", "tid", "tidy ", "7"};
    for (size_t i = 0; i < COUNT(wrong); i++) {
        assert_error(
            FORMAT("SELECT snl_random(6, 3, 3, 1, '%s')", wrong[i]),
            FORMAT("snl_random: style: '%s' is not a style; use 'plain', 'tidy' or 'tricky'",
                   wrong[i]));
    }
}

TEST(dealing_survives_every_failed_allocation) {
    assert_survives_failed_allocations("SELECT snl_random(300, 2, 2, 1, 'tidy')");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeds_give_the_boards_that_they_always_have),
        cmocka_unit_test(every_request_within_the_limit_is_met),
        cmocka_unit_test(jumps_are_spread_mixed_and_seldom_cross),
        cmocka_unit_test(a_request_past_the_limit_is_refused),
        cmocka_unit_test(a_style_is_named_in_either_case_and_is_plain_by_default),
        cmocka_unit_test(dealing_survives_every_failed_allocation),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
