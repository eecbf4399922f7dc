// The options of snl_svg and snl_text.
#include "oracle/jsonb.h"
#include "oracle/markup.h"
#include "sql/allocations.h"

#define SMALL "'{\"squares\":15,\"columns\":5,\"jumps\":[[3,12],[14,6]]}'"
#define SVG "snl_svg(" SMALL ", NULL, ?1)"
#define TEXT "snl_text(" SMALL ", NULL, ?1)"

static const char every_option[] =
    RAW({"route":[2,2,5],"title":"Ours","caption":"One\ntwo","labels":{"6":"Miss a go"},
         "shade":{"0":7,"2":0.5,"5":null,"9":-12e-1}});

// The value of `expression`, or its error, with the bytes as a BLOB for ?1. It lasts to the next.
static const char *drawn_from(const char *expression, const void *bytes, size_t size) {
    static char picture[1 << 16];
    sqlite3_stmt *statement = prepare_on(db, FORMAT("SELECT %s", expression));
    sqlite3_bind_blob(statement, 1, bytes, (int)size, SQLITE_STATIC);
    const char *text = sqlite3_step(statement) == SQLITE_ROW
                           ? (const char *)sqlite3_column_text(statement, 0)
                           : sqlite3_errmsg(db);
    assert_in_range(snprintf(picture, sizeof picture, "%s", text), 1, sizeof picture - 1);
    sqlite3_finalize(statement);
    return picture;
}

static const char *drawn(const char *expression, const char *options) {
    return drawn_from(expression, options, strlen(options));
}

static void assert_has(const char *picture, const char *part) {
    if (!strstr(picture, part)) {
        fail_msg("%s is not in %s", part, picture);
    }
}

TEST(numbers_flags_and_nulls_agree) {
    static const char *const pairs[] = {
        "'{}'",
        "1",
        "'{\"route\":true}'",
        "'1'",
        "'{\"route\":false}'",
        "0",
        "json_object('route', false)",
        "0.0",
        "'{\"title\":\" \",\"labels\":{\"2\":null}}'",
        "2",
        "'{\"route\":null,\"caption\":null,\"labels\":null,\"shade\":null}'",
        "NULL"};
    for (size_t i = 0; i < COUNT(pairs); i += 2) {
        assert_answer(FORMAT("SELECT snl_svg(b, NULL, x) = snl_svg(b, NULL, y), "
                             "snl_text(b, NULL, x) = snl_text(b, NULL, y) "
                             "FROM (SELECT %s AS b, %s AS x, %s AS y)",
                             SMALL, pairs[i], pairs[i + 1]),
                      "1|1");
    }
}

TEST(jsonb_draws_what_its_text_does) {
    char *wanted = strdup(drawn(SVG, every_option));
    assert_null(svg_fault(wanted));
    for (uint64_t i = 1; i <= 30; i++) {
        const blob encoded = jsonb_of(every_option, &(uint64_t){i});
        assert_string_equal(drawn_from(SVG, encoded.bytes, encoded.size), wanted);
        free(encoded.bytes);
    }
    free(wanted);
}

TEST(bad_options_are_refused_with_place_and_cause) {
    // clang-format off
    static const char *const cases[] = {
        "[1]",
        "$: [1] is not 0, 1 or an object such as {\"title\":\"Our game\"}",
        RAW({"titel":"x"}),
        "$.titel: there is no such option; use \"route\", \"title\", \"caption\", \"labels\" or \"shade\"",
        RAW({"title":"a","Title":"b"}),
        "$.Title: this key is given twice; keep one",
        RAW({"caption":5}),
        "$.caption: 5 is not text; put it in double quotes",
        RAW({"route":2}),
        "$.route: 2 is not a route; use true, false or rolls such as [2,6,3]",
        RAW({"route":[2,7]}),
        "$.route[1]: 7 is not a roll of this die; use 1 to 6",
        RAW({"labels":["x"]}),
        "$.labels: [\"x\"] is not an object by square; use one such as {\"13\":\"Miss a go\"}",
        RAW({"labels":{"0":"x"}}),
        "$.labels.0: the board has no such square; use 1 to 15",
        RAW({"shade":{"16":null}}),
        "$.shade.16: the board has no such square; use 0 to 15",
        RAW({"shade":{"two":1}}),
        "$.shade.two: the board has no such square; use 0 to 15",
        RAW({"shade":{"2":null,"2":1}}),
        "$.shade.2: this square is given twice; keep one",
        RAW({"shade":{"2":"red"}}),
        "$.shade.2: \"red\" is not a number; use one, or null for none",
        RAW({"shade":{"2":-9e999}}),
        "$.shade.2: -9e999 is too large; use a decimal number under 1e300",
    };
    // clang-format on
    for (size_t i = 0; i < COUNT(cases); i += 2) {
        assert_string_equal(drawn(SVG, cases[i]), FORMAT("snl_svg: options %s", cases[i + 1]));
    }
    assert_string_equal(drawn(TEXT, every_option),
                        "snl_text: options $.shade: text cannot be shaded; use snl_svg");
}

