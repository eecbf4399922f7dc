#include "chance/model.h"

#include "chance/excursions.h"
#include "search/backward.h"
#include "search/spread.h"

// The squares of word number `word` that are before the last square.
static uint64_t before_last(const snl_board *board, uint32_t word) {
    return word < board->squares / 64 ? UINT64_MAX : snl_bit(board->squares) - 1;
}

// Most boards pass this test, which proves that they have no trap at a fraction of a search's cost:
// every square has a roll that gains ground. `landings` is an empty set to work in.
static bool can_always_advance(const snl_model *model, uint64_t *landings) {
    const snl_board *board = model->board;
    const uint32_t last_word = board->squares / 64;
    for (uint32_t word = 0; word <= last_word; word++) {
        landings[word] = before_last(board, word) << 1 | 1;
        for (uint64_t jumps = board->jumps[word]; jumps;) {
            const uint32_t from = snl_take_member(word, &jumps);
            landings[word] ^= (uint64_t)(model->stops[from] < from) << (from % 64);
        }
    }
    uint64_t stuck = 0;
    for (uint32_t word = 0; word <= last_word; word++) {
        const snl_span span = {.words = {landings[word], landings[word + 1], landings[word + 2]}};
        stuck |= before_last(board, word) &
                 ~snl_gather(board->die, snl_die_is_ordinary(board->die), span);
    }
    return !stuck;
}

static bool find_traps(snl_model *model, snl_call *call) {
    const snl_board *board = model->board;
    uint64_t *traps = snl_board_empty_set(board, call);
    uint64_t *can_finish = model->can_finish = snl_board_empty_set(board, call);
    if (!traps || !can_finish) {
        return false;
    }
    if (can_always_advance(model, traps)) {
        memset(can_finish, UINT8_MAX, snl_board_words(board) * sizeof *can_finish);
        return true;
    }
    snl_set_add(can_finish, board->squares);
    if (!snl_add_squares_leading_to(board, can_finish, call)) {
        return false;
    }
    for (uint32_t word = 0; word <= board->squares / 64; word++) {
        traps[word] = ~can_finish[word] & before_last(board, word);
        model->at_risk = traps[word] ? traps : model->at_risk;
    }
    return !model->at_risk || snl_add_squares_leading_to(board, model->at_risk, call);
}

bool snl_model_create(snl_model *model, const snl_board *board, snl_call *call) {
    uint32_t *stops = snl_take(call, board->squares + 1, sizeof *stops);
    if (!stops) {
        return false;
    }
    for (uint32_t square = 0, last = board->squares; square <= last; square++) {
        stops[square] = square;
    }
    for (uint32_t from = 0; (from = snl_board_next_jump(board, from));) {
        stops[from] = snl_after_jumps(board, from);
    }
    *model = (snl_model){.board = board, .home_stretch = snl_home_stretch(board), .stops = stops};
    return find_traps(model, call);
}

static void mark_hubs(const snl_model *model, uint64_t *hub_set) {
    const snl_board *board = model->board;
    snl_set_add(hub_set, board->start);
    for (uint32_t from = 0; (from = snl_board_next_jump(board, from));) {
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
}

static bool list_hubs(snl_model *model, snl_call *call) {
    const snl_board *board = model->board;
    uint64_t *hub_set = snl_board_empty_set(board, call);
    if (!hub_set) {
        return false;
    }
    mark_hubs(model, hub_set);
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

bool snl_model_factor(snl_model *model, snl_call *call) {
    snl_hubs *hubs = &model->hubs;
    if (hubs->matrix) {
        return true;
    }
    if (!list_hubs(model, call)) {
        return false;
    }
    hubs->matrix = snl_take(call, hubs->count * snl_hub_row_size(hubs), sizeof(snl_wide));
    if (!hubs->matrix || !snl_fill_hub_rows(model, call)) {
        return false;
    }
    snl_hubs_factor(hubs);
    return true;
}
