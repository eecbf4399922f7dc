// Fuzzes snl through SQL. The functions and tables come from the connection, so none is left out.
//
// An input is a byte that picks a function or table, a byte that picks a test of a table's first
// column, and then values with '|' between them: one for that test, and the arguments. A value is
// NULL if it is empty; a BLOB after '@', an INTEGER after '#', a REAL after '~'; and else TEXT.
#include "oracle/compare.h"
#include "snl.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

// These keep a run quick, and lead snl down its paths for no memory and for an interrupt.
enum { MOST_BYTES = 4 << 20, MOST_MICROSECONDS = 10000, MOST_ROWS = 100 };

enum { MOST_CALLABLES = 128, MOST_VALUES = 8 };

typedef struct callable {
    char name[32];
    int arguments;       // exactly for a function, at most for a table
    char key[32];        // a table's first column, or "" for a function
    char hidden_key[96]; // the same value and affinity, in a form that no plan can use
} callable;

typedef struct value {
    char *bytes; // in a block of exactly this size, so that AddressSanitizer sees where it ends
    size_t size;
} value;

typedef struct outcome {
    bool complete;
    uint64_t hash; // of the rows, in any order
} outcome;

static const char list_callables[] =
    "SELECT name, narg, '', '' FROM pragma_function_list WHERE name GLOB 'snl_*' UNION ALL "
    "SELECT m.name, "
    "  (SELECT sum(hidden) FROM pragma_table_xinfo(m.name) "
    "   WHERE name NOT IN ('snl_call_key', 'snl_first_seat_wins', 'snl_warning')), c.name, "
    "  printf(iif(c.type = '', '+%s', 'CAST(%s AS %s)'), c.name, c.type) "
    "FROM pragma_module_list m, pragma_table_xinfo(m.name) c WHERE m.name GLOB 'snl_*' AND cid = 0 "
    "ORDER BY 1, 2";

static const char never_raising[] =
    " snl_valid snl_error snl_warning snl_stats snl_game snl_import ";

static sqlite3 *db;
static callable callables[MOST_CALLABLES];
static size_t callable_count;

static void require(bool condition, const char *what) {
    if (!condition) {
        fprintf(stderr, "wrong: %s (%s)\n", what, sqlite3_errmsg(db));
        abort();
    }
}

static int add_callable(void *context, int count, char **columns, char **names) {
    (void)context, (void)count, (void)names;
    require(callable_count < MOST_CALLABLES, "too many functions");
    callable *added = &callables[callable_count++];
    snprintf(added->name, sizeof added->name, "%s", columns[0]);
    added->arguments = (int)strtol(columns[1], NULL, 10);
    snprintf(added->key, sizeof added->key, "%s", columns[2]);
    snprintf(added->hidden_key, sizeof added->hidden_key, "%s", columns[3]);
    return 0;
}

// sqlite3_interrupt only sets a flag, and the sqlite3 shell calls it from a handler too.
static void interrupt(int signal_number) {
    (void)signal_number;
    sqlite3_interrupt(db);
}

// In CPU time, since libFuzzer has the other timer. 0 turns it off.
static void interrupt_every(suseconds_t microseconds) {
    const struct timeval period = {.tv_usec = microseconds};
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value = period, .it_interval = period}, NULL);
}

static void open_database(void) {
    sqlite3_config(SQLITE_CONFIG_LOOKASIDE, 0, 0);
    sqlite3_auto_extension((void (*)(void))sqlite3_snl_init);
    require(sqlite3_open(":memory:", &db) == SQLITE_OK &&
                sqlite3_exec(db, list_callables, add_callable, NULL, NULL) == SQLITE_OK &&
                callable_count > 0,
            "listing the functions");
    sqlite3_hard_heap_limit64(MOST_BYTES);
    sigaction(SIGVTALRM, &(struct sigaction){.sa_handler = interrupt, .sa_flags = SA_RESTART},
              NULL);
}

static void bind(sqlite3_stmt *statement, int place, value given) {
    if (given.size == 0) {
        return;
    }
    const int rest = (int)given.size - 1;
    char number[32];
    snprintf(number, sizeof number, "%.*s", rest, rest ? given.bytes + 1 : "");
    switch (given.bytes[0]) {
    case '@':
        sqlite3_bind_blob(statement, place, given.bytes + 1, rest, SQLITE_STATIC);
        break;
    case '#':
        sqlite3_bind_int64(statement, place, strtoll(number, NULL, 10));
        break;
    case '~':
        sqlite3_bind_double(statement, place, strtod(number, NULL));
        break;
    default:
        sqlite3_bind_text(statement, place, given.bytes, rest + 1, SQLITE_STATIC);
    }
}

