#include "draw/scene.h"

#include "search/shortest.h"

bool snl_scene_create(snl_scene *scene, const snl_board *board, bool with_route, snl_arena *arena,
                      snl_error *error) {
    if (board->squares > SNL_MAX_PICTURE_SQUARES) {
        return snl_fail(error, "the board has %u squares; the limit for a picture is %d",
                        board->squares, SNL_MAX_PICTURE_SQUARES);
    }
    snl_rolls rolls;
    if (!snl_shortest_game(board, arena, &rolls)) {
        return false;
    }
    snl_move *route = snl_arena_take(arena, rolls.count, sizeof *route);
    for (uint32_t i = 0; route && i < rolls.count; i++) {
        route[i] = snl_make_move(board, i ? route[i - 1].to : board->start, rolls.values[i]);
    }
    *scene =
        (snl_scene){.board = board,
                    .rows = snl_board_rows(board),
                    .columns = board->columns < board->squares ? board->columns : board->squares,
                    .can_finish = rolls.count > 0 || board->start == board->squares,
                    .min_moves = rolls.count,
                    .route = route,
                    .route_length = with_route ? rolls.count : 0};
    return route != NULL;
}

void snl_print_min_moves(const snl_scene *scene, snl_buffer *out) {
    snl_buffer_print(out, "%u move%s", scene->min_moves, scene->min_moves == 1 ? "" : "s");
}
