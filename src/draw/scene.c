#include "draw/scene.h"

#include "search/games.h"

// Lists the faces if they fit under the narrowest picture.
static snl_message describe_faces(const snl_die *die) {
    enum { LONGEST_LINE = 48 };
    snl_message line = snl_message_of("Die: faces");
    const char *separator = " ";
    for (uint32_t i = 0; i < die->count; i++) {
        for (uint32_t repeats = (uint32_t)die->weights[i]; repeats > 0; repeats--) {
            line = snl_message_of("%s%s%u", line.text, separator, die->rolls[i]);
            separator = ", ";
            if (strlen(line.text) > LONGEST_LINE) {
                return snl_message_of("Die: %u faces, from %u to %u", (uint32_t)die->total_weight,
                                      die->rolls[0], die->largest);
            }
        }
    }
    return line;
}

static snl_message describe_die(const snl_die *die) {
    if (die->count == 1) {
        return snl_message_of("Die: every roll is %u", die->largest);
    }
    if (snl_die_is_fair(die)) {
        return snl_message_of("Die: faces 1 to %u", die->largest);
    }
    if (die->dice > 1) {
        const uint32_t faces = die->largest / die->dice;
        return snl_message_of("Die: %ud%u, the sum of %u dice of %u faces", die->dice, faces,
                              die->dice, faces);
    }
    return describe_faces(die);
}

static void describe_rules(snl_scene *scene) {
    static const char *const overshoots[] = {
        [SNL_BOUNCE] = "bounce back from the finish", [SNL_WIN] = "a roll past the finish wins"};
    const snl_board *board = scene->board;
    snl_message *line = scene->rules;
    if (board->start != 1) {
        *line++ = board->start ? snl_message_of("Start: on square %u", board->start)
                               : snl_message_of("Start: off the board");
    }
    if (!snl_die_is_ordinary(board->die)) {
        *line++ = describe_die(board->die);
    }
    if (overshoots[board->overshoot]) {
        *line++ = snl_message_of("Overshoot: %s", overshoots[board->overshoot]);
    }
    if (board->chain) {
        *line++ = snl_message_of("Chain: if a jump ends on another, take that too");
    }
    scene->rule_count = (uint32_t)(line - scene->rules);
}

static bool find_route(snl_scene *scene, snl_call *call) {
    snl_replay game;
    if (!snl_shortest_game(scene->board, call, &game)) {
        return false;
    }
    snl_move *route = snl_take(call, game.moves, sizeof *route);
    for (uint32_t i = 0; route && i < game.moves; i++) {
        route[i] = snl_replay_move(&game, i);
    }
    scene->can_finish = snl_replay_is_over(&game);
    scene->route = route;
    scene->route_length = game.moves;
    return route != NULL;
}

bool snl_scene_create(snl_scene *scene, const snl_board *board, bool with_route, snl_call *call) {
    if (board->squares > SNL_MAX_PICTURE_SQUARES) {
        return snl_fail(call, "the board has %u squares; the limit for a picture is %d",
                        board->squares, SNL_MAX_PICTURE_SQUARES);
    }
    *scene =
        (snl_scene){.board = board,
                    .rows = snl_board_rows(board),
                    .columns = board->columns < board->squares ? board->columns : board->squares,
                    .with_route = with_route};
    describe_rules(scene);
    return !with_route || find_route(scene, call);
}

void snl_print_min_moves(const snl_scene *scene, snl_buffer *out) {
    snl_buffer_print(out, "%u move%s", scene->route_length, scene->route_length == 1 ? "" : "s");
}
