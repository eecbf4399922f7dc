#include "sqlite/optional/functions.h"

#include "draw/scene.h"

// The argument is a JSON object, or a whole number that says only whether to draw the route.
static bool options_argument(snl_evaluation *it, const snl_board *board, snl_options *options) {
    enum { OPTIONS_ARGUMENT = 2 };
    snl_call *call = &it->call;
    sqlite3_value *value = snl_optional_argument(it, OPTIONS_ARGUMENT);
    // Decoding a BLOB as an integer would make it text.
    const int type = value ? sqlite3_value_type(value) : SQLITE_NULL;
    int64_t route = 1;
    if (!value || (type != SQLITE_BLOB && snl_decode_integer(value, "options", &route, call))) {
        *options = (snl_options){.route = route ? SNL_ROUTE_SHORTEST : SNL_ROUTE_NONE};
        return true;
    }
    snl_bytes json;
    return !call->halt && snl_decode_bytes(value, &json, call) &&
           snl_read_options(json, board, options, call);
}

static bool answer_picture(snl_evaluation *it, bool (*draw)(const snl_scene *, snl_buffer *)) {
    snl_board board;
    snl_options options;
    snl_scene scene;
    snl_buffer picture = {.call = &it->call};
    return snl_board_argument(it, &board) && snl_can_draw(&board, &it->call) &&
           options_argument(it, &board, &options) &&
           snl_scene_create(&scene, &board, &options, &it->call) && draw(&scene, &picture) &&
           snl_result_buffer(it, &picture);
}

static bool answer_svg(snl_evaluation *it) {
    return answer_picture(it, snl_draw_svg);
}

// SELECT snl_svg(board, NULL, '{"title":"Our game","route":false}')  -->  '<svg xmlns=...'
const snl_scalar snl_svg_scalar = {
    .name = "snl_svg", .least = 1, .most = 3, .rules_at = 1, .answer = answer_svg};

static bool answer_text(snl_evaluation *it) {
    return answer_picture(it, snl_draw_text);
}

// SELECT snl_text(board)  -->  '+------+------+...'
const snl_scalar snl_text_scalar = {
    .name = "snl_text", .least = 1, .most = 3, .rules_at = 1, .answer = answer_text};
