// host LIBRARY < SQL: a host small enough to build for any platform. Prints rows as the shell does.
#include <sqlite3.h>
#include <stdio.h>

static int print_row(void *unused, int count, char **values, char **names) {
    (void)unused, (void)names;
    for (int i = 0; i < count; i++) {
        printf("%s%c", values[i] ? values[i] : "", i + 1 < count ? '|' : '\n');
    }
    return 0;
}

int main(int argc, char **argv) {
    static char sql[1 << 16];
    if (argc != 2 || fread(sql, 1, sizeof sql, stdin) == sizeof sql) {
        fputs("usage: host LIBRARY < SQL, of under 64 KiB\n", stderr);
        return 2;
    }
    sqlite3 *db = NULL;
    char *error = NULL;
    const int failed = sqlite3_open(":memory:", &db) || sqlite3_enable_load_extension(db, 1) ||
                       sqlite3_load_extension(db, argv[1], NULL, &error) ||
                       sqlite3_exec(db, sql, print_row, NULL, &error);
    if (failed) {
        fprintf(stderr, "%s\n", error ? error : sqlite3_errmsg(db));
    }
    sqlite3_free(error);
    sqlite3_close(db);
    return failed;
}
