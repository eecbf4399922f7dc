#include "sql/stored.h"

#include "oracle/game.h"

// clang-format off
const table tables[] = {
    {"snl_import",       "number",      "line",        1, {"text", "squares"}},
    {"snl_path",         "move",        "to_square",   1, {"board", "rules"}},
    {"snl_play",         "move",        "landed",      2, {"board", "rolls", "rules"}},
    {"snl_stats",        "squares",     "min_moves",   1, {"board", "rules"}},
    {"snl_distribution", "moves",       "cumulative",  1, {"board", "rules"}},
    {"snl_squares",      "square",      "jump_to",     1, {"board", "rules"}},
    {"snl_jumps",        "from_square", "to_square",   1, {"board", "rules"}},
    {"snl_game",         "players",     "p90_rounds",  2, {"board", "players", "rules"}},
    {"snl_seats",        "seat",        "win_probability", 2, {"board", "players", "rules"}},
    {"snl_rounds",       "rounds",      "cumulative",  2, {"board", "players", "rules"}},
    {"snl_positions",    "square",      "probability", 2, {"board", "moves", "rules"}},
};

// Short games, and nothing that raises. Neighbours often differ in one argument, or in none, since
// that is where a cursor may reuse its last answer.
static const char create_inputs[] = RAW(
    CREATE TABLE inputs(id INTEGER PRIMARY KEY, board, rolls, rules, players);
    INSERT INTO inputs(board, rolls, rules) VALUES
        ('{"squares":12,"die":2,"jumps":{"2":7,"5":9,"8":6}}', '[1,2,2,1]',   NULL),
        ('{"squares":12,"die":2,"jumps":{"2":7,"5":9,"8":6}}', '[1,2,2,1]',   NULL),
        ('{"squares":12,"die":2,"jumps":{"2":7,"5":9,"8":6}}', '[1,2,2,1]',   '{"start":3}'),
        ('{"squares":12,"die":2,"jumps":{"2":7,"5":9,"8":6}}', '[2,2,2,1,1]', '{"start":3}'),
        (NULL,                                                 '[1]',         NULL),
        ('{"squares":12,"die":2,"jumps":{"2":7,"5":9,"8":3}}', NULL,          '{"die":3}'),
        ('{"squares":20,"overshoot":"win","jumps":[]}',        '[6,1,5]',     NULL),
        (NULL,                                                 NULL,          '{}'),
        ('{"squares":7,"die":1,"start":0,"jumps":[[4,0]]}',    '[1,1,1,1,1]', NULL),
        (CAST('[[-1,-1,-1],[-1,9,-1],[-1,-1,1]]' AS BLOB),     '[]',          '{"die":[2]}'),
        ('[[-1]]',                                             '[3]',         '{}');
    UPDATE inputs SET players = CASE id WHEN 4 THEN '{"players":3,"again":1}' WHEN 6 THEN NULL
                                        ELSE 2 + id / 5 END;
    ALTER TABLE inputs ADD text AS (board || char(10) || rolls || char(10) || board);
    ALTER TABLE inputs ADD squares AS (nullif(id / 3, 0) * 10);
    ALTER TABLE inputs ADD moves AS (nullif(id / 2, 5));
    CREATE TABLE probes(n);
    INSERT INTO probes VALUES (7), (3), (3), (NULL), (4), (0), (12), (2.5), ('5'), (-1), (1), ('x'));
// clang-format on

const int32_t table_count = COUNT(tables);
int32_t input_count;

static void execute(const char *sql) {
    const answer given = ask_on(db, sql);
    if (given.status != SQLITE_OK) {
        fail_msg("%s\n%s", sql, given.text);
    }
}

int32_t most_arguments(const table *called) {
    int32_t count = 0;
    while (count < MOST_ARGUMENTS && called->arguments[count]) {
        count++;
    }
    return count;
}

answer literal_of(const char *column, int32_t input) {
    return ask_on(db, FORMAT("SELECT quote(%s) FROM inputs WHERE id = %d", column, input));
}

void write_call(FILE *out, const table *called, int32_t count, int32_t input) {
    fprintf(out, "%s(", called->name);
    for (int32_t i = 0; i < count; i++) {
        const char *column = called->arguments[i];
        fputs(i ? ", " : "", out);
        fputs(input ? literal_of(column, input).text : FORMAT("i.%s", column), out);
    }
    fputs(")", out);
}

// A call has a statement of its own, with no WHERE and no join that a plan could get wrong.
static void store_call(const table *called, int32_t count, int32_t input) {
    text_builder sql;
    text_begin(&sql);
    fprintf(sql.out, "SELECT %d AS input, %d AS count, *", input, count);
    for (int32_t i = 0; i < most_arguments(called); i++) {
        fprintf(sql.out, ", (SELECT %s FROM inputs WHERE id = %d AND %d) AS snl_%s",
                called->arguments[i], input, i < count, called->arguments[i]);
    }
    fputs(" FROM ", sql.out);
    write_call(sql.out, called, count, input);
    char *rows = text_finish(&sql);
    execute(FORMAT("CREATE TABLE IF NOT EXISTS stored_%s AS %s LIMIT 0", called->name, rows));
    execute(FORMAT("INSERT INTO stored_%s %s", called->name, rows));
    free(rows);
}

int open_with_stored_copies(void **state) {
    assert_int_equal(open_connection(state), SQLITE_OK);
    // A new table fails here, until it is listed above.
    assert_answer("SELECT count(*) FROM pragma_module_list WHERE name GLOB 'snl_*'",
                  FORMAT("%zu", COUNT(tables)));
    execute(create_inputs);
    input_count = (int32_t)ask_number("SELECT count(*) FROM inputs");
    for (const table *called = tables; called < tables + COUNT(tables); called++) {
        for (int32_t count = called->required; count <= most_arguments(called); count++) {
            for (int32_t input = 1; input <= input_count; input++) {
                store_call(called, count, input);
            }
        }
        execute(
            FORMAT("CREATE INDEX %s_calls ON stored_%s(input, count)", called->name, called->name));
    }
    return 0;
}
