// Making a large random board can be interrupted at any point, in every style.
#include "testing.h"

#include "design/random.h"

static snl_halt count_down(void *handle) {
    int32_t *polls_left = handle;
    return --*polls_left == 0 ? SNL_INTERRUPTED : SNL_RUNNING;
}

// Returns whether the board was finished before poll number `poll`, which is an interrupt.
static bool is_made_before(snl_recipe recipe, int32_t poll) {
    static const snl_host host = {.allocator = {.resize = realloc, .release = free},
                                  .poll = count_down};
    snl_call call;
    snl_board board;
    snl_call_begin(&call, &host, &poll, NULL, 0);
    const bool made = snl_random_board(recipe, &board, &call);
    assert_int_equal(call.halt, made ? SNL_RUNNING : SNL_INTERRUPTED);
    snl_call_end(&call);
    return made;
}

TEST(every_style_stops_when_interrupted) {
    static const char *const styles[] = {"plain", "tidy", "tricky"};
    for (size_t i = 0; i < COUNT(styles); i++) {
        const snl_bytes name = {.bytes = (const uint8_t *)styles[i], .size = strlen(styles[i])};
        const snl_recipe recipe = {.side = 600, .snakes = 36000, .ladders = 36000, .style = &name};
        assert_false(is_made_before(recipe, 1));
        assert_false(is_made_before(recipe, 2));
        assert_int_equal(is_made_before(recipe, 10), strcmp(styles[i], "tidy") != 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_style_stops_when_interrupted)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
