// snl_game, snl_seats and snl_rounds: their rows, the `players` argument, and their limits.
#include "sql/allocations.h"
#include "sql/refusals.h"

#include "oracle/game.h"

#define FIGURES                                                                                    \
    "round(finish_probability, 9), round(mean_rounds, 9), median_rounds, p90_rounds, p99_rounds, " \
    "round(mean_turns, 9), round(mean_rounds_for_all, 9)"

// Each turn wins with chance 1/2.
#define COIN RAW('{"squares":2,"die":2,"jumps":[]}')

// From square 1, fifteen sixes in a row are the only way: 6^15 turns. From 90, a 1 wins.
#define ENDLESS                                                                                    \
    "(WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 90) "               \
    "SELECT json_object('squares', 91, 'jumps', json_group_array(json_array(i, 1))) "              \
    "FROM n WHERE i % 6 <> 1)"

TEST(a_coin_has_the_figures_of_a_geometric_series) {
    assert_answer("SELECT status, error, players, " FIGURES " FROM snl_game(" COIN ", 2)",
                  "ok|NULL|2|1.0|1.333333333|1|2|4|2.0|2.666666667");
    assert_answer("SELECT seat, round(7 * win_probability, 9) FROM snl_seats(" COIN ", 3)",
                  "1|4.0; 2|2.0; 3|1.0");
    assert_answer("SELECT seat FROM snl_seats(" COIN ", 100) WHERE seat BETWEEN 98 AND 99",
                  "98; 99");
    assert_answer("SELECT * FROM snl_rounds(" COIN ", 2) LIMIT 2", "1|0.75|0.75; 2|0.1875|0.9375");
    // 4^-19 is over 1e-12, and 4^-20 is under.
    assert_answer("SELECT count(*), max(rounds) FROM snl_rounds(" COIN ", 2)", "20|20");
    // Exactly half is won in the first round.
    assert_answer("SELECT median_rounds FROM snl_game(" COIN ", 1)", "1");
}

TEST(one_player_has_the_figures_of_snl_stats) {
    assert_answer("SELECT count(*) FROM boards, snl_stats(board, '{\"start\":1}') s, "
                  "snl_game(board, 1, '{\"start\":1}') g WHERE g.status = s.status "
                  "AND abs(g.finish_probability - s.finish_probability) < 1e-12 "
                  "AND (g.finish_probability = 1) = (s.finish_probability = 1) "
                  "AND coalesce(abs(mean_rounds / mean_moves - 1) < 1e-11, mean_moves IS NULL) "
                  "AND (median_rounds, p90_rounds, p99_rounds) IS "
                  "    (median_moves, p90_moves, p99_moves)",
                  "5");
}

typedef struct turn_case {
    const char *board, *players;
    double mean_turns;
} turn_case;

// Small enough to work out on paper. A 2 is spent on the last square but one.
TEST(each_turn_rule_does_what_the_manual_says) {
    // clang-format off
    static const turn_case cases[] = {
        // A spent roll earns another, so the first turn goes on until it wins.
        {RAW({"squares":2,"die":2,"jumps":[]}), RAW({"players":1,"again":2}),
         1},
        // Now it fails on three 2s.
        {RAW({"squares":2,"die":2,"jumps":[]}), RAW({"players":1,"again":2,"third":"stop"}),
         8.0 / 7},
        // The roll that enters is spent here, and the token has entered all the same.
        {RAW({"squares":2,"die":2,"jumps":[]}), RAW({"players":1,"enter":2}),
         4},
        // A cancelled turn takes back the entry. From outside, 2 1 and 2 2 1 win: 3 turns in 8.
        {RAW({"squares":2,"die":2,"jumps":[]}), RAW({"players":1,"again":2,"third":"cancel","enter":2}),
         8.0 / 3},
        // A token that is on the start has not entered, and one that is elsewhere has.
        {RAW({"squares":2,"die":2,"jumps":[]}), RAW({"players":[1],"enter":2}),
         4},
        {RAW({"squares":2,"die":2,"jumps":[],"start":0}), RAW({"players":[1],"enter":2}),
         2},
        // Entering on a ladder to the finish.
        {RAW({"squares":9,"die":2,"jumps":[[3,9]]}), RAW({"players":1,"enter":1,"enter_on":3}),
         2},
        // Neither standing on such a square nor a spent roll there loses a turn, nor winning on one.
        {RAW({"squares":2,"die":2,"jumps":[]}), RAW({"players":1,"lose_turn":[1,2]}),
         2},
        // A bounce back to it does.
        {RAW({"squares":2,"die":2,"jumps":[],"overshoot":"bounce"}), RAW({"players":1,"lose_turn":[1]}),
         3},
        // And takes away the extra roll.
        {RAW({"squares":2,"die":2,"jumps":[],"overshoot":"bounce"}), RAW({"players":1,"again":2,"lose_turn":[1]}),
         3},
        // Listed players play on a board that starts on its last square, and a restart wins it.
        {RAW({"squares":2,"die":2,"jumps":[],"start":2}), RAW({"players":[1],"again":2,"third":"restart"}),
         1},
    };
    // clang-format on
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_close(ask_number(FORMAT("SELECT mean_turns FROM snl_game('%s', '%s')",
                                       cases[i].board, cases[i].players)),
                     cases[i].mean_turns);
    }
}