// Draws with options that have `count` pieces between two texts.
static answer ask_repeated(const char *before, const char *piece, int count, const char *after) {
    return ask_on(db, FORMAT("SELECT snl_svg(%s, NULL, '%s' || replace(hex(zeroblob(%d)), '00', "
                             "'%s') || '%s') > ''",
                             SMALL, before, count, piece, after));
}

TEST(limits_count_characters_and_rolls) {
    static const struct {
        const char *before, *piece, *after;
        int limit;
    } cases[] = {{"{\"title\":\"", "蛇", "\"}", 100},
                 {"{\"caption\":\"", "a", "\"}", 1000},
                 {"{\"labels\":{\"2\":\"", "\\ud83c\\udfb2", "\"}}", 40},
                 {"{\"route\":[", "6,", "]}", 10000}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        const int limit = cases[i].limit;
        assert_string_equal(
            ask_repeated(cases[i].before, cases[i].piece, limit, cases[i].after).text, "1");
        assert_has(ask_repeated(cases[i].before, cases[i].piece, limit + 1, cases[i].after).text,
                   FORMAT("the limit is %d", limit));
    }
}

TEST(any_text_stays_text) {
    // clang-format off
    static const char *const cases[] = {
        "<a>&]]>",                        ">&lt;a&gt;&amp;]]&gt;<",
        "a\\u0000\\u001b\\u009b\\uffffb", ">ab<",
        " a\\t\\u202e b ",                ">a b<",
        "caf\xE9 \\udc00\\ud800",         ">caf\xEF\xBF\xBD \xEF\xBF\xBD<",
        "1 שלום!",                        " direction=\"rtl\" unicode-bidi=\"embed\">1 שלום!<",
    };
    // clang-format on
    static const char *const places[][2] = {
        {"\"title\":", ""}, {"\"caption\":", ""}, {"\"labels\":{\"2\":", "}"}};
    for (size_t i = 0; i < COUNT(cases); i += 2) {
        for (size_t j = 0; j < COUNT(places); j++) {
            const char *options = FORMAT("{%s\"%s\"%s}", places[j][0], cases[i], places[j][1]);
            assert_has(drawn(SVG, options), cases[i + 1]);
            assert_null(svg_fault(drawn(SVG, options)));
            assert_null(plain_text_fault(drawn(TEXT, options)));
        }
    }
    assert_non_null(svg_fault("<svg><text><b></text></svg>"));
    assert_non_null(svg_fault("<svg>&</svg>"));
    assert_non_null(svg_fault("<svg>\xE9</svg>"));
}

// The words of the picture that begin with a capital, once each. Its rules are not the defaults.
static const char *words_drawn(const char *options) {
    static char words[256];
    words[0] = '\0';
    const char *svg = drawn("snl_svg(" SMALL ", '{\"overshoot\":\"win\"}', ?1)", options);
    for (const char *at = strstr(svg, "</title>"); (at = strchr(at + 1, '>'));) {
        const char *word = FORMAT("%.*s ", (int)strcspn(at + 1, " :<"), at + 1);
        if (*word >= 'A' && !strstr(words, word)) {
            snprintf(words + strlen(words), sizeof words - strlen(words), "%s", word);
        }
    }
    return words;
}

TEST(the_users_words_replace_the_built_in_ones) {
    assert_string_equal(words_drawn("{\"route\":0}"), "Finish Start Snakes Up Overshoot ");
    assert_string_equal(words_drawn(RAW({"route":0,"caption":"Sube","labels":{"15":"Meta"}})),
                                    "Start Meta Overshoot Sube ");
    assert_string_equal(
        words_drawn(RAW({"route":0,"title":"Juego","labels":{"1":"Salida","15":"Meta"}})),
                    "Juego Salida Meta Up Overshoot ");
    assert_string_equal(
        words_drawn(RAW({"route":0,"caption":"Sube","labels":{"1":"Salida","15":"Meta"}})),
                    "Salida Meta Sube ");
}

