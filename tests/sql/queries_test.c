// A query over a table function must give the rows that it gives over a stored copy, whatever plan
// SQLite picks. This writes seeded queries in both forms, and compares them.
#include "sql/stored.h"

#include "oracle/game.h"

enum { QUERIES = 3000, MOST_FAILURES_SHOWN = 5 };

// One query, as it is written in its two forms.
typedef struct query {
    uint64_t seed;
    text_builder called, stored;
    bool ordered;     // whether the order of its rows is defined
    bool looks_ahead; // whether an argument comes from a later table, which rules out a RIGHT JOIN
} query;

// One use of a table in a query.
typedef struct source {
    const table *table;
    char alias;
    int32_t count, input; // as in write_call
} source;

#define PICK(q, choices) ((choices)[draw(&(q)->seed, 0, COUNT(choices) - 1)])

static bool one_in(query *q, int32_t chances) {
    return draw(&q->seed, 1, chances) == 1;
}

static void say(query *q, const char *text) {
    fputs(text, q->called.out);
    fputs(text, q->stored.out);
}

static source pick_source(query *q, char alias, bool constant) {
    source picked = {.table = &tables[draw(&q->seed, 0, table_count - 1)], .alias = alias};
    picked.count = draw(&q->seed, picked.table->required, most_arguments(picked.table));
    picked.input = constant ? draw(&q->seed, 1, input_count) : 0;
    return picked;
}

static void say_source(query *q, source s) {
    write_call(q->called.out, s.table, s.count, s.input);
    fprintf(q->stored.out, "(SELECT * FROM stored_%s WHERE count = %d AND %s)", s.table->name,
            s.count, s.input ? FORMAT("input = %d", s.input) : "1");
    say(q, FORMAT(" %c", s.alias));
}

// What ties a stored copy to the row of `inputs`, as the arguments tie a call. A test must follow.
static void say_tie(query *q, source s) {
    if (!s.input) {
        fprintf(q->stored.out, "%c.input = i.id AND ", s.alias);
    }
}

static void say_column(query *q, source s) {
    say(q, FORMAT("%c.%s", s.alias, one_in(q, 4) ? s.table->other : s.table->key));
}

static void say_value(query *q) {
    static const char *const odd[] = {"NULL",  "-1",   "2.5",   "4.0",        "'3'",       "'x'",
                                      "x'35'", "1e30", "-1e30", "4294967299", "(SELECT 5)"};
    say(q, one_in(q, 5) ? PICK(q, odd) : FORMAT("%d", draw(&q->seed, 0, 12)));
}

static void say_comparison(query *q) {
    static const char *const comparisons[] = {" = ",  " = ",  " = ", " IS ", " < ",
                                              " <= ", " <= ", " > ", " >= ", " <> "};
    say(q, PICK(q, comparisons));
}

static void say_simple_test(query *q, source s) {
    const int32_t kind = draw(&q->seed, 0, 9);
    if (kind == 0) {
        const char *argument = s.table->arguments[draw(&q->seed, 0, most_arguments(s.table) - 1)];
        say(q, FORMAT("%c.snl_%s IS %s", s.alias, argument, one_in(q, 3) ? "NOT NULL" : "NULL"));
        return;
    }
    say_column(q, s);
    if (kind == 1) {
        say(q, one_in(q, 2) ? " IS NULL" : " IN (SELECT n FROM probes)");
    } else if (kind <= 3) {
        say(q, kind == 2 ? " IN (" : " BETWEEN (");
        say_value(q);
        say(q, kind == 2 ? ", " : ") AND (");
        say_value(q);
        say(q, ")");
    } else {
        say_comparison(q);
        say_value(q);
    }
}

static void say_test(query *q, source a, source b, int32_t depth) {
    if (depth == 0 || one_in(q, 3)) {
        say_simple_test(q, one_in(q, 2) ? a : b);
        return;
    }
    say(q, "(");
    say_test(q, a, b, depth - 1);
    say(q, one_in(q, 3) ? " AND " : " OR ");
    say_test(q, a, b, depth - 1);
    say(q, ")");
}

static void say_any_test(query *q, source a, source b) {
    if (one_in(q, 4)) {
        say(q, "1");
    } else {
        say_test(q, a, b, 2);
    }
}

// SQLite treats a table's constraints differently after the 16th. These keep most rows. A test must
// follow.
static void say_many_tests(query *q, source s) {
    static const char *const comparisons[] = {"<>", ">", ">=", "IS NOT"};
    for (int32_t left = one_in(q, 5) ? draw(&q->seed, 12, 40) : 0; left > 0; left--) {
        say(q, FORMAT("%c.%s %s -%d AND ", s.alias, s.table->key, PICK(q, comparisons), left));
    }
}

