#include "sqlite/optional/functions.h"

#include "core/format/write.h"
#include "design/random.h"

static bool answer_random(snl_evaluation *it) {
    enum { STYLE_ARGUMENT = 4 };
    snl_call *call = &it->call;
    sqlite3_value *style_argument = snl_optional_argument(it, STYLE_ARGUMENT);
    snl_bytes style;
    snl_recipe recipe = {.style = style_argument ? &style : NULL};
    snl_board board;
    if (!snl_decode_integer(it->arguments[0], "side", &recipe.side, call) ||
        !snl_decode_integer(it->arguments[1], "snakes", &recipe.snakes, call) ||
        !snl_decode_integer(it->arguments[2], "ladders", &recipe.ladders, call) ||
        !snl_decode_integer(it->arguments[3], "seed", &recipe.seed, call) ||
        (style_argument && !snl_decode_bytes(style_argument, &style, call)) ||
        !snl_random_board(recipe, &board, call)) {
        return false;
    }
    snl_buffer text = {.call = call};
    snl_write_jump_list(&board, &text);
    return snl_result_buffer(it, &text);
}

// SELECT snl_random(10, 8, 8, 1, 'tidy')  -->  '{"squares":100,...}'
const snl_scalar snl_random_scalar = {
    .name = "snl_random", .least = 4, .most = 5, .gives_json = true, .answer = answer_random};
