// Lists of jumps read through the stencil, against the same lists read without it.
#include "testing.h"

#include "core/json/stencil.h"
#include "oracle/compare.h"
#include "oracle/jsonb.h"

typedef struct list_shape {
    const char *opening, *item, *separator, *closing; // in `item`, F is "from" and T is "to"
} list_shape;

// clang-format off
static const list_shape shapes[] = {
    {"\"jumps\":[",       "[F,T]",                                          ",",        "]"},
    {"\"jumps\": [",      "[F, T]",                                         ", ",       "], \"id\": 5"},
    {"\"jumps\":{",       "\"F\":T",                                        ",",        "}"},
    {"\"snakes\": {\n  ", "\"F\": \"T\"",                                   ",\n  ",    "\n}"},
    {"\"jumps\":[\n ",    "{\n    \"from\": F,\n    \"to\": T\n  }",        ",\n ",     "\n]"},
    {"\"snakes\":[",      "{\"tail\":T,\"colour\":\"red\",\"head\":F,\"z\":1}", ",",    "]"},
    {"\"ladders\":[",     "{\"top\":F,\"bottom\":T}",                       " ,\r\n\t", "]"},
};
// clang-format on

// Every jump is from a higher number to a lower.
static char *example_list(uint64_t *seed, const list_shape *shape, int32_t count, int32_t spacing) {
    text_builder text;
    text_begin(&text);
    fprintf(text.out, "{\"squares\":%d,%s", (2 * count + 1) * spacing, shape->opening);
    for (int32_t i = 1; i <= count; i++) {
        fputs(i > 1 ? shape->separator : "", text.out);
        for (const char *at = shape->item; *at; at++) {
            if (*at == 'F' || *at == 'T') {
                fprintf(text.out, "%d",
                        (2 * i - (*at == 'T')) * spacing + draw(seed, 0, spacing - 1));
            } else {
                fputc(*at, text.out);
            }
        }
    }
    fprintf(text.out, "%s}", shape->closing);
    return text_finish(&text);
}

static uint32_t accelerators_of(const char *bytes, size_t size) {
    uint32_t taken = 0;
    const char *fault = accelerator_fault(bytes, size, &taken);
    if (fault) {
        fail_msg("the %s differs on %.*s", fault, (int)(size < 400 ? size : 400), bytes);
    }
    return taken;
}

TEST(lists_as_programs_write_them_take_the_stencil) {
    static const int32_t sizes[][2] = {
        {2, 1}, {3, 2}, {33, 1}, {34, 40}, {300, 9}, {4, 1800000}, {SNL_MOST_LIKE_ITEMS + 2, 1}};
    uint64_t seed = 1;
    for (size_t i = 0; i < COUNT(shapes) * COUNT(sizes); i++) {
        const int32_t *size = sizes[i / COUNT(shapes)];
        char *text = example_list(&seed, &shapes[i % COUNT(shapes)], size[0], size[1]);
        const blob binary = jsonb_of(text, NULL);
        assert_int_equal(accelerators_of(text, strlen(text)), SNL_FAST_STENCIL);
        assert_int_equal(accelerators_of(binary.bytes, binary.size), SNL_FAST_STENCIL);
        free(binary.bytes);
        free(text);
    }
}

TEST(items_that_only_begin_alike_are_read_in_full) {
    // clang-format off
    static const char *const lists[] = {
        "{\"3\":4,\"5\":6.0}",              "{\"3\":4,\"5\":6e1}",
        "{\"3\":4.0,\"5\":6.5}",            "{\"3\":1e1,\"5\":6e1}",
        "{\"1\\u0033\":4,\"5\\u0033\":6}",  "{\"3\":4,\"05\":6}",
        "[[3,4],[5,06]]",                   "[[3,4],[0,6]]",
        "[[3,4],[5,0]]",                    "[[3,4],[5,6,7]]",
        "[[3,4],[5,123456789]]",            "[[3,4],[5,99999999]]",
        "[[3,4],[5,5],[6,7],[5,6]]",        "[[3,4],[5,6],[3,4],[7,7]]",
        "[[3,4],{\"from\":5,\"to\":6},[7,8],[9,10]]",
        "[{\"from\":3,\"to\":4},{\"to\":5,\"from\":6}]",
        "[{\"from\":3,\"to\":4},{\"from\":5,\"to\":6,\"to\":7}]",
        "[{\"from\":3,\"to\":4,\"start\":3,\"end\":4},{\"from\":3,\"to\":4,\"start\":5,\"end\":6}]",
        "[{\"from\":3,\"to\":4,\"start\":3,\"end\":4},{\"from\":5,\"to\":6,\"start\":3,\"end\":4}]",
    };
    // clang-format on
    for (size_t i = 0; i < COUNT(lists); i++) {
        const char *text = FORMAT("{\"squares\":99,\"jumps\":%s}", lists[i]);
        const blob binary = jsonb_of(text, NULL);
        accelerators_of(text, strlen(text));
        accelerators_of(binary.bytes, binary.size);
        free(binary.bytes);
    }
}

TEST(a_damaged_list_never_reads_differently) {
    uint64_t seed = 2;
    int32_t taken = 0;
    for (size_t round = 0; round < 20000; round++) {
        char *text = example_list(&seed, &shapes[round % COUNT(shapes)], draw(&seed, 2, 9),
                                  draw(&seed, 1, 9));
        blob list = {.bytes = text, .size = strlen(text)};
        if (round % 2) {
            list = jsonb_of(text, round % 4 == 1 ? &seed : NULL);
            free(text);
        }
        damage(&list, &seed);
        taken += accelerators_of(list.bytes, list.size) != 0;
        free(list.bytes);
    }
    assert_in_range(taken, 300, 6000); // some damage leaves another valid board
}

TEST(a_list_cut_at_any_byte_is_refused) {
    uint64_t seed = 3;
    for (size_t i = 0; i < COUNT(shapes); i++) {
        char *text = example_list(&seed, &shapes[i], 6, 30);
        for (size_t size = 0; text[size]; size++) {
            assert_int_equal(accelerators_of(text, size), 0);
        }
        free(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_as_programs_write_them_take_the_stencil),
        cmocka_unit_test(items_that_only_begin_alike_are_read_in_full),
        cmocka_unit_test(a_damaged_list_never_reads_differently),
        cmocka_unit_test(a_list_cut_at_any_byte_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