TEST(a_game_may_be_won_at_once_or_never) {
    assert_answer("SELECT status, error, " FIGURES " FROM snl_game('[[-1]]', "
                  "'{\"players\":3,\"enter\":6}')",
                  "ok|NULL|1.0|0.0|0|0|0|0.0|0.0");
    assert_answer("SELECT * FROM snl_seats('[[-1]]', 2)", "1|1.0; 2|0.0");
    assert_answer("SELECT * FROM snl_rounds('[[-1]]', '{\"players\":2,\"again\":6}')", "0|1.0|1.0");
    assert_answer("SELECT r.* FROM boards, snl_rounds(board, 2) r WHERE name = 'wall'", "");
    assert_answer("SELECT g.* FROM boards, snl_game(board, 2) g WHERE name = 'wall'",
                  "unreachable|NULL|2|0.0|NULL|NULL|NULL|NULL|NULL|NULL");
    assert_answer("SELECT s.* FROM boards, snl_seats(board, 2) s WHERE name = 'wall'",
                  "1|0.0; 2|0.0");
    assert_answer("SELECT status, error, finish_probability, round(mean_turns, 9), "
                  "mean_rounds_for_all FROM boards, snl_game(board, '{\"players\":[5,15]}') "
                  "WHERE name = 'wall'",
                  "ok|NULL|1.0|12.0|NULL");
}

TEST(the_hidden_figure_is_the_first_seats_chance) {
    assert_answer("SELECT round(7 * snl_first_seat_wins, 9) FROM snl_game(" COIN ", 3)", "4.0");
    assert_answer("SELECT sum(win_probability = snl_first_seat_wins) "
                  "FROM boards, snl_game(board, 4), snl_seats(board, 4) WHERE seat = 1",
                  "5");
    assert_answer("SELECT snl_first_seat_wins FROM snl_game('oops', 2)", "NULL");
}

TEST(a_count_may_be_of_any_type) {
    static const char *const hundreds[] = {
        "100", "100.0", "' 100 '", "CAST('100' AS BLOB)", "'{\"Players\":\"100\"}'",
        // JSONB of 100, which is also the text 3100, and of {"players":100}.
        "x'33313030'", "x'cc0c77706c617965727333313030'"};
    for (size_t i = 0; i < COUNT(hundreds); i++) {
        assert_answer(FORMAT("SELECT players FROM snl_game(%s, %s)", COIN, hundreds[i]), "100");
    }
    assert_answer("SELECT count(*) FROM snl_seats(" COIN ", NULL)", "0");
    assert_answer("SELECT * FROM snl_game(" COIN ", NULL)",
                  "invalid|players $: the argument is NULL; expected a count or a JSON object|"
                  "NULL|NULL|NULL|NULL|NULL|NULL|NULL|NULL");
    assert_answer("SELECT status FROM snl_game(NULL, 2) UNION ALL "
                  "SELECT status FROM snl_game(" COIN ", 2, '{\"again\":6}')",
                  "invalid; invalid");
}

#define WANTED_DOCUMENT                                                                            \
    "a count, or an object such as {\"players\":4,\"again\":6} or {\"players\":[65,81]}"

