// An input is two bytes that choose a seeded game, and then a picture's `options`. What is accepted
// must give well-formed pictures.
#include "draw/scene.h"
#include "fuzz/require.h"
#include "oracle/compare.h"
#include "oracle/markup.h"

enum { HEADER_SIZE = 2, MOST_SQUARES = 40 };

static void check_picture(const snl_scene *scene, bool (*draw)(const snl_scene *, snl_buffer *),
                          const char *(*fault_in)(const char *), snl_call *call) {
    snl_buffer picture = {.call = call};
    require(draw(scene, &picture), call->refusal.text);
    snl_buffer_add(&picture, "", 1);
    require(strlen(picture.data) + 1 == picture.size, "a NUL");
    const char *fault = fault_in(picture.data);
    require(!fault, fault);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    if (size < HEADER_SIZE) {
        return 0;
    }
    game example = game_example(bytes[0] + 256 * bytes[1], MOST_SQUARES);
    char *board_text = game_as_jump_list(&example);
    snl_call call = heap_call();
    snl_board board;
    snl_options options;
    snl_scene scene;
    require(read_text(board_text, &board, &call), board_text);
    if (snl_read_options(exact_blob(bytes + HEADER_SIZE, size - HEADER_SIZE, &call), &board,
                         &options, &call)) {
        require(snl_scene_create(&scene, &board, &options, &call), call.refusal.text);
        check_picture(&scene, snl_draw_svg, svg_fault, &call);
        options.shades = NULL;
        check_picture(&scene, snl_draw_text, plain_text_fault, &call);
    } else {
        require(is_tidy_message(call.refusal.text), call.refusal.text);
    }
    snl_call_end(&call);
    free(board_text);
    game_free(&example);
    return 0;
}
