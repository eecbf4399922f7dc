// The real sqlite3 shell, which SQLITE3 names, in a scratch folder laid out like a user's: it has
// the library as ./snl, the scripts in sql/, and the sample boards in boards.db.
#ifndef SNL_TESTS_SQL_SHELL_H
#define SNL_TESTS_SQL_SHELL_H

typedef struct scratch {
    char path[64];
    int status;   // of the last command
    char *output; // the same: standard output and errors together
} scratch;

scratch scratch_create(void);
void scratch_remove(scratch *folder);

void scratch_write(const scratch *folder, const char *name, const char *text);

// Runs sh commands in the folder, where `sqlite3` is the shell under test. Returns the output.
const char *scratch_run(scratch *folder, const char *commands);

// The same, as if typed on a terminal of 80 columns. There a newer shell draws boxes and cuts long
// values, unless its options say otherwise.
const char *scratch_run_on_terminal(scratch *folder, const char *commands);

#endif
