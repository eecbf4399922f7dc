#include "sqlite/functions.h"

#include "format/write.h"
#include "game/random.h"

static bool answer_random(snl_evaluation *it) {
    snl_call *call = &it->call;
    snl_recipe recipe;
    snl_board board;
    if (!snl_decode_integer(it->arguments[0], "side", &recipe.side, call) ||
        !snl_decode_integer(it->arguments[1], "snakes", &recipe.snakes, call) ||
        !snl_decode_integer(it->arguments[2], "ladders", &recipe.ladders, call) ||
        !snl_decode_integer(it->arguments[3], "seed", &recipe.seed, call) ||
        !snl_random_board(recipe, &board, call)) {
        return false;
    }
    snl_buffer text = {.call = call};
    snl_write_jump_list(&board, &text);
    return snl_result_buffer(it, &text);
}

// SELECT snl_random(10, 8, 8, 1)  -->  '{"squares":100,...}'
const snl_scalar snl_random_scalar = {
    .name = "snl_random", .least = 4, .most = 4, .gives_json = true, .answer = answer_random};
