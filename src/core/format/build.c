#include "core/format/build.h"

bool snl_check_square(snl_call *call, snl_place place, int32_t value) {
    return (uint32_t)value <= SNL_MAX_SQUARES ||
           snl_refuse_value(call, place,
                            "is not a square; use a whole number from 1 to the number of squares%s",
                            value > 0 ? ", which is at most 16777216" : "");
}

bool snl_check_jumps(snl_draft *draft, snl_meaning kind, size_t first) {
    const snl_pair *jumps = draft->jumps.data;
    const size_t count = draft->jumps.size / sizeof *jumps;
    uint32_t highest = draft->highest_square;
    for (size_t i = first; i < count; i++) {
        const uint32_t from = jumps[i].first;
        const uint32_t to = jumps[i].second;
        if (SNL_UNLIKELY(from == to)) {
            draft->has_jump_to_itself = true;
        } else if (SNL_UNLIKELY(kind != SNL_KEY_JUMPS &&
                                (to > from) != (kind == SNL_KEY_LADDERS))) {
            return snl_refuse_at(draft->call, jumps[i].place,
                                 "this %s from %u to %u; swap its ends, or list it under \"jumps\"",
                                 kind == SNL_KEY_SNAKES ? "snake climbs" : "ladder descends", from,
                                 to);
        }
        highest = from > highest ? from : highest;
        highest = to > highest ? to : highest;
    }
    draft->highest_square = highest;
    return !draft->call->halt;
}

bool snl_draft_jump(snl_draft *draft, snl_meaning kind, snl_pair jump) {
    if (jump.first == 0) {
        return snl_refuse_at(draft->call, jump.place,
                             "a jump cannot start on square 0, where no roll lands; number the "
                             "squares from 1");
    }
    const size_t count = draft->jumps.size / sizeof jump;
    snl_buffer_add(&draft->jumps, &jump, sizeof jump);
    return snl_check_jumps(draft, kind, count);
}

bool snl_check_row(snl_call *call, snl_place row, uint32_t cells, uint32_t rows) {
    return cells == rows ||
           snl_refuse_at(call, row,
                         "this row has %u cell%s but the grid has %u row%s; a grid must be square",
                         cells, cells == 1 ? "" : "s", rows, rows == 1 ? "" : "s");
}

bool snl_draft_grid(snl_draft *draft, snl_place place) {
    draft->has_grid = true;
    return snl_state_measure(draft->call, &draft->size.squares, place,
                             (int32_t)draft->board->squares) &&
           snl_state_measure(draft->call, &draft->size.columns, place,
                             (int32_t)draft->board->columns);
}

static bool refuse_putting(snl_call *call, const snl_pair *jump, const snl_board *board) {
    const uint32_t from = jump->first;
    const uint32_t to = jump->second;
    if (from > board->squares || to > board->squares) {
        return snl_refuse_at(call, jump->place,
                             "%u is beyond the last square, %u; correct it or the size, which "
                             "counts all the squares, not one side",
                             from > board->squares ? from : to, board->squares);
    }
    if (snl_set_has(board->jumps, from) && board->jump_to[from] != to) {
        return snl_refuse_at(call, jump->place,
                             "square %u has two jumps, to %u and to %u; keep one", from,
                             board->jump_to[from], to);
    }
    return snl_refuse_at(call, jump->place,
                         "a jump to square 0 needs a \"start\": add \"start\":0 if tokens begin "
                         "off the board, or number the squares from 1");
}

// Returns the first jump that cannot be put on the board, or `end`. A jump to its own square is put
// on too, for now, so that [[5,5],[5,9]] is refused as two jumps from square 5.
static const snl_pair *put_run(const snl_pair *jump, const snl_pair *end, uint32_t lowest_end,
                               const snl_board *board) {
    uint64_t *const set = board->jumps;
    uint32_t *const jump_to = board->jump_to;
    const uint32_t last = board->squares;
    for (; jump < end; jump++) {
        const uint32_t from = jump->first;
        const uint32_t to = jump->second;
        // A `to` below `lowest_end` wraps round, so one comparison tests both of its bounds.
        if (SNL_UNLIKELY(from > last || to - lowest_end > last - lowest_end ||
                         (snl_set_has(set, from) && jump_to[from] != to))) {
            break;
        }
        snl_set_add(set, from);
        jump_to[from] = to;
    }
    return jump;
}

static bool put_jumps(const snl_draft *draft, bool start_is_given) {
    snl_call *call = draft->call;
    snl_board *board = draft->board;
    enum { RUN = 256, STEPS_PER_RUN = 4 * RUN };
    const snl_pair *jumps = draft->jumps.data;
    const size_t count = draft->jumps.size / sizeof *jumps;
    for (size_t first = 0; first < count; first += RUN) {
        const snl_pair *end = jumps + (count - first < RUN ? count : first + RUN);
        const snl_pair *stop = put_run(jumps + first, end, start_is_given ? 0 : 1, board);
        if (stop != end) {
            return refuse_putting(call, stop, board);
        }
        if (!snl_spend(call, STEPS_PER_RUN)) {
            return false;
        }
    }
    for (size_t i = 0; draft->has_jump_to_itself && i < count; i++) {
        if (jumps[i].first == jumps[i].second) {
            snl_set_remove(board->jumps, jumps[i].first);
        }
    }
    return true;
}

bool snl_build_board(snl_draft *draft, const snl_rules *argument) {
    snl_board *board = draft->board;
    snl_size *size = &draft->size;
    if (!snl_settle_size(draft->call, size, draft->highest_square)) {
        return false;
    }
    if (draft->warnings && size->is_assumed) {
        snl_warn(draft->warnings, SNL_WARNING_SIZE, "no size given, so assumed %u squares",
                 size->squares.value);
    }
    if (!draft->has_grid) {
        if (!snl_board_create(board, size->squares.value, size->columns.value, draft->call) ||
            !put_jumps(draft, draft->rules->given.start || argument->given.start)) {
            return false;
        }
        // A ladder on square 1 is there to be landed on, so the token must start before it.
        if (snl_set_has(board->jumps, 1) && board->jump_to[1] > 1) {
            board->start = 0;
        }
    }
    return snl_apply_rules(board, draft->rules, argument, draft->call);
}
