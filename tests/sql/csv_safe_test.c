// snl_csv_safe.
#include "sql/allocations.h"

TEST(a_formula_is_guarded_wherever_a_cell_may_begin) {
    // clang-format off
    static const struct { const char *value, *wanted; } cases[] = {
        {"'=1+1'",                      "'=1+1"},
        {"'  -2'",                      "'  -2"},
        {"'＠x'",                       "'＠x"},
        {"char(9) || 'x'",              "'\tx"},
        {"x'2B31'",                     "'+1"},
        {"'a;b; \"=1'",                 "'a;'b;' \"=1"},
        {"'a' || char(13, 10) || '＋'", "'a\r'\n'＋"},
        {"'=a;b'",                      "'=a;b"},
        {"'a-b; c=1'",                  "a-b; c=1"},
    };
    // clang-format on
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_answer(FORMAT("SELECT snl_csv_safe(%s)", cases[i].value), cases[i].wanted);
    }
}

TEST(other_values_keep_their_types) {
    assert_answer("SELECT quote(snl_csv_safe(column1)) "
                  "FROM (VALUES (-5), (-1.5), (NULL), (''), (x''), (x'41'))",
                  "-5; -1.5; NULL; ''; X''; X'41'");
}

// Every text of up to five of these characters, against the rule as two GLOB patterns.
TEST(it_agrees_with_the_rule_in_sql) {
    assert_answer(
        "WITH RECURSIVE letters(letter) AS (VALUES ('a'), (' '), ('\"'), (';'), ('='), ('－'), "
        "  (char(0)), (char(9)), (char(10))), "
        "texts(t, size) AS (SELECT '', 0 UNION ALL "
        "  SELECT t || letter, size + 1 FROM texts, letters WHERE size < 5) "
        "SELECT count(*), sum(hex(snl_csv_safe(t)) = hex(CASE "
        "  WHEN replace(replace(t, ' ', ''), '\"', '') GLOB '*[;\t\n][=－]*' THEN '''' || "
        "    replace(replace(replace(t, ';', ';'''), '\t', '\t'''), '\n', '\n''') "
        "  WHEN ltrim(t) GLOB '[=－\t\n]*' THEN '''' || t ELSE t END)) FROM texts",
        "66430|66430");
}

TEST(every_allocation_of_a_guard_may_fail) {
    assert_survives_failed_allocations("SELECT snl_csv_safe('a;=' || hex(zeroblob(9000)))");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_formula_is_guarded_wherever_a_cell_may_begin),
        cmocka_unit_test(other_values_keep_their_types),
        cmocka_unit_test(it_agrees_with_the_rule_in_sql),
        cmocka_unit_test(every_allocation_of_a_guard_may_fail),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