static uint64_t hash_row(const callable *called, sqlite3_stmt *statement) {
    const bool echoes_input = strcmp(called->name, "snl_csv_safe") == 0;
    uint64_t hash = 1;
    for (int i = 0; i < sqlite3_column_count(statement); i++) {
        const int type = sqlite3_column_type(statement, i);
        const double number = type == SQLITE_TEXT ? 0 : sqlite3_column_double(statement, i);
        uint64_t bits = 0;
        memcpy(&bits, &number, sizeof bits);
        hash = hash * 1000003 + bits + (uint64_t)type;
        if (type == SQLITE_TEXT) {
            const uint8_t *bytes = sqlite3_column_blob(statement, i);
            const int size = sqlite3_column_bytes(statement, i);
            for (int at = 0; bytes && at < size; at++) {
                require(bytes[at] != 0 || echoes_input, "a NUL in a result");
                hash = hash * 1000003 + bytes[at];
            }
        }
    }
    return hash;
}

static void check_error(const callable *called) {
    const char *message = sqlite3_errmsg(db);
    const size_t size = strlen(called->name);
    require(strncmp(message, called->name, size) == 0 && message[size] == ':' &&
                is_tidy_message(message + size + 2),
            "an error must be one tidy line that names its function");
    char word[sizeof called->name + 2];
    snprintf(word, sizeof word, " %s ", called->name);
    const bool is_bad_call = strstr(message, "argument is missing") ||
                             strstr(message, "snl_import: squares:") == message;
    require(!strstr(never_raising, word) || is_bad_call,
            "this function must not raise for bad input");
}

// Frees `sql`.
static outcome run(const callable *called, char *sql, const value values[MOST_VALUES]) {
    sqlite3_stmt *statement = NULL;
    require(sqlite3_prepare_v2(db, sql, -1, &statement, NULL) == SQLITE_OK, sql);
    sqlite3_free(sql);
    for (int i = 0; i < sqlite3_bind_parameter_count(statement); i++) {
        bind(statement, i + 1, values[i]);
    }
    outcome result = {.complete = false};
    int status = SQLITE_ROW;
    interrupt_every(MOST_MICROSECONDS);
    for (int rows = 0; rows < MOST_ROWS && (status = sqlite3_step(statement)) == SQLITE_ROW;
         rows++) {
        result.hash += hash_row(called, statement);
    }
    interrupt_every(0);
    if (status == SQLITE_ERROR) {
        check_error(called);
    } else {
        require(status == SQLITE_ROW || status == SQLITE_DONE || status == SQLITE_NOMEM ||
                    status == SQLITE_INTERRUPT,
                "an unexpected status");
    }
    result.complete = status == SQLITE_DONE;
    sqlite3_finalize(statement);
    return result;
}

// A bound that reaches the table must leave the rows that SQLite would have picked for itself.
static void check_table(const callable *table, const char *arguments, uint8_t choice,
                        const value values[MOST_VALUES]) {
    static const char *const tests[] = {"= ?1",     "IS ?1", "< ?1",          "<= ?1",
                                        "> ?1",     ">= ?1", "IN (?1, 3, 1)", "BETWEEN 2 AND ?1",
                                        "IS NOT ?1"};
    static const char query[] = "SELECT * FROM %s(%s) WHERE %s %s";
    const char *test = tests[choice % (sizeof tests / sizeof tests[0])];
    const outcome bounded =
        run(table, sqlite3_mprintf(query, table->name, arguments, table->key, test), values);
    if (bounded.complete) {
        const outcome scanned = run(
            table, sqlite3_mprintf(query, table->name, arguments, table->hidden_key, test), values);
        require(!scanned.complete || scanned.hash == bounded.hash, "a bound changed the rows");
    }
}

// Returns how many there are, which is at least 1.
static int split_values(const uint8_t *bytes, size_t size, value values[MOST_VALUES]) {
    int count = 0;
    for (size_t at = 0; at <= size && count < MOST_VALUES; count++) {
        const uint8_t *bar = memchr(bytes + at, '|', size - at);
        const size_t part = bar ? (size_t)(bar - bytes) - at : size - at;
        if (part > 0) {
            values[count] = (value){.bytes = zeroed(part, 1), .size = part};
            memcpy(values[count].bytes, bytes + at, part);
        }
        at += part + 1;
    }
    return count;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    if (!db) {
        open_database();
    }
    if (size < 2) {
        return 0;
    }
    const callable *called = &callables[bytes[0] % callable_count];
    value values[MOST_VALUES] = {{.size = 0}};
    const int given = split_values(bytes + 2, size - 2, values) - 1;
    const int passed = called->key[0] && given < called->arguments ? given : called->arguments;
    char arguments[] = "?2,?3,?4,?5,?6,?7,?8";
    require(passed >= 0 && passed < MOST_VALUES, "the number of arguments");
    arguments[passed ? 3 * passed - 1 : 0] = '\0';
    if (called->key[0]) {
        check_table(called, arguments, bytes[1], values);
    } else {
        run(called, sqlite3_mprintf("SELECT %s(%s)", called->name, arguments), values);
    }
    for (size_t i = 0; i < MOST_VALUES; i++) {
        free(values[i].bytes);
    }
    return 0;
}