TEST(bad_players_are_refused_with_the_key_the_value_and_the_cure) {
    // clang-format off
    static const refusal cases[] = {
        {"0",
         "players $: 0 is not a number of players; use 1 to 100"},
        {"2.5",
         "players $: 2.5 is not a number of players; use 1 to 100"},
        {"[65,81]",
         "players $: [65,81] is not " WANTED_DOCUMENT},
        {"4 players",
         "players line 1, column 1: expected " WANTED_DOCUMENT " but found '4'"},
        {RAW({"players":101}),
         "players $.players: 101 is not a number of players; use 1 to 100"},
        {RAW({"players":[]}),
         "players $.players: [] has no players; list their squares, such as [65,81]"},
        {RAW({"players":[5,100]}),
         "players $.players[1]: 100 is not a square to play from; use 0 (off the board) to 99"},
        {RAW({"again":6}),
         "players $: \"players\" is missing; add a count, such as \"players\":4, or a list of their squares"},
        {RAW({"players":2,"bump":true}),
         "players $.bump: there is no such key; use \"players\", \"again\", \"third\", \"enter\", \"enter_on\" or \"lose_turn\""},
        {RAW({"players":2,"overshoot":"win"}),
         "players $.overshoot: this key is a rule of the board; put it in the rules argument"},
        {RAW({"players":2,"again":6,"Again":1}),
         "players $.Again: this key is given twice; keep one"},
        {RAW({"players":2,"again":7}),
         "players $.again: 7 is not a roll of this die; use one or a list of its rolls, which run from 1 to 6"},
        {RAW({"players":2,"enter":[1,null]}),
         "players $.enter[1]: null is not a roll of this die; use one or a list of its rolls, which run from 1 to 6"},
        {RAW({"players":2,"enter":[]}),
         "players $.enter: [] has no rolls; list some, or leave this key out"},
        {RAW({"players":2,"again":[1,2,3,4,5,6,6]}),
         "players $.again: [1,2,3,4,5,6,6] is every roll of this die, so a turn would never end; leave one out"},
        {RAW({"players":2,"again":6,"third":"lose"}),
         "players $.third: \"lose\" is not a rule for the third roll; use \"stop\", \"cancel\" or \"restart\""},
        {RAW({"players":2,"third":"stop"}),
         "players $.third: \"stop\" needs a roll that earns another; add one, such as \"again\":6"},
        {RAW({"players":2,"enter_on":1}),
         "players $.enter_on: 1 needs a roll to enter with; add one, such as \"enter\":6"},
        {RAW({"players":2,"enter":6,"enter_on":101}),
         "players $.enter_on: 101 is not a square to enter on; use 0 (off the board) to 100"},
        {RAW({"players":2,"lose_turn":5}),
         "players $.lose_turn: 5 is not a list of squares; use one such as [19,31]"},
        {RAW({"players":2,"lose_turn":[5,-1]}),
         "players $.lose_turn[1]: -1 is not a square of this board; use 0 (off the board) to 100"},
    };
    // clang-format on
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_answer(
            FORMAT("SELECT status, error FROM snl_game(%s, '%s')", CLASSIC, cases[i].input),
            FORMAT("invalid|%s", cases[i].message));
        assert_error(FORMAT("SELECT seat FROM snl_seats(%s, '%s')", CLASSIC, cases[i].input),
                     FORMAT("snl_seats: %s", cases[i].message));
        assert_error(FORMAT("SELECT rounds FROM snl_rounds(%s, '%s')", CLASSIC, cases[i].input),
                     FORMAT("snl_rounds: %s", cases[i].message));
    }
    assert_answer("SELECT error FROM snl_game(" COIN ", 2, '{\"lose_turn\":[1]}')",
                  "rules $.lose_turn: this key is about turns; put it in the players argument of "
                  "snl_game, snl_seats or snl_rounds");
    assert_answer("SELECT error FROM snl_game(" CLASSIC ", '{\"players\":[' || "
                  "replace(hex(zeroblob(100)), '00', '7,') || '7]}')",
                  "players $.players[100]: there are too many players; the limit is 100");
}

TEST(bad_syntax_anywhere_is_refused) {
    static const char whole[] =
        RAW({"players":[1,2],"again":[6],"third":"stop","enter":1,"enter_on":3,"lose_turn":[4]});
    static const char *const others[] = {
        "{\"players\":4,\"players\":", "{\"x\":", "{\"players\":2}}"};
    for (int size = 1; size < (int)strlen(whole); size++) {
        assert_answer(FORMAT("SELECT error GLOB 'players line 1, column *' FROM snl_game(%s, "
                             "'%.*s?')",
                             CLASSIC, size, whole),
                      "1");
    }
    for (size_t i = 0; i < COUNT(others); i++) {
        assert_answer(FORMAT("SELECT error GLOB 'players line 1, column *' FROM snl_game(%s, '%s')",
                             CLASSIC, others[i]),
                      "1");
    }
}

