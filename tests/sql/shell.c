#include "sql/shell.h"

#include "oracle/game.h"
#include "sql/connection.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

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

// Starts sh on the far side of a pseudo-terminal.
static pid_t start_on_terminal(int near_side, const char *line) {
    const int far_side = open(ptsname(near_side), O_RDWR | O_NOCTTY);
    assert_true(far_side >= 0);
    const pid_t child = fork();
    if (child == 0) {
        for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
            dup2(far_side, stream);
        }
        close(near_side);
        execl("/bin/sh", "sh", "-c", line, (char *)NULL);
        _exit(127);
    }
    close(far_side);
    assert_true(child > 0);
    return child;
}

const char *scratch_run_on_terminal(scratch *folder, const char *commands) {
    char line[512];
    scratch_write(folder, "commands", commands);
    // With `min 0 time 0`, a command that waits for the keyboard meets the end of its input.
    snprintf(line, sizeof line,
             "stty rows 24 cols 80 -onlcr -icanon min 0 time 0 && cd %s && "
             "sqlite3() { command \"$SQLITE3\" -init /dev/null \"$@\"; } && . ./commands",
             folder->path);
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    const pid_t child = start_on_terminal(terminal, line);

    text_builder shown;
    text_begin(&shown);
    char chunk[4096];
    for (ssize_t size = 0; (size = read(terminal, chunk, sizeof chunk)) > 0;) {
        fwrite(chunk, 1, (size_t)size, shown.out);
    }
    assert_int_equal(waitpid(child, &folder->status, 0), child);
    close(terminal);
    free(folder->output);
    folder->output = text_finish(&shown);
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
