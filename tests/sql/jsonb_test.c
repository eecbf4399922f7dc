// JSONB arguments, which give what their text would on every host.
#include "oracle/game.h"
#include "oracle/jsonb.h"
#include "sql/connection.h"

// The first value of `sql`, or its error, with a BLOB as ?1 and `text` as ?2.
static answer ask_with(const char *sql, const char *bytes, size_t size, const char *text) {
    sqlite3_stmt *statement = prepare_on(db, sql);
    sqlite3_bind_blob64(statement, 1, bytes, size, SQLITE_TRANSIENT);
    sqlite3_bind_text(statement, 2, text, -1, SQLITE_STATIC);
    answer given = {.status = sqlite3_step(statement)};
    const void *value = given.status == SQLITE_ROW ? sqlite3_column_text(statement, 0)
                                                   : (const void *)sqlite3_errmsg(db);
    snprintf(given.text, sizeof given.text, "%s", value ? (const char *)value : "NULL");
    sqlite3_finalize(statement);
    return given;
}

#define READING(board) "coalesce(snl_error(" board "), snl_json(" board "))"

static void assert_reads_as_text(const char *text, uint64_t *seed) {
    const blob binary = jsonb_of(text, seed);
    const char *compare =
        "SELECT iif(" READING("?1") " = " READING("?2") ", 'same', " READING("?1") ")";
    assert_string_equal(ask_with(compare, binary.bytes, binary.size, text).text, "same");
    if (!seed && sqlite3_libversion_number() >= 3045000) {
        assert_string_equal(ask_with("SELECT ?1 = jsonb(?2)", binary.bytes, binary.size, text).text,
                            "1");
    }
    free(binary.bytes);
}

// clang-format off
static const char *const documents[] = {
    "[[-1]]", "[]", "[[]]", "[[1]]", "{}", "7", "-1", "null", "true", "\"a\"", "\"[[-1]]\"",
    RAW([[null,2.0],["-1","\u0033"]]),
    RAW([[-1,-1],[99,-1]]),
    RAW([[-1,-1],[-2,-1]]),
    RAW([[-1,-1],[-1]]),
    RAW([[-1,-1],{"a":[1,true,false,null],"b":"c"}]),
    RAW([[-1,[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27]],[1,1]]),
    RAW({"Name":"\u00e9\"","squares":9,"snakes":[[8,2],{"head":7,"tail":3}],"ladders":{"2":5}}),
    RAW({"grid":[[-1,2],[-1,3]],"rules":{"die":[1,2],"overshoot":"win","chain":true}}),
    RAW({"size":1e1,"\u006aumps":[],"die":"2d6","start":0,"chain":false,"rules":null}),
    RAW({"squares":9,"jumps":{"3":4,"x y":5}}),
    RAW({"squares":9,"jumps":[[3,4],[5,6],[7,10]]}),
    RAW({"squares":9,"jumps":[],"squares":9}),
    RAW({"squares":9,"jumps":[],"rules":{"dice":2}}),
};
// clang-format on

TEST(boards_and_their_errors_are_those_of_the_text) {
    uint64_t seed = 1;
    for (size_t i = 0; i < 8 * COUNT(documents); i++) {
        assert_reads_as_text(documents[i / 8], i % 8 ? &seed : NULL);
    }
}

TEST(seeded_boards_read_as_their_text_and_as_the_host_encodes_them) {
    uint64_t seed = 2;
    for (int32_t number = 0; number < GAME_RULE_SETS; number++) {
        const int32_t side = number % 40 ? 1 + number % 23 : 160;
        game listed = game_example(number, 300);
        game square = game_create(side * side);
        game_scatter_jumps(&square, &seed, number % 50);
        char *texts[] = {game_as_jump_list(&listed), game_as_grid(&square, ",")};
        for (size_t i = 0; i < COUNT(texts); i++) {
            assert_reads_as_text(texts[i], NULL);
            assert_reads_as_text(texts[i], &seed);
            free(texts[i]);
        }
        game_free(&listed);
        game_free(&square);
    }
}

TEST(jsonb_cut_at_any_byte_or_run_on_is_invalid) {
    for (size_t i = 0; i < COUNT(documents); i++) {
        const blob binary = jsonb_of(documents[i], NULL);
        for (size_t size = 0; size <= binary.size + 1; size++) { // the last takes in the NUL
            if (size != binary.size) {
                assert_string_equal(ask_with("SELECT snl_valid(?1)", binary.bytes, size, NULL).text,
                                    "0");
            }
        }
        free(binary.bytes);
    }
}

// A board of 99 squares, with one element as its start, or as one more key with the value 1.
static answer ask_about(const char *hex, bool as_key) {
    const size_t size = strlen(hex) / 2 + (as_key ? 2 : 6) + 18;
    return ask_on(
        db, FORMAT("WITH b(j) AS (SELECT x'CC%02zX7773717561726573233939576A756D70730B%s%s%s') "
                   "SELECT coalesce(snl_error(j), json_extract(snl_json(j), '$.start')) FROM b",
                   size, as_key ? "" : "577374617274", hex, as_key ? "1331" : ""));
}