TEST(a_die_of_probabilities_is_told_how_to_write_them) {
    assert_answer("SELECT snl_error('{\"squares\":9,\"jumps\":[],\"die\":[0.32,0.68]}')",
                  "$.die[0]: 0.32 is not a face; write probabilities as repeated faces: [1,2,2,2] "
                  "rolls a 1 a quarter of the time, and otherwise a 2");
    assert_answer("SELECT snl_error('{\"squares\":9,\"jumps\":[],\"die\":[\"x\"]}')",
                  "$.die[0]: \"x\" is not a face; use a whole number from 1 to 100");
}

#define TOO_LONG "the game is too long to follow to its end; the limit for this board and die is "

TEST(only_the_figures_that_are_past_the_limit_are_null) {
    assert_answer("SELECT * FROM snl_game(" ENDLESS ", 2)",
                  "ok|" TOO_LONG "1000000 rounds|2|1.0|NULL|NULL|NULL|NULL|NULL|NULL");
    assert_error("SELECT * FROM snl_seats(" ENDLESS ", 2)",
                 "snl_seats: " TOO_LONG "1000000 rounds");
    assert_answer("SELECT count(seat) FROM snl_seats(" ENDLESS ", 2)", "2");
    // The second seat wins in 6 rounds, and the first plays on for ever.
    assert_answer("SELECT error IS NULL, round(mean_rounds, 8), p99_rounds, mean_rounds_for_all "
                  "FROM snl_game(" ENDLESS ", '{\"players\":[1,90]}')",
                  "0|6.0|26|NULL");
}

TEST(a_vast_board_keeps_its_status) {
    assert_answer("SELECT * FROM snl_game('{\"squares\":200000,\"jumps\":[]}', "
                  "'{\"players\":2,\"again\":6}')",
                  "ok|" TOO_LONG "5000 rounds|2|NULL|NULL|NULL|NULL|NULL|NULL|NULL");
    assert_answer("SELECT status, error, mean_rounds FROM "
                  "snl_game('{\"squares\":300000,\"die\":100,\"jumps\":[[2,300000]]}', 2)",
                  "ok|the board is too large for several players: the limit on a token's states x "
                  "rolls is 20000000|NULL");
    // Only the squares that can be reached count.
    assert_answer("SELECT round(mean_turns, 9) FROM snl_game('{\"squares\":2000000,\"jumps\":[]}', "
                  "'{\"players\":[1999999,1999999]}')",
                  "6.0");
}

// Every sum of ten dice earns another roll but the 100, which comes once in 10^10. Here only
// the 10 is not spent, and it is just as rare.
TEST(an_all_but_endless_turn_is_solved_or_refused) {
    text_builder players;
    text_begin(&players);
    fputs("{\"players\":2,\"again\":[10", players.out);
    for (int32_t roll = 11; roll < 100; roll++) {
        fprintf(players.out, ",%d", roll);
    }
    fputs("]}", players.out);
    char *text = text_finish(&players);
    assert_close(ask_number(FORMAT("SELECT mean_turns FROM snl_game('%s', '%s')",
                                   RAW({"squares":11,"die":"10d10","jumps":[]}), text)),
                                   2);
    // Now they lead to and fro between two squares instead, and only the 100 wins.
    text_builder board;
    text_begin(&board);
    fputs("{\"squares\":102,\"die\":\"10d10\",\"jumps\":[[101,2]", board.out);
    for (int32_t square = 11; square < 101; square++) {
        fprintf(board.out, ",[%d,%d]", square, square < 56 ? 1 : 2);
    }
    fputs("]}", board.out);
    char *loop = text_finish(&board);
    assert_answer(
        FORMAT("SELECT status, mean_rounds, median_rounds, error FROM snl_game('%s', '%s')", loop,
               text),
        "ok|NULL|NULL|the turns are too long to follow: the rolls of \"again\" lead round "
        "a loop of squares too often");
    free(loop);
    free(text);
}

TEST(a_figure_does_not_depend_on_the_others_that_are_read) {
    assert_answer("SELECT count(*) FROM boards WHERE "
                  "(SELECT median_rounds, finish_probability, mean_turns, mean_rounds_for_all "
                  " FROM snl_game(board, 3)) IS "
                  "(SELECT median_rounds, finish_probability, mean_turns, mean_rounds_for_all "
                  " FROM snl_game(board, 3) WHERE error IS NULL)",
                  "5");
}

