// What the readers accept, seen through the canonical jump list.
#include "testing.h"

#include "core/format/write.h"
#include "oracle/compare.h"

static void assert_reads_as(const char *text, const char *wanted) {
    snl_call call = heap_call();
    snl_board board;
    if (!read_text(text, &board, &call)) {
        fail_msg("%s: %s", text, call.refusal.text);
    }
    snl_buffer out = {.call = &call};
    snl_write_jump_list(&board, &out);
    snl_buffer_add(&out, "", 1);
    if (!strstr(out.data, wanted)) {
        fail_msg("%s reads as %s, which lacks %s", text, (const char *)out.data, wanted);
    }
    snl_call_end(&call);
}

TEST(grids_read_as_people_save_them) {
    // clang-format off
    static const char *const texts[] = {
        "[[-1,2],[-1,3]]",
        "\xEF\xBB\xBF[[-1,2],[-1,3]]\r\n",
        " [\r\t[ -1 ,\f2 ]\v,\xC2\xA0[\xE3\x80\x80-1,\xE2\x80\x83 3]\xE2\x80\xA8]\xC2\x85",
        "\xE1\x9A\x80\xE2\x80\xAF\xE2\x81\x9F[[-1,2],[-1,3]]\xE2\x80\xA9",
        "// one\r[[-1,/* two * / */2],// three\n[-1,3]]// four",
        "[[-1,2,],[-1,3,],]",
        "[[-1.0,2.000],[-10e-1,0.03E+2]]",
        "[[\"-1\",\"2\"],[\"-1.0\",\"\\u0033\"]]",
        "[[null,2],[1,3]]",
        RAW({"id":7,"grid":[[-1,2],[-1,3]],"board":"small"}),
        RAW({"size":4,"Board":[[-1,2],[-1,3]],"rows":2,"cols":2}),
    };
    // clang-format on
    for (size_t i = 0; i < COUNT(texts); i++) {
        assert_reads_as(texts[i], RAW({"squares":4,"columns":2,"start":1,"die":6,"overshoot":"stay","chain":false,"jumps":{"2":3,"3":2}}));
    }
}

TEST(jumps_read_in_every_spelling) {
    // clang-format off
    static const char *const texts[] = {
        RAW({"jumps":[[3,95],[40,7]]}),
        RAW({"jumps":[[3, 95], [40, 7], [3, 95], [50, 50]], "name": "with room to look ahead"}),
        RAW({"jumps":{"3": 95, "40":7.0, "3.0":"95", "50":50}, "name": "with room to look ahead"}),
        RAW({"JUMPS":[{"to":95,"from":3,"top":"x"},{"Start":40,"END":7,"id":[{}]}]}),
        RAW({"snake":[{"head":40,"tail":7}],"ladder":[{"head":3,"tail":95}]}),
        RAW({"chutes":[{"top":40,"bottom":7,"head":"red.png","from":40,"to":7}],"ladders":[{"top":95,"bottom":3,"from":3}]}),
        RAW({"chute":{"40":7},"snakes":[],"jumps":[[3,95]],"players":2}),
        RAW({"\u0073nakes":[[40,7]],"Lad-ders":[[3,95]],"players":[],"sn\u00e4kes\n":1}),
        RAW({"ladders":[[3,95]],"snakes":[[40,7]],"end":1,"end":2,"tiles":{},"snakes\u0000":1}),
    };
    // clang-format on
    for (size_t i = 0; i < COUNT(texts); i++) {
        assert_reads_as(texts[i], RAW("jumps":{"3":95,"40":7}));
    }
}

TEST(sizes_read_in_every_spelling) {
    static const char *const counts[] = {"squares",      "size",  "boardSize",
                                         "board_length", "cells", "Total Cells",
                                         "goal",         "board", "tiles"};
    for (size_t i = 0; i < COUNT(counts); i++) {
        char text[64];
        snprintf(text, sizeof text, "{\"%s\":64,\"jumps\":[]}", counts[i]);
        assert_reads_as(text, RAW("squares":64,"columns":8,));
    }
    assert_reads_as(RAW({"jumps":[[1,91]]}), RAW("squares":100,"columns":10,));
    assert_reads_as(RAW({"rows":10,"jumps":[[100,1]]}), RAW("squares":100,"columns":10,));
    assert_reads_as(RAW({"size":47,"goal":"47","jumps":[]}), RAW("squares":47,"columns":10,));
    assert_reads_as(RAW({"size":47,"cols":6,"jumps":[]}), RAW("squares":47,"columns":6,));
    assert_reads_as(RAW({"rows":3,"columns":5,"jumps":[]}), RAW("squares":15,"columns":5,));
    assert_reads_as(RAW({"size":72,"rows":9,"jumps":[]}), RAW("squares":72,"columns":10,));
    assert_reads_as(RAW({"size":30,"width":6,"height":5,"jumps":[]}), RAW("columns":6,));
    assert_reads_as(RAW({"size":30,"width":600,"height":500,"jumps":[]}), RAW("columns":10,));
    assert_reads_as(RAW({"size":30,"width":6,"height":"tall","jumps":[]}), RAW("columns":10,));
}

