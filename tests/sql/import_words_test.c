// Every word of the importer's vocabulary, in a text whose reading depends on it.
#include "sql/connection.h"

typedef struct word_use {
    const char *words;   // each has a space on both sides
    const char *text;    // has @ where the word goes
    const char *reading; // the name, size, start and jumps, and "?" for a warning; or "error"
} word_use;

#define USUAL "jumps: {4: 14, 28: 6}"
#define READ "30 1 4>14 28>6"

// clang-format off
static const word_use uses[] = {
    {" from source src origin entrance start starting begin beginning initial first ",
     "{size: 30, jumps: [{to: 14, @: 4, at: 4}, {to: 6, @Square: 28, at: 9}]}", READ " ?"},
    {" to dest destination dst goto exit end ending finish finishing final target ",
     "{size: 30, jumps: [{@: 14, from: 4}, {from: 28, @: 6}]}", READ},
    {" start starting begin beginning initial first ",
     "{size: 30, @Square: 0, " USUAL "}", "30 0 4>14 28>6"},
    {" end ending finish finishing final target goal win winning victory last ",
     "{@: 30, " USUAL "}", READ},
    {" target goal win winning victory max maximum ", "{@Score: 30, " USUAL "}", READ},
    {" snake chute serpent slide eel ", "{size: 30, @s: [{low: 6, high: 28}]}", "30 1 28>6"},
    {" ladder escalator stair ", "{size: 30, @s: [{low: 4, high: 24}]}", "30 1 4>24"},
    {" jump jumper portal teleport teleporter warp wormhole shortcut transport snl ",
     "{size: 30, @s: {4: 14}, snakes: {28: 6}}", READ},
    {" move transition link connection special ", "{size: 30, @s: {4: 14, 28: 6}}", READ},
    {" size dimension dim length len ", "{board_@: 30, " USUAL "}", READ},
    {" length len offset delta distance step ", "{size: 30, snake_@s: {28: 22}}", "error"},
    {" head mouth top high upper ", "{size: 30, snakes: [{tail: 6, @: 28}]}", "30 1 28>6"},
    {" head mouth ", "{size: 30, ladders: [{tail: 24, @: 4}]}", "30 1 4>24"},
    {" tail bottom base foot low lower ", "{size: 30, snakes: [{@: 6, top: 28}]}", "30 1 28>6"},
    {" boxes ", "{@: 30, " USUAL "}", READ},
    {" square cell tile space field box ", "{@Count: 30, " USUAL "}", READ},
    {" position pos location loc place spot point value val at score ",
     "{size: 30, jumps: [{@: 4, to: 14}, {@: 28, to: 6}]}", READ},
    {" number num no nb count total amount ", "{square_@: 30, " USUAL "}", READ},
    {" board grid level game stage ",
     "{size: 30, jumps: [{@: 'a', from: 4, to: 24}, {@: 'b', from: 28, to: 6}]}",
     "a 30 1 4>24; b 30 1 28>6"},
    {" board grid ", "{@: 30, " USUAL "}", READ},
    {" row height ", "{@: 3, columns: 10, " USUAL "}", READ},
    {" column col width ", "{rows: 3, @: 10, " USUAL "}", READ},
    {" side face ", "{size: 30, dice_@s: 6, " USUAL "}", READ},
    {" dice die ", "{size: 30, @Sides: 6, " USUAL "}", READ},
    {" name title ", "{size: 30, board_@: 'Mine', " USUAL "}", "Mine " READ},
    {" type kind ", "{size: 30, jumps: [{@: 'snake', low: 6, high: 28}]}", "30 1 28>6"},
    {" id ", "{size: 30, jumps: [{jump_@: 7, from: 28, to: 6}]}", "30 1 28>6"},
    {" add put set push append insert emplace update extend register back ",
     "size = 30; jumps = {4: 14}; jumps.@(28, 6)", READ},
    {" color colour image img icon sprite sound audio font px pixel x y xy coord coordinate screen "
     "window canvas draw style theme ui css margin padding radius speed delay time duration "
     "animation message msg text player token pawn piece ",
     "{size: 30, snake_@: {9: 2}, " USUAL "}", READ " ?"},
    {" go goes lead current the of and or n per all my self this default standard classic const "
     "constant data info meta metadata config configuration cfg setting option param parameter "
     "properties setup layout rule spec general app list array arr vec map mapping hash dict "
     "dictionary table pair tuple entry entries make create new mutable int as object freeze np ",
     "{@_size: 30, " USUAL "}", READ},
};

static const char read_with_word[] =
    "SELECT group_concat(iif(board IS NULL, 'error', coalesce(name || ' ', '') || "
    "    json_extract(board, '$.squares') || ' ' || json_extract(board, '$.start') || ' ' || "
    "    (SELECT group_concat(key || '>' || value, ' ') FROM json_each(board, '$.jumps')) || "
    "    iif(warning IS NULL, '', ' ?')), '; ') "
    "FROM snl_import(replace(?1, '@', ?2))";
// clang-format on

static bool reads_as_wanted(const word_use *use, const char *word, size_t size) {
    sqlite3_stmt *statement = prepare_on(db, read_with_word);
    sqlite3_bind_text(statement, 1, use->text, -1, SQLITE_STATIC);
    sqlite3_bind_text(statement, 2, word, (int)size, SQLITE_STATIC);
    assert_int_equal(sqlite3_step(statement), SQLITE_ROW);
    const bool is_wanted =
        strcmp((const char *)sqlite3_column_text(statement, 0), use->reading) == 0;
    sqlite3_finalize(statement);
    return is_wanted;
}

TEST(each_word_gives_a_reading_that_an_unknown_word_does_not) {
    int32_t faults = 0;
    for (const word_use *use = uses; use < uses + COUNT(uses); use++) {
        if (reads_as_wanted(use, "quux", strlen("quux"))) {
            print_error("any word will do in %s\n", use->text);
            faults++;
        }
        for (const char *word = use->words + 1; *word; word = strchr(word, ' ') + 1) {
            if (!reads_as_wanted(use, word, strcspn(word, " "))) {
                print_error("'%.*s' in %s\n", (int)strcspn(word, " "), word, use->text);
                faults++;
            }
        }
    }
    assert_int_equal(faults, 0);
}

static bool has_a_use(const char *word) {
    char spaced[40];
    assert_true(snprintf(spaced, sizeof spaced, " %s ", word) < (int)sizeof spaced);
    bool found = false;
    for (size_t i = 0; i < COUNT(uses); i++) {
        found |= strstr(uses[i].words, spaced) != NULL;
    }
    return found;
}

// In the source of the vocabulary, only its words begin with a small letter.
TEST(every_word_of_the_vocabulary_has_a_use_above) {
    char *source = read_file("src/import/words.c");
    char *table = strstr(source, "vocabulary[] = {");
    assert_non_null(table);
    *strstr(table, "\n};") = '\0';
    int32_t count = 0;
    char *rest = NULL;
    for (const char *word = strtok_r(strchr(table, '{'), " \"\n", &rest); word;
         word = strtok_r(NULL, " \"\n", &rest)) {
        if (*word >= 'a' && *word <= 'z') {
            count++;
            if (!has_a_use(word)) {
                fail_msg("'%s' has no test", word);
            }
        }
    }
    assert_true(count > 200);
    free(source);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_word_gives_a_reading_that_an_unknown_word_does_not),
        cmocka_unit_test(every_word_of_the_vocabulary_has_a_use_above),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
