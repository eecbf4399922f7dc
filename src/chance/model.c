#include "chance/model.h"

#include "core/search/backward.h"
#include "core/search/trap.h"

// For snl_spend: the work of a look at one jump, whose other end may be far off in memory.
enum { STEPS_PER_STOP = 4 };

static bool find_traps(snl_model *model, snl_call *call) {
    const snl_board *board = model->board;
    uint64_t *traps = snl_board_empty_set(board, call);
    uint64_t *can_finish = model->can_finish = snl_board_empty_set(board, call);
    if (!traps || !can_finish) {
        return false;
    }
    if (snl_can_always_advance(board, traps, call)) {
        memset(can_finish, UINT8_MAX, snl_board_words(board) * sizeof *can_finish);
        return !call->halt;
    }
    snl_set_add(can_finish, board->squares);
    if (!snl_add_squares_leading_to(board, can_finish, call)) {
        return false;
    }
    for (uint32_t word = 0; word <= board->squares / 64; word++) {
        traps[word] = ~can_finish[word] & snl_before_last(board, word);
        model->at_risk = traps[word] ? traps : model->at_risk;
    }
    return !model->at_risk || snl_add_squares_leading_to(board, model->at_risk, call);
}

static uint32_t *list_stops(const snl_board *board, snl_call *call) {
    uint32_t *stops = snl_take(call, (board->squares / 64 + 1) * 64, sizeof *stops);
    for (uint32_t word = 0; stops && word <= board->squares / 64; word++) {
        uint32_t *word_stops = stops + word * 64;
        for (uint32_t i = 0; i < 64; i++) {
            word_stops[i] = word * 64 + i;
        }
        uint64_t steps = 64;
        for (uint64_t jumps = board->jumps[word]; jumps; steps += STEPS_PER_STOP) {
            const uint32_t from = snl_take_member(word, &jumps);
            stops[from] = snl_after_jumps(board, from);
        }
        stops = snl_spend(call, steps) ? stops : NULL;
    }
    return stops;
}

bool snl_model_create(snl_model *model, const snl_board *board, snl_call *call) {
    SNL_ASSERT(board->die->total_weight <= SNL_MOST_TOTAL_WEIGHT);
    *model = (snl_model){
        .board = board, .home_stretch = snl_home_stretch(board), .stops = list_stops(board, call)};
    return model->stops && find_traps(model, call);
}

// A token moves backward only by a snake, or by an overshoot under a rule such as "bounce".
static bool mark_hubs(const snl_model *model, uint64_t *hub_set, snl_call *call) {
    const snl_board *board = model->board;
    snl_set_add(hub_set, board->start);
    for (uint32_t from = 0;
         (from = snl_board_next_jump(board, from)) && snl_spend(call, STEPS_PER_STOP);) {
        const uint32_t stop = model->stops[from];
        hub_set[stop / 64] |= stop < from ? snl_bit(stop) : 0;
    }
    for (uint32_t from = model->home_stretch;
         snl_overshoots_can_land_behind(board) && from < board->squares; from++) {
        for (uint32_t i = 0; i < board->die->count; i++) {
            const uint32_t to = snl_model_next(model, from, i);
            hub_set[to / 64] |= to < from ? snl_bit(to) : 0;
        }
    }
    snl_set_remove(hub_set, board->squares);
    return !call->halt;
}

bool snl_model_list_hubs(snl_model *model, snl_call *call) {
    SNL_ASSERT(snl_may_keep_memory(model));
    const snl_board *board = model->board;
    uint64_t *hub_set = snl_board_empty_set(board, call);
    if (!hub_set || !mark_hubs(model, hub_set, call)) {
        return false;
    }
    uint32_t count = 0;
    for (uint32_t word = 0; word <= board->squares / 64; word++) {
        hub_set[word] &= model->can_finish[word];
        count += snl_count_bits(hub_set[word]);
    }
    model->hub_set = hub_set;
    model->hubs.count = count;
    model->hub_squares = snl_take(call, count, sizeof *model->hub_squares);
    for (uint32_t word = 0, hub = count; model->hub_squares && hub > 0; word++) {
        for (uint64_t bits = hub_set[word]; bits;) {
            model->hub_squares[--hub] = snl_take_member(word, &bits);
            model->start_hub = model->hub_squares[hub] == board->start ? hub : model->start_hub;
        }
    }
    return model->hub_squares != NULL;
}