static void assert_rule_reads_as(const char *members, const char *wanted) {
    char text[160];
    snprintf(text, sizeof text, "{\"squares\":30,\"jumps\":[],%s}", members);
    assert_reads_as(text, wanted);
}

TEST(rules_have_one_canonical_form) {
    assert_rule_reads_as(RAW("die":[3,1,2,2,1,3]), RAW("die":3,));
    assert_rule_reads_as(RAW("die":[6,2,6,2,6,6]), RAW("die":[2,6,6],));
    assert_rule_reads_as(RAW("die":[1,2,2]), RAW("die":[1,2,2],));
    assert_rule_reads_as(RAW("die":"1d8"), RAW("die":8,));
    assert_rule_reads_as(RAW("die":"d20"), RAW("die":20,));
    assert_rule_reads_as(RAW("die":"4"), RAW("die":4,));
    assert_rule_reads_as(RAW("die":"3D4"), RAW("die":"3d4",));
    assert_rule_reads_as(RAW("overshoot":"Bounce","chain":1),
                             RAW("overshoot":"bounce","chain":true));
    assert_rule_reads_as(RAW("start":30,"rules":{"overshoot":"win","chain":0}),
                             RAW("start":30,"die":6,"overshoot":"win","chain":false));
    assert_rule_reads_as(RAW("rules":null), RAW("start":1,"die":6,));
}

TEST(keys_that_only_look_like_rules_pass_when_harmless) {
    assert_rule_reads_as(RAW("dice":6,"numDice":1,"die_sides":6,"a_long_name_for_dice_faces":"6"),
                             RAW("die":6,));
    assert_rule_reads_as(RAW("diceCount":2,"die":"2d6"), RAW("die":"2d6",));
    assert_rule_reads_as(RAW("startSquare":0,"rules":{"start":0}), RAW("start":0,));
}

TEST(only_a_jump_list_starts_off_the_board_for_a_ladder_on_square_one) {
    assert_reads_as(RAW({"squares":4,"jumps":[[1,3]]}), RAW("start":0,));
    assert_reads_as(RAW({"squares":4,"jumps":[[1,1]]}), RAW("start":1,));
    assert_reads_as(RAW({"squares":4,"jumps":[[1,3]],"start":1}), RAW("start":1,));
    assert_reads_as(RAW({"grid":[[-1,-1],[3,-1]]}), RAW("start":1,));
    assert_reads_as(RAW({"squares":4,"jumps":[[1,0]],"start":2}), RAW("jumps":{"1":0}));
}

TEST(text_cut_at_any_byte_is_refused_with_a_tidy_message) {
    // clang-format off
    static const char *const texts[] = {
        "\xEF\xBB\xBF[ [null, 2.0e+0], /* \xC3\xA9 */ // x\n [\"-1\", 3,] ]",
        RAW({"name":"\u00e9\"","x":[true,false,{"y":-0.5}],"squares":9,"snakes":[[8,2],{"head":7,"tail":3}],"ladders":{"2":5,"4":6},"rules":{"die":[1,2],"overshoot":"win"},"chain":true}),
        RAW({"grid":[[-1,2],[-1,3]],"die":"2d6"}),
    };
    // clang-format on
    for (size_t i = 0; i < COUNT(texts); i++) {
        for (size_t size = 0; size <= strlen(texts[i]); size++) {
            snl_call call = heap_call();
            snl_board board;
            const snl_bytes text = exact_copy(texts[i], size, &call);
            const bool read = snl_read_board(text, &snl_no_rules, &board, &call);
            assert_int_equal(read, size == strlen(texts[i]));
            assert_true(read || is_tidy_message(call.refusal.text));
            snl_call_end(&call);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grids_read_as_people_save_them),
        cmocka_unit_test(jumps_read_in_every_spelling),
        cmocka_unit_test(sizes_read_in_every_spelling),
        cmocka_unit_test(rules_have_one_canonical_form),
        cmocka_unit_test(keys_that_only_look_like_rules_pass_when_harmless),
        cmocka_unit_test(only_a_jump_list_starts_off_the_board_for_a_ladder_on_square_one),
        cmocka_unit_test(text_cut_at_any_byte_is_refused_with_a_tidy_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