// An ideograph is one em wide, so at size 12 these 25 make four lines of seven.
TEST(a_label_wraps_and_shrinks_inside_its_square) {
    const char *svg =
        drawn(SVG, RAW({"labels":{"2":"蛇蛇蛇蛇蛇蛇蛇蛇梯梯梯梯梯梯梯梯棋棋棋棋棋棋棋棋棋"}}));
    assert_has(svg, "<rect class=\"grid\" x=\"70\" y=\"20\" width=\"500\" height=\"300\"");
    assert_has(svg, "<svg x=\"171\" y=\"246\" width=\"98\" height=\"73\" font-size=\"12\"");
    assert_has(svg, ">蛇蛇蛇蛇蛇蛇蛇<");
    assert_has(drawn(SVG, RAW({"labels":{"2":"Congratulations"}})), ">Congratulations<");
}

TEST(text_wraps_to_the_board_and_lists_labels) {
    assert_string_equal(drawn(
        TEXT, RAW({"title":"Ours","route":[2,2,6,2],
                         "caption":"Roll a six to enter, and land exactly on 15.\nNo fighting.",
                         "labels":{"6":"Back","2":"蛇蛇蛇蛇蛇蛇蛇蛇蛇蛇蛇蛇蛇蛇梯。棋"}})),
                  "Ours\n"
                  "+------+------+------+------+------+\n"
                  "|11    |12    |13    |14  v6|15    |\n"
                  "|      |    #3|      |   #2+|F     |\n"
                  "+------+------+------+------+------+\n"
                  "|10    |9     |8     |7     |6     |\n"
                  "|      |      |      |      |*     |\n"
                  "+------+------+------+------+------+\n"
                  "|1     |2     |3  ^12|4     |5     |\n"
                  "|S     |*     |    #1|      |      |\n"
                  "+------+------+------+------+------+\n"
                  "^ ladder  v snake  # move  S start  F finish\n"
                  "This game: 4 moves, to square 6\n"
                  "* 2: 蛇蛇蛇蛇蛇蛇蛇蛇蛇蛇蛇蛇蛇蛇\n"
                  "     梯。棋\n"
                  "* 6: Back\n"
                  "Roll a six to enter, and land\n"
                  "exactly on 15.\n"
                  "No fighting.");
}

// The board is 36 columns wide, so the last vowel sign is the first thing that does not fit.
TEST(a_line_does_not_break_before_a_combining_mark) {
    assert_has(drawn(TEXT, RAW({"caption":"abcdefghijklmnopqrstuvwxyzabcdefghiका"})), "ghi\nका");
}

TEST(a_given_game_is_drawn_as_it_is_played) {
    assert_has(drawn(SVG, RAW({"route":[2,3,6,6]})), ">This game: 2 moves, finished<");
    assert_has(drawn(SVG, RAW({"route":[]})), ">This game: 0 moves, to square 1<");
    // From square 12 a 6 is spent, and walks nowhere. The square has no room for a fourth disc.
    const char *svg = drawn(SVG, RAW({"route":[2,6,6,6,6]}));
    assert_has(svg, "d=\"M122 273L322 273M222 73M222 73M222 73M222 73\"");
    assert_has(svg, ">3</text><circle cx=\"256\" cy=\"106\"");
    assert_has(svg, ">+</text>");
}

TEST(shades_run_from_the_least_to_the_most_that_is_drawn) {
    const char *svg = drawn(SVG, RAW({"shade":{"0":99,"1":-1,"2":0.0,"3":1e0,"4":null}}));
    assert_has(svg,
               "<rect x=\"70\" y=\"220\" width=\"100\" height=\"100\" fill=\"#faf4b2\"/>"
               "<rect x=\"170\" y=\"220\" width=\"100\" height=\"100\" fill=\"#68c0ba\"/>"
               "<rect x=\"270\" y=\"220\" width=\"100\" height=\"100\" fill=\"#305aa8\"/></g>");
    long brightest = 256L * 100;
    for (const char *at = strstr(svg, "legend"); (at = strstr(at, "fill=\"#")); at++) {
        const long colour = strtol(at + strlen("fill=\"#"), NULL, 16);
        const long grey = 21 * (colour >> 16) + 72 * (colour >> 8 & 255) + 7 * (colour & 255);
        assert_true(grey < brightest);
        brightest = grey;
    }
    assert_in_range(brightest, 1, 100 * 100);
    assert_null(strstr(drawn(SVG, RAW({"shade":{"2":null}})), "legend"));
}

