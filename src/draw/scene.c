#include "draw/scene.h"

#include "core/search/games.h"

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

static bool play_route(snl_scene *scene, snl_call *call) {
    const snl_options *options = scene->options;
    snl_replay *route = &scene->route;
    scene->landings =
        snl_take_zeroed(call, (size_t)scene->board->squares + 1, sizeof *scene->landings);
    if (!scene->landings || !(options->route == SNL_ROUTE_SHORTEST
                                  ? snl_shortest_game(scene->board, call, route)
                                  : snl_replay_rolls(route, scene->board, options->rolls, call))) {
        return false;
    }
    for (uint32_t i = 0; i < route->moves; i++) {
        snl_landings *landings = &scene->landings[snl_replay_move(route, i).landed];
        if (landings->count < SNL_KEPT_LANDINGS) {
            landings->moves[landings->count] = i + 1;
        }
        landings->count++;
    }
    return true;
}

bool snl_can_draw(const snl_board *board, snl_call *call) {
    return board->squares <= SNL_MAX_PICTURE_SQUARES ||
           snl_refuse(call, "the board has %u squares; the limit for a picture is %d",
                      board->squares, SNL_MAX_PICTURE_SQUARES);
}

bool snl_scene_create(snl_scene *scene, const snl_board *board, const snl_options *options,
                      snl_call *call) {
    *scene =
        (snl_scene){.board = board,
                    .options = options,
                    .rows = snl_board_rows(board),
                    .columns = board->columns < board->squares ? board->columns : board->squares};
    describe_rules(scene);
    return play_route(scene, call);
}

snl_message snl_describe_route(const snl_scene *scene) {
    const snl_replay *route = &scene->route;
    const snl_message moves =
        snl_message_of("%u move%s", route->moves, route->moves == 1 ? "" : "s");
    if (scene->options->route != SNL_ROUTE_GIVEN) {
        return moves;
    }
    return snl_replay_is_over(route)
               ? snl_message_of("%s, finished", moves.text)
               : snl_message_of("%s, to square %u", moves.text, snl_replay_square(route));
}
