// The functions that write a board in one of its stored forms.
#include "sqlite/core/functions.h"

#include "core/format/write.h"

static bool answer_json(snl_evaluation *it) {
    snl_board board;
    if (!snl_board_argument(it, &board)) {
        return false;
    }
    snl_buffer text = {.call = &it->call};
    snl_write_jump_list(&board, &text);
    return snl_result_buffer(it, &text);
}

// SELECT snl_json('[[-1,-1],[-1,3]]')  -->  '{"squares":4,"columns":2,...,"jumps":{"2":3}}'
const snl_scalar snl_json_scalar = {.name = "snl_json",
                                    .least = 1,
                                    .most = 2,
                                    .rules_at = 1,
                                    .gives_json = true,
                                    .answer = answer_json};

static bool answer_grid(snl_evaluation *it) {
    snl_board board;
    snl_buffer text = {.call = &it->call};
    return snl_board_argument(it, &board) && snl_write_grid(&board, &text) &&
           snl_result_buffer(it, &text);
}

// SELECT snl_grid('{"squares":4,"jumps":[[2,3]]}')  -->  '[[-1,-1],[-1,3]]'
const snl_scalar snl_grid_scalar = {
    .name = "snl_grid", .least = 1, .most = 1, .gives_json = true, .answer = answer_grid};
