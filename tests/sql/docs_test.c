// Runs the examples in the README and the manual through the real shell.
//
// An example is a ```sql block, or a ```sh block that runs sqlite3. The ```text block that comes
// right after it is its output; without one it must print nothing. A page's examples share a
// folder.
#include "oracle/game.h"
#include "sql/connection.h"
#include "sql/shell.h"

#include <glob.h>

// Cuts the next fenced block out of `*page`. Returns its language, or NULL if there is none.
static const char *take_block(char **page, char **body) {
    char *fence = strstr(*page, "\n```");
    char *end = fence ? strstr(fence + 1, "\n```\n") : NULL;
    if (!end) {
        return NULL;
    }
    *body = strchr(fence + 1, '\n') + 1;
    (*body)[-1] = end[1] = '\0';
    *page = end + 4;
    return fence + 4;
}

// Drops what differs between shells: padding, the rule under a header, and an error's prefix.
static char *without_layout(const char *output) {
    text_builder text;
    text_begin(&text);
    char *copy = strdup(output);
    char *lines = NULL;
    for (char *line = strtok_r(copy, "\r\n", &lines); line; line = strtok_r(NULL, "\r\n", &lines)) {
        char *message = strstr(line, "rror") ? strstr(line, ": snl_") : NULL;
        if (line[strspn(line, "- ")] == '\0') {
            continue;
        }
        char *words = NULL;
        for (const char *word = strtok_r(message ? message : line, " ", &words); word;
             word = strtok_r(NULL, " ", &words)) {
            fprintf(text.out, "%s ", word);
        }
        fputs("\n", text.out);
    }
    free(copy);
    return text_finish(&text);
}

static void check_example(scratch *folder, bool is_sql, const char *example, const char *shown) {
    scratch_write(folder, "example", example);
    scratch_run(folder, is_sql
                            ? "sqlite3 -list -separator ' ' -header -cmd '.load ./snl' boards.db "
                              "<example"
                            : ". ./example");
    char *got = without_layout(folder->output);
    char *wanted = without_layout(shown);
    if (strcmp(got, wanted) != 0) {
        fail_msg("%s\nprints\n%s\nand not\n%s", example, folder->output, shown);
    }
    free(got);
    free(wanted);
}

static int32_t check_page(const char *path) {
    char *page = read_file(path);
    scratch folder = scratch_create();
    int32_t examples = 0;
    char *body = NULL;
    char *rest = page;
    for (const char *language = NULL; (language = take_block(&rest, &body));) {
        const bool is_sql = strcmp(language, "sql") == 0;
        const bool starts_shell = strncmp(body, "sqlite3 ", 8) == 0 || strstr(body, "\nsqlite3 ");
        if (is_sql || (strcmp(language, "sh") == 0 && starts_shell)) {
            char *shown = "";
            if (strncmp(rest, "\n\n```text\n", 10) == 0) {
                take_block(&rest, &shown);
            }
            check_example(&folder, is_sql, body, shown);
            examples++;
        }
    }
    scratch_remove(&folder);
    free(page);
    return examples;
}

TEST(the_readme_is_true) {
    assert_true(check_page("README.md") >= 2);
}

TEST(the_manual_is_true) {
    glob_t pages;
    assert_int_equal(glob("docs/*.md", 0, NULL, &pages), 0);
    int32_t examples = 0;
    for (size_t i = 0; i < pages.gl_pathc; i++) {
        examples += check_page(pages.gl_pathv[i]);
    }
    globfree(&pages);
    assert_true(examples >= 25);
}

// A row of a table in docs/importing.md may end with an example and its result. That is "error", a
// size such as "30 squares", or the jumps, as in "4→14, 16→6; and 47→26" for two boards.
TEST(the_rules_of_importing_are_true) {
    char *page = read_file("docs/importing.md");
    int32_t examples = 0;
    char *rest = NULL;
    for (char *row = strtok_r(page, "\n", &rest); row; row = strtok_r(NULL, "\n", &rest)) {
        char *end = strrchr(row, '`');
        char result[100] = "";
        if (!end || sscanf(end, "` | %99[^|]", result) != 1 ||
            !(strcmp(result, "error ") == 0 || (*result >= '1' && *result <= '9'))) {
            continue;
        }
        *end = '\0';
        keep_board(strrchr(row, '`') + 1);
        const bool is_size = strstr(result, " squares");
        const char *summary = is_size
                                  ? "json_extract(i.board, '$.squares') || ' squares'"
                                  : "(SELECT group_concat(from_square || '→' || to_square, ', ') "
                                    "FROM snl_jumps(i.board))";
        assert_answer(FORMAT("SELECT iif(count(error), 'error', group_concat(%s, '; and ')) || ' ' "
                             "FROM it, snl_import(replace(it.board, '⏎', char(10)), %s) i",
                             summary, is_size ? "NULL" : "100"),
                      result);
        examples++;
    }
    free(page);
    assert_true(examples >= 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_readme_is_true),
        cmocka_unit_test(the_manual_is_true),
        cmocka_unit_test(the_rules_of_importing_are_true),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