// RIGHT and FULL joins came in 3.39, but in 3.40 SQLite calls the function on their right without
// its arguments, which breaks json_each too. 3.45 is the oldest host known to be sound.
static void say_join(query *q, source right) {
    static const char *const joins[] = {" JOIN ",      " JOIN ",       " CROSS JOIN ",
                                        " LEFT JOIN ", " RIGHT JOIN ", " FULL JOIN "};
    const bool any = right.input && !q->looks_ahead && sqlite3_libversion_number() >= 3045000;
    say(q, joins[draw(&q->seed, 0, any ? 5 : 3)]);
    say_source(q, right);
    say(q, " ON ");
    say_tie(q, right);
}

static void say_from(query *q, source a, source b) {
    const bool comes_first = one_in(q, 3);
    const bool alone = a.alias == b.alias;
    if (a.input && !comes_first) {
        say(q, "probes");
        say_join(q, a);
        say_column(q, a);
        say_comparison(q);
        say(q, one_in(q, 4) ? FORMAT("n OR a.%s = n + 2", a.table->key) : "n");
    } else if (!comes_first) {
        say(q, "inputs i");
        say_join(q, a);
        say_any_test(q, a, a);
    } else {
        say_source(q, a);
        q->looks_ahead = !a.input;
        say(q, q->looks_ahead ? " JOIN inputs i ON " : "");
        say_tie(q, a);
        say(q, q->looks_ahead ? "1" : "");
    }
    if (!alone) {
        say_join(q, b);
        say_column(q, b);
        say(q, one_in(q, 8) ? " <= " : " = ");
        say_column(q, a);
        say(q, " AND ");
        say_any_test(q, b, b);
    }
}

static void write_join(query *q) {
    const source a = pick_source(q, 'a', one_in(q, 2));
    const source b = one_in(q, 2) ? a : pick_source(q, 'b', a.input || one_in(q, 3));
    // Rows that tie in an order are equal, since only what is ordered by is selected.
    const source sorted = one_in(q, 2) ? a : b;
    const char *key = FORMAT("%c.%s", sorted.alias, sorted.table->key);
    const int32_t form = draw(&q->seed, 0, 7);
    q->ordered = form <= 2;
    if (q->ordered) {
        say(q, FORMAT("SELECT %s%s FROM ", form == 0 ? "DISTINCT " : "", key));
    } else if (form == 3) {
        say(q, FORMAT("SELECT %s, count(*) FROM ", key));
    } else {
        say(q, FORMAT("SELECT a.%s, a.%s, %c.%s, %c.%s, a.snl_%s IS NULL FROM ", a.table->key,
                      a.table->other, b.alias, b.table->key, b.alias, b.table->other,
                      a.table->arguments[most_arguments(a.table) - 1]));
    }
    say_from(q, a, b);
    say(q, " WHERE ");
    say_many_tests(q, one_in(q, 2) ? a : b);
    say_any_test(q, a, b);
    if (q->ordered) {
        static const char *const limits[] = {"", " LIMIT 1", " LIMIT 7", " LIMIT 4 OFFSET 2"};
        say(q, FORMAT(" ORDER BY %s%s", key, one_in(q, 3) ? " DESC" : ""));
        say(q, PICK(q, limits));
    } else if (form == 3) {
        say(q, FORMAT(" GROUP BY %s", key));
    }
}

static void write_subquery(query *q) {
    static const char *const openings[] = {"(SELECT min(", "(SELECT max(", "(SELECT count(",
                                           "EXISTS (SELECT (", "i.id IN (SELECT ("};
    const source a = pick_source(q, 'a', one_in(q, 4));
    say(q, FORMAT("SELECT i.id, %s", PICK(q, openings)));
    say_column(q, a);
    say(q, ") FROM ");
    say_source(q, a);
    say(q, " WHERE ");
    say_tie(q, a);
    say_many_tests(q, a);
    say_any_test(q, a, a);
    say(q, one_in(q, 2) ? FORMAT(" AND a.%s <= 12 - i.id", a.table->key) : "");
    say(q, ") FROM inputs i");
}

static bool has_a_null(source s) {
    bool found = false;
    for (int32_t i = 0; i < s.count; i++) {
        found |= strcmp(literal_of(s.table->arguments[i], s.input).text, "NULL") == 0;
    }
    return found;
}

// Gives the arguments as tests of the hidden columns. None is NULL, which `=` would never match.
static void say_arguments(query *q, source s) {
    while (has_a_null(s)) {
        s.input = s.input % input_count + 1;
    }
    for (int32_t i = 0; i < s.count; i++) {
        const char *column = s.table->arguments[i];
        say(q, FORMAT("snl_%s = %s AND ", column, literal_of(column, s.input).text));
    }
}

