// snl_svg and snl_text.
#include "sqlite/functions.h"

#include "draw/scene.h"

static bool answer_picture(snl_call *call, void (*draw)(const snl_scene *, snl_buffer *)) {
    enum { ROUTE_ARGUMENT = 2 };
    snl_work *work = &call->work;
    int64_t route = 1;
    if (call->count > ROUTE_ARGUMENT && !snl_is_null(call->arguments[ROUTE_ARGUMENT]) &&
        !snl_decode_integer(call->arguments[ROUTE_ARGUMENT], "route", &route, work)) {
        return false;
    }
    snl_board board;
    snl_scene scene;
    if (!snl_call_board(call, &board) ||
        !snl_scene_create(&scene, &board, route != 0, &work->arena, &work->error)) {
        return false;
    }
    snl_buffer picture = {.arena = &work->arena};
    draw(&scene, &picture);
    return snl_result_buffer(call, &picture);
}

bool snl_answer_svg(snl_call *call) {
    return answer_picture(call, snl_draw_svg);
}

bool snl_answer_text(snl_call *call) {
    return answer_picture(call, snl_draw_text);
}
