// Seeded boards, written out in every syntax and shape, must import unchanged.
#include "oracle/game.h"
#include "sql/connection.h"

// In `layout`, N is the number of squares; S, L and J are the snakes, the ladders and both; and s,
// l and j after a '#' are how many there are. Each is written with '$' before it, or '#'. `jump` is
// how one jump is written: F is from, T to, H the higher end, W the lower, and K the kind.
typedef struct shape {
    const char *layout, *jump, *between;
} shape;

// clang-format off
static const shape shapes[] = {
    {"{$J}",                                                       "\"$F\": $T", ", "},
    {"[$J]",                                                       "[$F, $T]", ","},
    {"[$J]",                                                       "{from: $F, to: $T}", ",\n"},
    {"[$J]",                                                       "$F, $T", ", "},
    {"[[$L], [$S]]",                                               "[$F, $T]", ","},
    {"{'snakes': [$S], 'ladders': [$L], 'total_tiles': $N}",       "($F, $T)", ", "},
    {"{\"a\": {\"numSquares\": $N, \"b\": {\"portals\": {$J}}}}",  "\"$F\": \"$T\"", ","},
    {"{board: {size: $N}, moves: [$J]}",                           "$F,$T", ","},
    {"{winTile: $N, things: [$J]}",                                "{type: '$K', top: $H, bottom: $W}", ","},
    {"\"{\\\"finish\\\": $N, \\\"jumps\\\": [$J]}\"",              "[$F,$T]", ","},
    {"```js\nconst snakes = {$S};\nconst ladders = {$L};\n```",    "$F: $T", ", "},
    {"import os\nSIZE = $N\nSNAKES = {\n$S}\nLADDERS = {\n$L}\n",  "  $F: $T,  # $K\n", ""},
    {"int[][] snakes = {$S};\nint ladders[#l][2] = {$L};",         "{$F, $T}", ", "},
    {"let snakes = vec![$S];\nlet ladders = HashMap::from([$L]);", "($F, $T)", ", "},
    {"val jumps = mapOf($J)",                                      "$F to $T", ", "},
    {"void fill() {\n$J}",                                         "  $Ks.put($F, $T);\n", ""},
    {"size: $N\nsnakes:\n$S\nladders:\n$L",                        "  - start: $F\n    end: $T", "\n"},
    {"squares = $N\n$J",                                           "[[$Ks]]\nfrom = $F\nto = $T", "\n"},
    {"BOARD_SIZE=$N\n$J",                                          "$K=$F,$T", "\r\n"},
    {"$J",                                                         "$K $F -> $T", "\n"},
    {"Title\r\rto;kind;from\r$J",                                  "\"$T\";$K;\"$F\"", "\r"},
    {"Snakes\n$S\nLadders\n$L",                                    "$F\t$T", "\n"},
    {"#j\n$J",                                                     "$F $T", " "},
    {"1\n#l\n$L\n#s\n$S",                                          "$F $T", "\n"},
    {"#s\n$S\n#l\n$L\n2\nAnn\nBo",                                 "$F $T", "\n"},
    {"#l #s\n$L\n$S",                                              "$F $T", "\n"},
};
// clang-format on

static bool is_of_kind(const game *example, int32_t from, char kind) {
    const int32_t to = example->jump[from];
    return kind == 's' ? to < from : kind == 'l' ? to > from : to != from;
}

static void write_jump(FILE *out, const char *pattern, int32_t from, int32_t to) {
    for (const char *at = pattern; *at; at++) {
        if (*at != '$') {
            fputc(*at, out);
        } else if (*++at == 'K') {
            fputs(to < from ? "snake" : "ladder", out);
        } else {
            const bool is_from = *at == 'F' || *at == (from > to ? 'H' : 'W');
            fprintf(out, "%d", is_from ? from : to);
        }
    }
}