// SQLite makes a call for each side of the OR, and must tell which rows it has seen already.
static void write_two_calls(query *q) {
    source a = pick_source(q, 'a', true);
    say(q, FORMAT("SELECT %s, %s FROM ", a.table->key, a.table->other));
    fputs(a.table->name, q->called.out);
    fprintf(q->stored.out, "(SELECT * FROM stored_%s WHERE count = %d GROUP BY %s", a.table->name,
            a.count, a.table->key);
    for (int32_t i = 0; i < a.count; i++) {
        fprintf(q->stored.out, ", snl_%s", a.table->arguments[i]);
    }
    fputs(")", q->stored.out);
    for (int32_t side = 0; side < 2; side++) {
        a.input = draw(&q->seed, 1, input_count);
        say(q, side ? " OR " : " a WHERE ");
        say_arguments(q, a);
        say_column(q, a);
        say_comparison(q);
        say(q, FORMAT("%d", draw(&q->seed, 1, 12)));
    }
}

static digest digest_of_query(const char *sql) {
    sqlite3_stmt *statement = NULL;
    const int status = sqlite3_prepare_v2(db, sql, -1, &statement, NULL);
    const digest result = status == SQLITE_OK ? digest_of(statement) : (digest){.status = status};
    if (result.status != SQLITE_OK) {
        print_error("%s\n", sqlite3_errmsg(db));
    }
    sqlite3_finalize(statement);
    return result;
}

TEST(queries_give_what_stored_copies_give) {
    static void (*const writers[])(query *) = {write_join,     write_join, write_join,
                                               write_join,     write_join, write_subquery,
                                               write_two_calls};
    int32_t failures = 0;
    int32_t with_rows = 0;
    query q = {.seed = 1};
    for (int32_t number = 1; number <= QUERIES && failures < MOST_FAILURES_SHOWN; number++) {
        q = (query){.seed = q.seed};
        text_begin(&q.called);
        text_begin(&q.stored);
        PICK(&q, writers)(&q);
        char *called = text_finish(&q.called);
        char *stored = text_finish(&q.stored);
        const digest given = digest_of_query(called);
        const digest wanted = digest_of_query(stored);
        if (wanted.status != SQLITE_OK || !(q.ordered ? same_digest : same_rows)(given, wanted)) {
            fprintf(stderr, "Query %d gives %lld rows:\n%s\nThe copy gives %lld:\n%s\n\n", number,
                    (long long)given.rows, called, (long long)wanted.rows, stored);
            failures++;
        }
        with_rows += wanted.rows > 0;
        free(called);
        free(stored);
    }
    assert_int_equal(failures, 0);
    assert_in_range(with_rows, QUERIES / 3, QUERIES);
}

// Each argument is always bound at the same address, so only its bytes tell it from the last.
static void bind_input(sqlite3_stmt *statement, const table *called, int32_t input) {
    static char buffers[MOST_ARGUMENTS][sizeof(answer)];
    for (int32_t i = 0; i < most_arguments(called); i++) {
        const answer value =
            ask_on(db, FORMAT("SELECT %s FROM inputs WHERE id = %d", called->arguments[i], input));
        snprintf(buffers[i], sizeof buffers[i], "%s", value.text);
        sqlite3_bind_text(statement, i + 1, strcmp(value.text, "NULL") != 0 ? buffers[i] : NULL, -1,
                          SQLITE_STATIC);
    }
}

static void rebind(const table *called, const char *test) {
    const int32_t count = most_arguments(called);
    const char *key = called->key;
    sqlite3_stmt *call =
        prepare_on(db, FORMAT("SELECT %s, %s FROM %s(%.*s) WHERE %s %s", key, called->other,
                              called->name, 3 * count - 1, "?1,?2,?3", key, test));
    sqlite3_stmt *copy = prepare_on(
        db, FORMAT("SELECT %s, %s FROM stored_%s WHERE input = ?1 AND count = %d AND %s %s", key,
                   called->other, called->name, count, key, test));
    uint64_t seed = 1;
    for (int32_t round = 0; round < 100; round++) {
        const int32_t input = draw(&seed, 1, input_count);
        const int32_t bound = draw(&seed, 0, 12);
        bind_input(call, called, input);
        sqlite3_bind_int(copy, 1, input);
        sqlite3_bind_int(call, 9, bound);
        sqlite3_bind_int(copy, 9, bound);
        if (draw(&seed, 0, 2) == 0) {
            sqlite3_step(call); // and abandon it after one row
            sqlite3_reset(call);
        } else if (!same_rows(digest_of(call), digest_of(copy))) {
            fail_msg("%s differs for input %d and ?9 = %d", sqlite3_sql(call), input, bound);
        }
    }
    sqlite3_finalize(call);
    sqlite3_finalize(copy);
}

TEST(a_statement_can_be_reset_and_bound_again) {
    for (const table *called = tables; called < tables + table_count; called++) {
        rebind(called, "= ?9");
        rebind(called, "<= ?9");
        rebind(called, "IS NOT ?9");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(queries_give_what_stored_copies_give),
        cmocka_unit_test(a_statement_can_be_reset_and_bound_again),
    };
    return cmocka_run_group_tests(tests, open_with_stored_copies, close_connection);
}