TEST(the_spellings_of_json5_are_read) {
    // clang-format off
    static const char *const numbers[][2] = {
        {"4430783146", "31"}, {"542B30583061", "10"}, {"26352E", "5"}, {"462E356532", "50"},
        {"2A3132", "12"}, {"595C78333132", "12"}, {"49315C0A32", "12"}, {"59315C0D0A32", "12"},
        {"69315CE280A832", "12"},
    };
    // clang-format on
    for (size_t i = 0; i < COUNT(numbers); i++) {
        assert_string_equal(ask_about(numbers[i][0], false).text, numbers[i][1]);
    }
    assert_non_null(strstr(ask_about("262E35", false).text, "$.start: .5 is not a square"));
    assert_non_null(strstr(ask_about("442D307831", false).text, "$.start: -0x1 is not a square"));
    assert_non_null(
        strstr(ask_about("C40E3078464646464646464646464646", false).text, "is not a square"));
    assert_string_equal(ask_about("795C275C765C3022", true).text, "1");
    assert_string_equal(ask_about("3A5C220A", true).text, "1");
}

TEST(damage_is_named_with_its_place) {
    // clang-format off
    static const char *const cases[][2] = {
        {"0D",           "a value"},
        {"3331",         "a value that fits in the bytes that are left"},
        {"D300",         "a value that fits in the bytes that are left"},
        {"F3FFFFFFFFFFFFFFFF", "a value that fits in the bytes that are left"},
        {"2B13",         "a value that fits in the bytes that are left"},
        {"03",           "a number's digits"},
        {"233031",       "a number's digits"},
        {"25352E",       "a number's digits"},
        {"243078",       "a number's digits"},
        {"162E",         "a number's digits"},
        {"1722",         "a string that is escaped as its header says"},
        {"170A",         "a string that is escaped as its header says"},
        {"275C6E",       "a string that is escaped as its header says"},
        {"285C27",       "a string that is escaped as its header says"},
        {"395C7833",     "a string that is escaped as its header says"},
        {"295C71",       "a string that is escaped as its header says"},
        {"1131",         "null, true or false with no payload"},
    };
    // clang-format on
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_string_equal(
            ask_about(cases[i][0], false).text,
            FORMAT("$: at byte 27 of the JSONB, expected %s; the BLOB is damaged or cut short",
                   cases[i][1]));
    }
    assert_non_null(
        strstr(ask_about("1331", true).text, "at byte 21 of the JSONB, expected a key;"));
    assert_non_null(
        strstr(ask_about("2C1761", false).text, "at byte 30 of the JSONB, expected a value;"));
    assert_non_null(strstr(ask_on(db, "SELECT snl_error(x'C3013100')").text, "line 1, column 1"));
    assert_non_null(
        strstr(ask_on(db, "SELECT snl_error(x'CB043B232D3100')").text, "no more bytes"));
}

TEST(nesting_is_limited_as_in_text) {
    char text[256] = "";
    memset(text, '[', 65);
    memset(text + 65, ']', 65);
    const blob binary = jsonb_of(text, NULL);
    assert_non_null(strstr(ask_with("SELECT snl_error(?1)", binary.bytes, binary.size, NULL).text,
                           "nested too deeply; the limit is 64 levels"));
    free(binary.bytes);
}

TEST(rules_and_rolls_may_be_jsonb) {
    assert_answer("SELECT snl_min_moves(" SIX ", x'6C376469651331')", "5");
    assert_answer("SELECT to_square FROM snl_play(" SIX ", x'4B13311332', x'0C')", "15; 13");
    assert_error("SELECT * FROM snl_play(" SIX ", x'4B13311337')",
                 "snl_play: rolls $[1]: 7 is not a roll of this die; use 1 to 6");
}

// '[' heads an array of five bytes, and '{' one of seven.
TEST(a_blob_that_is_text_stays_text) {
    assert_answer("SELECT snl_min_moves(CAST('[[-1]]' AS BLOB), CAST('{      }' AS BLOB))", "0");
    assert_answer("SELECT snl_min_moves(x'0B5B5B2D315D5D')", "0");
    // These bytes are valid JSONB as well.
    assert_answer("SELECT roll FROM snl_play(" SIX
                  ", CAST('[7,1]' || char(10) AS BLOB), '{\"die\":8}')",
                  "7; 1");
    assert_answer("SELECT roll FROM snl_play(" SIX ", x'5B1331233130', '{\"die\":10}')", "1; 10");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boards_and_their_errors_are_those_of_the_text),
        cmocka_unit_test(seeded_boards_read_as_their_text_and_as_the_host_encodes_them),
        cmocka_unit_test(jsonb_cut_at_any_byte_or_run_on_is_invalid),
        cmocka_unit_test(the_spellings_of_json5_are_read),
        cmocka_unit_test(damage_is_named_with_its_place),
        cmocka_unit_test(nesting_is_limited_as_in_text),
        cmocka_unit_test(rules_and_rolls_may_be_jsonb),
        cmocka_unit_test(a_blob_that_is_text_stays_text),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
