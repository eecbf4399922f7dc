#include "core/format/write.h"

#include "core/format/rules.h"

enum { STEPS_PER_NUMBER = 16 };

static void write_die(const snl_die *die, snl_buffer *out) {
    if (snl_die_is_fair(die)) {
        snl_buffer_print(out, "%u", die->count);
    } else if (die->dice > 1) {
        snl_buffer_print(out, "\"%ud%u\"", die->dice, die->largest / die->dice);
    } else {
        const char *separator = "[";
        for (uint32_t i = 0; i < die->count; i++) {
            for (uint32_t repeats = (uint32_t)die->weights[i]; repeats > 0; repeats--) {
                snl_buffer_print(out, "%s%u", separator, die->rolls[i]);
                separator = ",";
            }
        }
        snl_buffer_add_text(out, "]");
    }
}

void snl_write_jump_list(const snl_board *board, snl_buffer *out) {
    snl_buffer_print(out, "{\"squares\":%u,\"columns\":%u,\"start\":%u,\"die\":", board->squares,
                     board->columns, board->start);
    write_die(board->die, out);
    snl_buffer_print(out, ",\"overshoot\":\"%s\",\"chain\":%s,\"jumps\":{",
                     snl_overshoot_name(board->overshoot), board->chain ? "true" : "false");
    const char *separator = "";
    for (uint32_t from = 0;
         (from = snl_board_next_jump(board, from)) && snl_spend(out->call, STEPS_PER_NUMBER);
         separator = ",") {
        snl_buffer_print(out, "%s\"%u\":%u", separator, from, board->jump_to[from]);
    }
    snl_buffer_add_text(out, "}}");
}

static bool check_fits_grid(const snl_board *board, snl_call *call) {
    if ((uint64_t)board->columns * board->columns != board->squares) {
        return snl_refuse(call, "%u squares in %u columns are not an n x n grid; use snl_json",
                          board->squares, board->columns);
    }
    const char *rule = board->start != 1                  ? "start\":1"
                       : !snl_die_is_ordinary(board->die) ? "die\":6"
                       : board->overshoot != SNL_STAY     ? "overshoot\":\"stay\""
                       : board->chain                     ? "chain\":false"
                                                          : NULL;
    if (rule) {
        return snl_refuse(call,
                          "a grid always plays with \"%s and this board does not; use snl_json, or "
                          "set that rule with snl_json(board, rules) first",
                          rule);
    }
    const uint32_t to_zero = snl_board_count_jumps(board).first_to_zero;
    return !to_zero ||
           snl_refuse(call, "square %u: a grid cannot hold its jump to square 0; use snl_json",
                      to_zero);
}

bool snl_write_grid(const snl_board *board, snl_buffer *out) {
    if (!check_fits_grid(board, out->call)) {
        return false;
    }
    const uint32_t side = board->columns;
    snl_buffer_add_text(out, "[[");
    for (uint32_t rows_below = side;
         rows_below-- > 0 && snl_spend(out->call, side * STEPS_PER_NUMBER);) {
        for (uint32_t column = 0; column < side; column++) {
            const uint32_t square = snl_square_at(board, rows_below, column);
            if (column > 0) {
                snl_buffer_add_text(out, ",");
            }
            if (snl_set_has(board->jumps, square)) {
                snl_buffer_print(out, "%u", board->jump_to[square]);
            } else {
                snl_buffer_add_text(out, "-1");
            }
        }
        snl_buffer_add_text(out, rows_below > 0 ? "],[" : "]]");
    }
    return true;
}
