// What sql/gallery.sql says about several players, warnings and JSONB, through the real shell.
#include "sql/connection.h"
#include "sql/shell.h"

static scratch folder;

static int create_folder(void **state) {
    (void)state;
    folder = scratch_create();
    return 0;
}

static int remove_folder(void **state) {
    (void)state;
    scratch_remove(&folder);
    return 0;
}

// `board` is SQL, and may use the samples.
static const char *gallery_of(const char *board) {
    scratch_write(&folder, "one.sql",
                  FORMAT("CREATE TEMP TABLE one AS SELECT 1 AS id, 'one' AS name, %s AS board;\n"
                         "ALTER TABLE temp.one RENAME TO boards;\n",
                         board));
    scratch_run(&folder, "sqlite3 -bail -list -noheader boards.db '.load ./snl' '.read one.sql' "
                         "'.read sql/gallery.sql'");
    assert_int_equal(folder.status, 0);
    return folder.output;
}

static void assert_page_has(const char *part) {
    if (!strstr(folder.output, part)) {
        fail_msg("%s is not in %s", part, strstr(folder.output, "<section"));
    }
}

TEST(it_gives_the_rounds_for_two_and_four_players) {
    assert_null(strstr(gallery_of(CLASSIC), "Warning"));
    assert_page_has("<tr><th>Mean rounds, 2 players</th><td>26.33</td></tr>"
                    "<tr><th>Mean rounds, 4 players</th><td>19.27</td></tr>");
    assert_null(strstr(gallery_of("(SELECT board FROM boards WHERE name = 'wall')"), "rounds"));
}

TEST(a_mean_comes_with_the_chance_of_finishing) {
    gallery_of("(SELECT board FROM boards WHERE name = 'pit')");
    assert_page_has("<th>Games that finish</th><td>19.4%</td>");
    assert_page_has("<td>8.013<small>somebody wins 35.1% of games</small></td>");
    assert_page_has("<small>somebody wins 57.9% of games</small>"); // 1 - (29 / 36)^4
}

TEST(a_game_past_the_limit_has_no_rounds) {
    gallery_of(RAW('{"squares":200000,"jumps":[]}'));
    assert_page_has("<th>Mean rounds, 4 players</th><td>too long to follow</td>");
}

TEST(a_warning_is_shown_as_text) {
    assert_null(strstr(gallery_of(RAW('{"squares":9,"jumps":[],"<b>&":1}')), "<b>"));
    assert_page_has("<p class=\"warning\">Warning: ");
    assert_page_has("&lt;b&gt;&amp;");
}

TEST(jsonb_gives_the_page_that_its_text_does) {
    char *from_text = strdup(gallery_of(RAW('{"size":9,"jumps":[[2,8]]}')));
    assert_page_has("Mean rounds");
    assert_string_equal(gallery_of("x'cc134773697a651339576a756d70735b4b13321338'"), from_text);
    free(from_text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_gives_the_rounds_for_two_and_four_players),
        cmocka_unit_test(a_mean_comes_with_the_chance_of_finishing),
        cmocka_unit_test(a_game_past_the_limit_has_no_rounds),
        cmocka_unit_test(a_warning_is_shown_as_text),
        cmocka_unit_test(jsonb_gives_the_page_that_its_text_does),
    };
    return cmocka_run_group_tests(tests, create_folder, remove_folder);
}
