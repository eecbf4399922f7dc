#include "sql/shell.h"

#include "sql/connection.h"

void scratch_write(const scratch *folder, const char *name, const char *text) {
    char path[128];
    snprintf(path, sizeof path, "%s/%s", folder->path, name);
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

// With -init, nobody's ~/.sqliterc changes the output.
const char *scratch_run(scratch *folder, const char *commands) {
    char line[512];
    scratch_write(folder, "commands", commands);
    snprintf(line, sizeof line,
             "cd %s && sqlite3() { command \"$SQLITE3\" -batch -init /dev/null \"$@\"; } && "
             "(. ./commands) </dev/null >output 2>&1",
             folder->path);
    folder->status = system(line);
    snprintf(line, sizeof line, "%s/output", folder->path);
    free(folder->output);
    folder->output = read_file(line);
    return folder->output;
}

scratch scratch_create(void) {
    scratch folder = {.path = "/tmp/snl-test-XXXXXX"};
    assert_non_null(mkdtemp(folder.path));
    scratch_run(&folder, "ln -s \"$OLDPWD/sql\" sql\n"
                         "ln -s \"$SNL_SHELL_LIBRARY\" \"snl.${SNL_SHELL_LIBRARY##*.}\"\n"
                         "sqlite3 boards.db '.load ./snl' '.read sql/schema.sql' "
                         "'.read sql/samples.sql'");
    assert_string_equal(folder.output, "");
    return folder;
}

void scratch_remove(scratch *folder) {
    char line[128];
    snprintf(line, sizeof line, "rm -r %s", folder->path);
    assert_int_equal(system(line), 0);
    free(folder->output);
}