TEST(the_legend_tells_its_ends_apart) {
    // clang-format off
    static const char *const cases[][4] = {
        {"0",       "0.123456",               ">0<",        ">0.123<"},
        {"-2.5E+3", "1234567.8",              ">-2500<",    ">1234568<"},
        {"1000.01", "1000.05",                ">1000.01<",  ">1000.05<"},
        {"1.5e-12", "12345678901234567890123", ">1.5e-12<", ">1.23e22<"},
        {"0.99999", "0.99999",                ">1<",        ">1<"},
    };
    // clang-format on
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *options = FORMAT("{\"shade\":{\"1\":%s,\"2\":%s}}", cases[i][0], cases[i][1]);
        const char *legend = strstr(drawn(SVG, options), "legend");
        assert_has(legend, cases[i][2]);
        assert_has(legend, cases[i][3]);
    }
}

TEST(options_survive_every_failed_allocation) {
    static const char board[] = "'{\"squares\":1200,\"jumps\":[[3,12],[14,6]]}'";
    assert_survives_failed_allocations_with(FORMAT("SELECT snl_svg(%s, NULL, ?1)", board),
                                            every_option, SQLITE_OK);
    assert_survives_failed_allocations_with(
        FORMAT("SELECT snl_text(%s, NULL, json_remove(?1, '$.shade'))", board), every_option,
        SQLITE_OK);
    assert_survives_failed_allocations_with("SELECT " SVG, RAW({"labels":{"16":"x"}}),
                                                               SQLITE_ERROR);
}

static void fail_if_reached(sqlite3_context *context, int count, sqlite3_value **arguments) {
    (void)count, (void)arguments;
    sqlite3_result_error(context, "the picture was finished", -1);
}

// SQLite itself looks for an interrupt only after the row.
TEST(an_interrupt_stops_a_long_picture) {
    static const char *const calls[] = {
        "snl_svg(plain, NULL, interrupt(labels))", "snl_text(plain, NULL, interrupt(labels))",
        "snl_svg(plain, NULL, interrupt(route))", "snl_svg(interrupt(snakes), NULL, 0)"};
    define_interrupt();
    sqlite3_create_function(db, "reached", 1, SQLITE_UTF8, NULL, fail_if_reached, NULL, NULL);
    assert_answer("CREATE TABLE long AS WITH RECURSIVE "
                  "n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n LIMIT 3000) "
                  "SELECT '{\"squares\":10000,\"jumps\":[]}' AS plain, "
                  "json_object('labels', json_group_object(i, 'Miss a go')) AS labels, "
                  "json_object('route', json_group_array(6)) AS route, "
                  "json_object('squares', 4000, 'columns', 4000, "
                  "  'jumps', json_group_array(json_array(i, i - 1))) AS snakes FROM n",
                  "");
    for (size_t i = 0; i < COUNT(calls); i++) {
        const answer given = ask_on(db, FORMAT("SELECT reached(%s) FROM long", calls[i]));
        assert_string_equal(given.text, "interrupted");
        assert_int_equal(given.status, SQLITE_INTERRUPT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_flags_and_nulls_agree),
        cmocka_unit_test(jsonb_draws_what_its_text_does),
        cmocka_unit_test(bad_options_are_refused_with_place_and_cause),
        cmocka_unit_test(limits_count_characters_and_rolls),
        cmocka_unit_test(any_text_stays_text),
        cmocka_unit_test(the_users_words_replace_the_built_in_ones),
        cmocka_unit_test(a_label_wraps_and_shrinks_inside_its_square),
        cmocka_unit_test(text_wraps_to_the_board_and_lists_labels),
        cmocka_unit_test(a_line_does_not_break_before_a_combining_mark),
        cmocka_unit_test(a_given_game_is_drawn_as_it_is_played),
        cmocka_unit_test(shades_run_from_the_least_to_the_most_that_is_drawn),
        cmocka_unit_test(the_legend_tells_its_ends_apart),
        cmocka_unit_test(options_survive_every_failed_allocation),
        cmocka_unit_test(an_interrupt_stops_a_long_picture),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
