// The chance tables: published figures, identities between them, and their edge cases.
#include "sql/connection.h"

#include "oracle/game.h"

#define PIT "(SELECT board FROM boards WHERE name = 'pit')"
#define WALL "(SELECT board FROM boards WHERE name = 'wall')"

// Althoen, King and Schilling, "How long is a game of snakes and ladders?" (1993).
TEST(the_classic_board_has_its_published_mean) {
    assert_close(ask_number("SELECT mean_moves FROM snl_stats(" CLASSIC ")"), 39.2251223082);
    assert_answer("SELECT status, error, squares, start_square, snakes, ladders, min_moves, "
                  "shortest_games, finish_probability, median_moves, p90_moves, p99_moves "
                  "FROM snl_stats(" CLASSIC ")",
                  "ok|NULL|100|0|10|9|7|423|1.0|32|72|128");
}

// Cheteyan, Hengeveld and Jones, "Chutes and Ladders for the impatient" (2011).
TEST(the_best_spinner_has_fifteen_faces) {
    assert_answer(
        "WITH RECURSIVE s(faces) AS (SELECT 2 UNION ALL SELECT faces + 1 FROM s LIMIT 99) "
        "SELECT faces, round(mean_moves, 2) "
        "FROM s, snl_stats(" CLASSIC ", json_object('die', faces)) "
        "WHERE finish_probability = 1 ORDER BY 2 LIMIT 1",
        "15|25.81");
}

static void assert_identities(void) {
    const double mean = ask_number("SELECT mean_moves FROM it, snl_stats(board)");
    const double finish = ask_number("SELECT finish_probability FROM it, snl_stats(board)");
    assert_close(ask_number("SELECT sum(mean_visits) FROM it, snl_squares(board)"), mean);
    assert_close(ask_number("SELECT q.mean_moves FROM it, snl_stats(board), snl_squares(board) q "
                            "WHERE square = start_square"),
                 mean);
    assert_close(ask_number("SELECT max(cumulative) FROM it, snl_distribution(board)"), finish);
    assert_close(ask_number("SELECT sum(moves * probability) FROM it, snl_distribution(board)"),
                 mean * finish);
    assert_answer(
        "SELECT min(moves) = min_moves, max(moves) - min(moves) + 1 = count(*), "
        "p90_moves = min(iif(cumulative / finish_probability >= 0.9 - 1e-12, moves, NULL)) "
        "FROM it, snl_stats(board) CROSS JOIN snl_distribution(board)",
        "1|1|1");
}

TEST(the_tables_agree_with_each_other_under_every_rule) {
    int32_t compared = 0;
    for (int32_t number = 0; number < 2 * GAME_RULE_SETS; number++) {
        game example = game_example(number, 60);
        char *text = game_as_jump_list(&example);
        keep_board(text);
        if (ask_number("SELECT ifnull(mean_moves < 80, 0) FROM it, snl_stats(board)") > 0) {
            assert_identities();
            compared++;
        }
        assert_answer(
            "SELECT count(*) FROM it, snl_jumps(board), snl_stats(json_remove("
            "snl_json(board), '$.jumps.\"' || from_square || '\"')) "
            "WHERE min_moves_without IS NOT min_moves OR mean_moves_without IS NOT mean_moves",
            "0");
        free(text);
        game_free(&example);
    }
    assert_true(compared > 150);
}

TEST(any_input_gives_one_stats_row) {
    assert_answer(
        "WITH b(board) AS (VALUES (NULL), ('[['), (7), (" WALL "), ('[[-1]]')) "
        "SELECT status, error IS NULL, squares, min_moves, shortest_games, "
        "finish_probability, mean_moves, stddev_moves, p99_moves FROM b, snl_stats(board)",
        "invalid|0|NULL|NULL|NULL|NULL|NULL|NULL|NULL; "
        "invalid|0|NULL|NULL|NULL|NULL|NULL|NULL|NULL; "
        "invalid|0|NULL|NULL|NULL|NULL|NULL|NULL|NULL; "
        "unreachable|1|16|NULL|NULL|0.0|NULL|NULL|NULL; ok|1|1|0|1|1.0|0.0|0.0|0");
    assert_answer("SELECT status FROM snl_stats(" SIX ", '{\"die\":0}')", "invalid");
}

TEST(columns_may_be_read_in_any_order_and_twice) {
    assert_answer("SELECT p99_moves, median_moves, p99_moves, shortest_games + shortest_games, "
                  "round(stddev_moves + stddev_moves) FROM snl_stats(" CLASSIC ")",
                  "128|32|128|846|50.0");
    assert_answer("SELECT from_square FROM snl_jumps(" SIX ") WHERE mean_moves_without > 0 "
                  "ORDER BY mean_moves_without DESC",
                  "14; 2; 17");
}

TEST(a_vast_count_of_shortest_games_is_real) {
    assert_answer(
        "SELECT typeof(shortest_games) FROM snl_stats('{\"squares\":60002,\"jumps\":[]}')", "real");
}

TEST(a_percentile_that_is_hit_exactly_counts) {
    assert_answer("SELECT median_moves FROM snl_stats('{\"squares\":2,\"jumps\":[]}', "
                  "'{\"die\":[1,1,1,2,3,4]}')",
                  "1");
}

