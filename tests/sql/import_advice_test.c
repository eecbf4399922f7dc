// Each text that can be read in two ways is refused, and each edit that the refusal advises works.
#include "sql/imported.h"

typedef struct edit {
    const char *before, *after; // the first is replaced wherever it stands
    const char *squares;        // if the edit is to the argument
    const char *rows;
} edit;

typedef struct ambiguity {
    const char *text, *squares;
    const char *refusal; // from its line on
    edit edits[2];       // one for each reading; the second may be missing
} ambiguity;

#define ONE_BOARD "100 4>14 16>6 28>84 98>22|"
#define SECOND_BOARD                                                                               \
    " may begin another board, or add to the jumps above; import each board by itself, or list "   \
    "these jumps with those"
#define CONDITION ": jumps under this condition may be on the board or not; remove it, or them"
#define SET_SQUARES                                                                                \
    " may be the size, or something else; set the squares option to the number of squares"
#define TWO_SQUARES "; write each jump as two squares, as in snakes = [[16, 6]]"

// clang-format off
static const ambiguity ambiguities[] = {
    {"set,from,to\na,4,14\na,16,6\nb,28,84\nb,98,22\n", "100",
     "line 2: \"set\" sorts the jumps into groups, which may be several boards or one; "
     "rename it \"board\" if they are several, or \"note\" if not",
     {{"set", "board", NULL, "|a|100 4>14 16>6|\n==> 4|b|100 28>84 98>22|"},
      {"set", "note", NULL, ONE_BOARD}}},
    {"- {level: 1, by: A, from: 4, to: 14}\n- {level: 1, by: A, from: 16, to: 6}\n"
     "- {level: 1, by: B, from: 28, to: 84}\n- {level: 1, by: B, from: 98, to: 22}\n", "100",
     "line 1: \"by\" sorts the jumps into groups",
     {{"by", "board", NULL, "|A|100 4>14 16>6|\n==> 3|B|100 28>84 98>22|"},
      {"by", "note", NULL, ONE_BOARD}}},
    {"board,from,to\nA,4,14\nA,16,6\na,28,84\na,98,22\n", "100",
     "line 3: this jump may be on the board \"a\" or on another; give it that name, or a clearly different one",
     {{"A,", "a,", NULL, "|a|" ONE_BOARD},
      {"A,", "b,", NULL, "|b|100 4>14 16>6|\n==> 4|a|100 28>84 98>22|"}}},
    {"4 14\n16 6\nJungle\n28 84\n98 22\n", "100", "line 3: 'Jungle'" SECOND_BOARD,
     {{"4 14\n16 6\n", "", NULL, "|100 28>84 98>22|"}, {"Jungle\n", "", NULL, ONE_BOARD}}},
    {"from,to\n4,14\n16,6\nfrom,to\n28,84\n98,22\n", "100", "line 4: 'from,to'" SECOND_BOARD,
     {{"from,to\n4,14\n16,6\n", "", NULL, "|100 28>84 98>22|"}, {"6\nfrom,to", "6", NULL, ONE_BOARD}}},
    {"4-14, 16-6\n28-84, 98-22\n", "100", "line 2: '28-84, 98-22'" SECOND_BOARD,
     {{"4-14, 16-6\n", "", NULL, "|100 28>84 98>22|"}, {"6\n", "6, ", NULL, ONE_BOARD}}},
    {"snakes = {16: 6}\njumps = {4: 14, 28: 84, 98: 22}\n", "100", "line 2: 'jumps'" SECOND_BOARD,
     {{"snakes = {16: 6}\n", "", NULL, "|100 4>14 28>84 98>22|"},
      {"snakes = {16: 6}\njumps = {", "jumps = {16: 6, ", NULL, ONE_BOARD}}},
    {"def a():\n  add_snake(16, 6)\n  add_ladder(4, 14)\n"
     "def b():\n  add_snake(98, 22)\n  add_ladder(28, 84)\n", "100", "line 5: 'add_snake'" SECOND_BOARD,
     {{"def a():\n  add_snake(16, 6)\n  add_ladder(4, 14)\n", "", NULL, "|100 28>84 98>22|"},
      {"def b():\n", "", NULL, ONE_BOARD}}},
    {"addLadder(4, 14);\naddLadder(28, 84);\naddSnake(16, 6);\nif (hard) addSnake(98, 22);\n", "100",
     "line 4" CONDITION,
     {{"if (hard) ", "", NULL, ONE_BOARD}, {"addSnake(98, 22)", "", NULL, "|100 4>14 16>6 28>84|"}}},
    {"addLadder(4, 14);\naddLadder(28, 84);\naddSnake(16, 6);\n#if A\naddSnake(98, 22);\n#endif\n", "100",
     "line 4" CONDITION,
     {{"#if A\naddSnake(98, 22);\n#endif", "addSnake(98, 22);", NULL, ONE_BOARD},
      {"addSnake(98, 22);", "", NULL, "|100 4>14 16>6 28>84|"}}},
    {"SIZE = 400\njumps = {4: 14, 98: 22}\n", NULL, "line 1: 'SIZE' (400)" SET_SQUARES,
     {{"", "", "100", "|100 4>14 98>22|ignored \"SIZE\" (400)"}, {"", "", "400", "|400 columns=20 4>14 98>22|\n"}}},
    {"SIZE = 101\njumps = {4: 14, 98: 22}\n", NULL, "line 1: 'SIZE' (101)" SET_SQUARES,
     {{"", "", "100", "|100 4>14 98>22|ignored \"SIZE\" (101)"}, {"", "", "101", "|101 4>14 98>22|\n"}}},
    {"SIZE = side * side\njumps = {4: 14, 98: 22}\n", NULL, "line 1: 'SIZE' (side * side)" SET_SQUARES,
     {{"", "", "144", "|144 columns=12 4>14 98>22|ignored \"SIZE\" (side * side)"}}},
    {"SIZE = 100\nif big:\n  SIZE = 120\njumps = {4: 14, 98: 22}\n", NULL, "line 3: 'SIZE' (120)" SET_SQUARES,
     {{"", "", "100", "|100 4>14 98>22|"}, {"", "", "120", "|120 4>14 98>22|"}}},
    {"length: 10\nwidth: 12\njumps: {4: 14, 98: 22}\n", NULL, "line 2: 'width' (12)" SET_SQUARES,
     {{"", "", "100", "|100 4>14 98>22|"}, {"", "", "120", "|120 4>14 98>22|"}}},
    {"# Garden\n4 14\n28 2\n", NULL,
     "line 2: the board has no size; set the squares option to the number of squares",
     {{"", "", "30", "|30 4>14 28>2|\n"}}},
    {"7 3\n4 14\n28 84\n16 6\n98 22\n", "100", "line 1: 7 3 may be a jump or counts; write 7->3, or drop it",
     {{"7 3", "7->3", NULL, "|100 4>14 7>3 16>6 28>84 98>22|"}, {"7 3\n", "", NULL, ONE_BOARD}}},
    {"from,to,note\n4,14,\"short\n16,6,\n28,84,\"long\n98,22,\n", "100",
     "line 2: this \" may open a cell of several lines, or be a stray mark; "
     "remove such marks, or close each cell",
     {{"\"", "", NULL, ONE_BOARD}, {"\"long", "long\"", NULL, "|100 4>14 98>22|"}}},
    {"from,to,note\n4,14,\"\n16,6,\"\n28,84,\n98,22,\n", "100", "line 2: this \" may open a cell",
     {{"\"", "", NULL, ONE_BOARD}, {"\"", "\"\"", NULL, ONE_BOARD}}},
    {"name,from,to\na,4,14\nb,28,84\nTotal,32,98\n", "100",
     "line 4: this row may be a jump, a total or a comment; remove its label, or it",
     {{"Total", "", NULL, "|100 4>14 28>84 32>98|"}, {"Total,32,98", "", NULL, "|100 4>14 28>84|"}}},
    {"id,from,to\n1,4,14\n#2,16,6\n", "100", "line 3: this row may be a jump, a total or a comment",
     {{"#2", "", NULL, "|100 4>14 16>6|"}, {"#2,16,6", "", NULL, "|100 4>14|"}}},
    {"top,bottom\n16,6\n", "100", "line 2: '16,6' may be a snake or a ladder" TWO_SQUARES,
     {{"top,bottom\n16,6", "snakes = [[16, 6]]", NULL, "|100 16>6|"},
      {"top,bottom\n16,6", "ladders = [[6, 16]]", NULL, "|100 6>16|"}}},
    {"snakes = [98, 47, 16, 6]\n", "100",
     "line 1: 'snakes' may be pairs, starts or coordinates" TWO_SQUARES,
     {{"98, 47, 16, 6", "[98, 47], [16, 6]", NULL, "|100 16>6 98>47|"}}},
    {"[board]\njumps = 16:6, 4:14 ; 50:5\n", "100",
     "line 2: 'jumps' may end in a comment, or in more jumps" TWO_SQUARES,
     {{"16:6, 4:14 ; 50:5", "[[16, 6], [4, 14]]", NULL, "|100 4>14 16>6|"},
      {"16:6, 4:14 ; 50:5", "[[16, 6], [4, 14], [50, 5]]", NULL, "|100 4>14 16>6 50>5|"}}},
    {"int jumps[][2] = {{98, 022}};\n", "100", "line 1: '022' may be octal or decimal" TWO_SQUARES,
     {{"022", "22", NULL, "|100 98>22|"}, {"022", "18", NULL, "|100 98>18|"}}},
    {"moves[2] = 21\n", "30", "line 1: 'moves' is an array that may count from 0 or from 1" TWO_SQUARES,
     {{"moves[2] = 21", "ladders = [[2, 21]]", NULL, "|30 2>21|"},
      {"moves[2] = 21", "ladders = [[3, 22]]", NULL, "|30 3>22|"}}},
    {"int jumps[][2] = {{4, 14}, // old \\\n{50, 5},\n{98, 22}};\n", "100",
     "line 1: not all languages end this comment here; remove it",
     {{"// old \\", "", NULL, "|100 4>14 50>5 98>22|"}, {"// old \\\n{50, 5},", "", NULL, "|100 4>14 98>22|"}}},
    {"swap = {3: 9, 12: 2}\n", "100", "line 1: these pairs may be no jumps; name them \"jumps\" if they are",
     {{"swap", "jumps", NULL, "|100 3>9 12>2|"}}},
    {"snakes: {16: 6}\nladers: {4: 14}\n", "100",
     "line 2: no ladders were found; if 'laders' holds them, list them as pairs under \"ladders\"",
     {{"laders", "ladders", NULL, "|100 4>14 16>6|"}}},
    {"import os\nsnakes = {16: 6}\n", "100",
     "line 1: no ladders were found; list them as pairs under \"ladders\", or if there are none, leave the code out",
     {{"import os", "ladders = {4: 14}", NULL, "|100 4>14 16>6|"}, {"import os", "", NULL, "|100 16>6|"}}},
    {"[snakes]\ncount = 2\n16 = 6\n", "100", "line 2: 2 miscounts the jumps; write 1",
     {{"count = 2", "count = 1", NULL, "|100 16>6|"}}},
    {"2\n4 14\n28 84\n3\n16 6\n98 22\n", "100", "line 4: 3 is a count, but 2 pairs follow; correct it, or them",
     {{"3\n", "2\n", NULL, ONE_BOARD}, {"22\n", "22\n47 26\n", NULL, "|100 4>14 16>6 28>84 47>26 98>22|"}}},
    {"1,4,14\n2,16,6\n", "100",
     "line 1: 1,4,14 is not one jump; put one to a line, or add a header such as id,from,to",
     {{"1,4,", "id,from,to\n1,4,", NULL, "|100 4>14 16>6|"}}},
    {"numDice: 2\njumps: {4: 14}\n", "100",
     "line 1: \"numDice\" speaks of other dice; state them with \"die\", such as \"d8\" or \"2d6\"",
     {{"jumps", "die: \"2d6\"\njumps", NULL, "|100 die=2d6 4>14|"}}},
    {"import os\nNUM_DICE = 2\njumps = {4: 14, 16: 6}\n", "100", "line 2: \"NUM_DICE\" speaks of other dice",
     {{"jumps", "die = \"2d6\"\njumps", NULL, "|100 die=2d6 4>14 16>6|"}}},
    {"startIndex: 0\njumps: {4: 14}\n", "100",
     "line 1: \"startIndex\" may say where tokens start; state that with \"start\", such as 0",
     {{"jumps", "start: 0\njumps", NULL, "|100 start=0 4>14|"}}},
};
// clang-format on