static char *write_in_shape(const game *example, const shape *way) {
    text_builder text;
    text_begin(&text);
    for (const char *at = way->layout; *at; at++) {
        const char sign = *at;
        if (sign != '$' && sign != '#') {
            fputc(sign, text.out);
            continue;
        }
        const char kind = (char)(*++at | 0x20);
        int32_t count = 0;
        for (int32_t from = 1; kind != 'n' && from <= example->squares; from++) {
            if (is_of_kind(example, from, kind) && sign == '$') {
                fputs(count ? way->between : "", text.out);
                write_jump(text.out, way->jump, from, example->jump[from]);
            }
            count += is_of_kind(example, from, kind);
        }
        if (kind == 'n' || sign == '#') {
            fprintf(text.out, "%d", kind == 'n' ? example->squares : count);
        }
    }
    return text_finish(&text);
}

static void assert_imports_as(const char *text, int32_t squares, const char *stored) {
    sqlite3_stmt *statement = prepare_on(db, "SELECT count(*) = 1 AND board = snl_json(?3), "
                                             "coalesce(error, board) FROM snl_import(?1, ?2)");
    sqlite3_bind_text(statement, 1, text, -1, SQLITE_STATIC);
    sqlite3_bind_int(statement, 2, squares);
    sqlite3_bind_text(statement, 3, stored, -1, SQLITE_STATIC);
    assert_int_equal(sqlite3_step(statement), SQLITE_ROW);
    if (!sqlite3_column_int(statement, 0)) {
        fail_msg("%s\ngives %s", text, sqlite3_column_text(statement, 1));
    }
    sqlite3_finalize(statement);
}

TEST(a_board_in_any_shape_imports_unchanged) {
    uint64_t seed = 3;
    for (int32_t round = 0; round < 150; round++) {
        game example = game_create(draw(&seed, 30, 99) + round % 2 * 72);
        game_scatter_jumps(&example, &seed, draw(&seed, 5, 25));
        // Like any real board, it has snakes near the end and ladders near the start.
        example.jump[1] = 1;
        example.jump[3] = example.squares - 5;
        example.jump[4] = 14;
        example.jump[5] = example.squares; // so that no size may be an array's length
        example.jump[example.squares - 2] = 9;
        example.jump[example.squares - 1] = 2;
        char *stored = game_as_jump_list(&example);
        for (size_t i = 0; i < COUNT(shapes); i++) {
            char *text = write_in_shape(&example, &shapes[i]);
            // The argument counts only where the text states no size.
            assert_imports_as(text, strstr(shapes[i].layout, "$N") ? 7 : example.squares, stored);
            free(text);
        }
        free(stored);
        game_free(&example);
    }
}

// Under a wrapper, a stored board takes the long way through the importer.
TEST(a_stored_board_imports_unchanged_even_under_other_keys) {
    for (int32_t number = 0; number < 2 * GAME_RULE_SETS; number++) {
        game example = game_example(number, 60);
        char *stored = game_as_jump_list(&example);
        keep_board(stored);
        if (ask_number("SELECT snl_valid(board) FROM it") > 0) {
            assert_imports_as(stored, 7, stored);
            assert_imports_as(FORMAT("{\"data\":[%s]}", stored), 7, stored);
        }
        free(stored);
        game_free(&example);
    }
}

TEST(a_grid_imports_unchanged_in_any_brackets) {
    uint64_t seed = 4;
    for (int32_t round = 0; round < 60; round++) {
        const int32_t side = 1 + round % 12;
        game example = game_create(side * side);
        game_scatter_jumps(&example, &seed, side > 2 ? draw(&seed, 0, 40) : 0);
        char *grid = game_as_grid(&example, ", ");
        char *braces = strdup(grid);
        for (char *at = braces; (at = strpbrk(at, "[]"));) {
            *at = *at == '[' ? '{' : '}';
        }
        assert_imports_as(FORMAT("board = %s", grid), 7, grid);
        assert_imports_as(FORMAT("int[][] cells = new int[][]%s;", braces), 7, grid);
        assert_imports_as(FORMAT("{n: %d, size: %d, grid: %s}", side, side, grid), 7, grid);
        free(braces);
        free(grid);
        game_free(&example);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_in_any_shape_imports_unchanged),
        cmocka_unit_test(a_stored_board_imports_unchanged_even_under_other_keys),
        cmocka_unit_test(a_grid_imports_unchanged_in_any_brackets),
    };
    return cmocka_run_group_tests(tests, open_connection, close_connection);
}
