#include "draw/scene.h"

#include "search/games.h"

bool snl_scene_create(snl_scene *scene, const snl_board *board, bool with_route, snl_call *call) {
    if (board->squares > SNL_MAX_PICTURE_SQUARES) {
        return snl_fail(call, "the board has %u squares; the limit for a picture is %d",
                        board->squares, SNL_MAX_PICTURE_SQUARES);
    }
    snl_replay game;
    if (!snl_shortest_game(board, call, &game)) {
        return false;
    }
    snl_move *route = snl_take(call, game.moves, sizeof *route);
    for (uint32_t i = 0; route && i < game.moves; i++) {
        route[i] = snl_replay_move(&game, i);
    }
    *scene =
        (snl_scene){.board = board,
                    .rows = snl_board_rows(board),
                    .columns = board->columns < board->squares ? board->columns : board->squares,
                    .can_finish = snl_replay_is_over(&game),
                    .min_moves = game.moves,
                    .route = route,
                    .route_length = with_route ? game.moves : 0};
    return route != NULL;
}

void snl_print_min_moves(const snl_scene *scene, snl_buffer *out) {
    snl_buffer_print(out, "%u move%s", scene->min_moves, scene->min_moves == 1 ? "" : "s");
}