static void assert_rows_hold(const char *text, const char *squares, const char *wanted,
                             bool is_refused) {
    char *rows = rows_of(text, strlen(text), squares);
    if (!strstr(rows, wanted) || (strstr(rows, "|error|") != NULL) != is_refused) {
        fail_msg("%s\ngives\n%sand not\n%s", text, rows, wanted);
    }
    free(rows);
}

static void check_edit(const ambiguity *one, const edit *made) {
    sqlite3_stmt *replace = prepare_on(db, "SELECT replace(?, ?, ?)");
    sqlite3_bind_text(replace, 1, one->text, -1, SQLITE_STATIC);
    sqlite3_bind_text(replace, 2, made->before, -1, SQLITE_STATIC);
    sqlite3_bind_text(replace, 3, made->after, -1, SQLITE_STATIC);
    assert_int_equal(sqlite3_step(replace), SQLITE_ROW);
    assert_rows_hold((const char *)sqlite3_column_text(replace, 0),
                     made->squares ? made->squares : one->squares, made->rows, false);
    sqlite3_finalize(replace);
}

TEST(each_advised_edit_gives_the_board_that_was_meant) {
    for (const ambiguity *one = ambiguities; one < ambiguities + COUNT(ambiguities); one++) {
        assert_rows_hold(one->text, one->squares, one->refusal, true);
        for (size_t i = 0; i < COUNT(one->edits) && one->edits[i].rows; i++) {
            check_edit(one, &one->edits[i]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_advised_edit_gives_the_board_that_was_meant),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
