#include "sqlite/functions.h"

#include "draw/scene.h"

static bool answer_picture(snl_evaluation *it, void (*draw)(const snl_scene *, snl_buffer *)) {
    enum { ROUTE_ARGUMENT = 2 };
    snl_call *call = &it->call;
    sqlite3_value *route_argument = snl_optional_argument(it, ROUTE_ARGUMENT);
    int64_t route = 1;
    snl_board board;
    snl_scene scene;
    if ((route_argument && !snl_decode_integer(route_argument, "route", &route, call)) ||
        !snl_board_argument(it, &board) || !snl_scene_create(&scene, &board, route != 0, call)) {
        return false;
    }
    snl_buffer picture = {.call = call};
    draw(&scene, &picture);
    return snl_result_buffer(it, &picture);
}

static bool answer_svg(snl_evaluation *it) {
    return answer_picture(it, snl_draw_svg);
}

// SELECT snl_svg(board, NULL, 0)  -->  '<svg xmlns=...', without the route
const snl_scalar snl_svg_scalar = {
    .name = "snl_svg", .least = 1, .most = 3, .rules_at = 1, .answer = answer_svg};

static bool answer_text(snl_evaluation *it) {
    return answer_picture(it, snl_draw_text);
}

// SELECT snl_text(board)  -->  '+------+------+...'
const snl_scalar snl_text_scalar = {
    .name = "snl_text", .least = 1, .most = 3, .rules_at = 1, .answer = answer_text};