TEST(columns_that_are_not_read_take_no_memory) {
    static const char board[] = RAW({"squares":5000,"jumps":[]});
    const int64_t status = usage_of("SELECT status FROM snl_game(?1, 2)", board).peak_bytes;
    const int64_t figure = usage_of("SELECT median_rounds FROM snl_game(?1, 2)", board).peak_bytes;
    assert_in_range(figure - status, 100 * 5000, 200 * 5000);
}

TEST(every_allocation_may_fail) {
    // Too large for a cursor's own storage, but over in a few rounds.
    static const char board[] = RAW({"squares":2000,"die":100,"overshoot":"win","jumps":[]});
    assert_survives_failed_allocations_with(
        "SELECT * FROM snl_game(?1, '{\"players\":[1850,1900],\"again\":1,\"third\":\"cancel\"}')",
        board, SQLITE_OK);
    assert_survives_failed_allocations_with(
        "SELECT * FROM snl_seats(?1, '{\"players\":[1850,1900],\"lose_turn\":[1950]}')", board,
        SQLITE_OK);
    assert_survives_failed_allocations_with(
        "SELECT * FROM snl_rounds(?1, '{\"players\":[1,1900],\"again\":1}')", board, SQLITE_OK);
    assert_survives_failed_allocations("SELECT * FROM snl_game(" COIN ", '{\"bump\":1}')");
}

TEST(rounds_begin_with_the_first_that_can_be_won_however_unlikely) {
    keep_board(RAW({"squares":6001,"jumps":[]}));
    assert_answer("SELECT r.* FROM it, snl_rounds(board, 2) r LIMIT 1", "1000|0.0|0.0");
    assert_answer("SELECT r.* FROM it, snl_rounds(board, '{\"players\":2,\"again\":6}') r LIMIT 1",
                  "1|0.0|0.0");
    // Two sixes and a five make 17 squares a turn.
    assert_answer("SELECT rounds FROM it, snl_rounds(board, "
                  "'{\"players\":2,\"again\":6,\"third\":\"stop\"}') LIMIT 1",
                  "353");
}

TEST(rounds_end_by_the_fraction_of_the_won_games_however_few) {
    // Each 1 leads to a trap, so one game in 2^600 gets as far as the coin at the end.
    assert_answer("CREATE TEMP TABLE rare AS WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL "
                  "SELECT i + 1 FROM n WHERE i < 1203) "
                  "SELECT json_object('squares', 1205, 'die', 2, 'start', 4, 'jumps', "
                  "json_group_array(json_array(i, 1))) AS board FROM n WHERE i % 2 OR i = 2;"
                  "SELECT min(rounds), count(*) FROM rare, snl_rounds(board, 3)",
                  "601|40");
    assert_close(ask_number("SELECT max(cumulative) FROM rare, snl_rounds(board, 3)"),
                 ldexp(3, -600));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_coin_has_the_figures_of_a_geometric_series),
        cmocka_unit_test(one_player_has_the_figures_of_snl_stats),
        cmocka_unit_test(each_turn_rule_does_what_the_manual_says),
        cmocka_unit_test(a_game_may_be_won_at_once_or_never),
        cmocka_unit_test(the_hidden_figure_is_the_first_seats_chance),
        cmocka_unit_test(a_count_may_be_of_any_type),
        cmocka_unit_test(bad_players_are_refused_with_the_key_the_value_and_the_cure),
        cmocka_unit_test(bad_syntax_anywhere_is_refused),
        cmocka_unit_test(a_die_of_probabilities_is_told_how_to_write_them),
        cmocka_unit_test(only_the_figures_that_are_past_the_limit_are_null),
        cmocka_unit_test(a_vast_board_keeps_its_status),
        cmocka_unit_test(an_all_but_endless_turn_is_solved_or_refused),
        cmocka_unit_test(a_figure_does_not_depend_on_the_others_that_are_read),
        cmocka_unit_test(columns_that_are_not_read_take_no_memory),
        cmocka_unit_test(every_allocation_may_fail),
        cmocka_unit_test(rounds_begin_with_the_first_that_can_be_won_however_unlikely),
        cmocka_unit_test(rounds_end_by_the_fraction_of_the_won_games_however_few),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