TEST(squares_show_the_traps) {
    assert_answer("SELECT min(square), max(square), count(mean_moves), max(finish_probability), "
                  "max(mean_visits) FROM snl_squares(" PIT ") WHERE moves_to_finish IS NULL",
                  "3|18|0|0.0|0.0");
    assert_answer("SELECT * FROM snl_squares(" WALL ") WHERE square IN (8, 15)",
                  "8|2|0|NULL|2|NULL|0.0|NULL|NULL; 15|0|1|NULL|NULL|1|1.0|6.0|NULL");
    assert_answer("SELECT count(mean_uses), count(min_moves_without) FROM snl_jumps(" WALL ");"
                  "SELECT * FROM snl_distribution(" WALL ")",
                  "0|6");
    assert_answer("SELECT * FROM snl_squares('[[-1]]')", "1|0|0|NULL|0|0|1.0|0.0|0.0");
}

TEST(square_zero_is_listed_only_when_a_token_can_stand_there) {
    assert_answer("SELECT square, grid_row, grid_col, jump_to, moves_from_start FROM "
                  "snl_squares('{\"squares\":3,\"columns\":2,\"start\":1,\"jumps\":[[2,0]]}')",
                  "0|NULL|NULL|NULL|1; 1|1|0|NULL|0; 2|1|1|0|NULL; 3|0|1|NULL|1");
    assert_answer("SELECT min(square) FROM boards, snl_squares(board) WHERE id < 3 GROUP BY id",
                  "0; 1");
}

TEST(bounds_on_moves_keep_their_sql_meaning) {
#define ROWS_WHERE(test) "SELECT count(*), max(moves) FROM snl_distribution(" SIX ") WHERE " test
    assert_answer(ROWS_WHERE("moves <= 6"), "3|6");
    assert_answer(ROWS_WHERE("moves < 6 AND moves <= 1e30"), "2|5");
    assert_answer(ROWS_WHERE("moves < 6.5"), "3|6");
    assert_answer(ROWS_WHERE("moves <= '6'"), "3|6");
    assert_answer(ROWS_WHERE("moves IN (9, 2, 5)"), "2|9");
    assert_answer(ROWS_WHERE("moves BETWEEN 7 AND 8 OR moves = 11"), "3|11");
    assert_answer(ROWS_WHERE("moves < 'x' AND moves < x'00' AND moves < 5"), "1|4");
    assert_answer(ROWS_WHERE("moves < -1"), "0|NULL");
    assert_answer(ROWS_WHERE("moves < (SELECT NULL)"), "0|NULL");
}

TEST(order_by_moves_holds_across_boards) {
    assert_answer(
        "SELECT moves FROM boards, snl_distribution(board) WHERE moves < 5 ORDER BY moves",
        "3; 3; 4; 4; 4");
    assert_answer("SELECT moves FROM snl_distribution(" SIX ") WHERE moves < 7 ORDER BY moves DESC",
                  "6; 5; 4");
    assert_answer(
        "SELECT moves FROM snl_distribution(" SIX ") WHERE moves IN (6, 4) ORDER BY moves", "4; 6");
}

TEST(the_distribution_ends_when_almost_nothing_is_left) {
    // The chance that a coin needs more than n tosses for a head is 2^-n, and 2^-40 < 1e-12.
    assert_answer("SELECT min(moves), max(moves) FROM "
                  "snl_distribution('{\"squares\":2,\"die\":2,\"jumps\":[]}')",
                  "1|40");
}

TEST(positions_are_of_all_games_from_no_moves_to_the_limit) {
    assert_answer("SELECT * FROM snl_positions(" SIX ", 0) WHERE probability > 0", "1|1.0");
    assert_answer("SELECT * FROM snl_positions(" SIX ", 1000000) WHERE probability > 0", "36|1.0");
    assert_answer(
        "SELECT * FROM snl_positions('[[-1]]', 0); SELECT * FROM snl_positions('[[-1]]', 9)",
        "1|1.0; 1|1.0");
    // A token that can never finish goes round and round.
    assert_answer("SELECT * FROM "
                  "snl_positions('{\"squares\":4,\"die\":1,\"start\":1,\"jumps\":[[3,0]]}', 1e6)",
                  "0|0.0; 1|0.0; 2|1.0; 3|0.0; 4|0.0");
    assert_close(ask_number("SELECT sum(probability) FROM snl_positions(" PIT ", 1000000)"), 1);
    assert_error(
        "SELECT * FROM snl_positions(" SIX ", -1)",
        "snl_positions: moves: -1 is out of range; use 0 to 1000000, the limit for this board");
    assert_error("SELECT * FROM snl_positions(" SIX ", 2.5)",
                 "snl_positions: moves: '2.5' is not an integer");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_classic_board_has_its_published_mean),
        cmocka_unit_test(the_best_spinner_has_fifteen_faces),
        cmocka_unit_test(the_tables_agree_with_each_other_under_every_rule),
        cmocka_unit_test(any_input_gives_one_stats_row),
        cmocka_unit_test(columns_may_be_read_in_any_order_and_twice),
        cmocka_unit_test(a_vast_count_of_shortest_games_is_real),
        cmocka_unit_test(a_percentile_that_is_hit_exactly_counts),
        cmocka_unit_test(squares_show_the_traps),
        cmocka_unit_test(square_zero_is_listed_only_when_a_token_can_stand_there),
        cmocka_unit_test(bounds_on_moves_keep_their_sql_meaning),
        cmocka_unit_test(order_by_moves_holds_across_boards),
        cmocka_unit_test(the_distribution_ends_when_almost_nothing_is_left),
        cmocka_unit_test(positions_are_of_all_games_from_no_moves_to_the_limit),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
