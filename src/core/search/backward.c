#include "core/search/backward.h"

#include "core/search/forward.h"
#include "core/search/frontier.h"
#include "core/search/spread.h"

typedef struct backward_search {
    const snl_board *board;
    snl_call *call;
    // For each square in `jump_ends`, a linked list of the squares whose jumps end there. The list
    // starts at first_source[square], goes on through `next_source`, and ends with 0.
    uint64_t *jump_ends;
    uint32_t *first_source, *next_source;
    uint64_t *reached;
    snl_frontier squares, landings;
} backward_search;

static bool index_jumps_by_end(backward_search *search) {
    const snl_board *board = search->board;
    snl_call *call = search->call;
    search->jump_ends = snl_board_empty_set(board, call);
    search->first_source = snl_take(call, board->squares + 1, sizeof(uint32_t));
    search->next_source = snl_take(call, board->squares + 1, sizeof(uint32_t));
    if (!search->jump_ends || !search->first_source || !search->next_source) {
        return false;
    }
    for (uint32_t from = 0;
         (from = snl_board_next_jump(board, from)) && snl_spend(call, SNL_STEPS_PER_JUMP);) {
        const uint32_t end = board->jump_end[from];
        search->next_source[from] =
            snl_set_has(search->jump_ends, end) ? search->first_source[end] : 0;
        search->first_source[end] = from;
        snl_set_add(search->jump_ends, end);
    }
    return !call->halt;
}

// Takes squares where moves end, and adds to `landings` the squares that those moves can land on.
static void undo_jumps(backward_search *search, uint32_t word, uint64_t bits) {
    snl_frontier_add_word(&search->landings, word, bits & ~search->board->jumps[word]);
    for (uint64_t ends = bits & search->jump_ends[word]; ends;) {
        uint32_t from = search->first_source[snl_take_member(word, &ends)];
        for (; from && snl_spend(search->call, SNL_STEPS_PER_JUMP);
             from = search->next_source[from]) {
            snl_frontier_add(&search->landings, from);
        }
    }
}

static void reach_squares(backward_search *search, uint32_t word, uint64_t bits) {
    const uint32_t last = search->board->squares;
    bits &= ~search->reached[word] & (word == last / 64 ? ~snl_bit(last) : UINT64_MAX);
    search->reached[word] |= bits;
    snl_frontier_add_word(&search->squares, word, bits);
}

static void undo_overshoots(backward_search *search) {
    const snl_board *board = search->board;
    for (uint32_t from = snl_home_stretch(board); from < board->squares; from++) {
        for (uint32_t i = 0; i < board->die->count && !snl_set_has(search->reached, from); i++) {
            const uint32_t landed = snl_make_move(board, from, board->die->rolls[i]).landed;
            if (snl_set_has(search->landings.set, landed)) {
                reach_squares(search, from / 64, snl_bit(from));
            }
        }
    }
}

// Empties `landings`, and reaches every new square from which a roll lands on one of them.
static void undo_rolls(backward_search *search) {
    const snl_board *board = search->board;
    const bool ordinary = snl_die_is_ordinary(board->die);
    snl_frontier *landings = &search->landings;
    const uint32_t stretch = snl_home_stretch(board) / 64;
    const uint64_t *near_end = landings->set + stretch;
    if (!snl_overshoots_are_spent(board) && (near_end[0] | near_end[1] | near_end[2])) {
        undo_overshoots(search);
    }
    for (; landings->count && snl_spend(search->call, snl_steps_per_word(board));
         landings->count--) {
        const uint32_t word = landings->words[landings->count - 1];
        const uint64_t bits = snl_frontier_take(landings, word);
        const uint32_t words_back = (board->die->largest + 63) / 64;
        for (uint32_t back = 0; back <= words_back && back <= word; back++) {
            snl_span span = {.words = {0}};
            span.words[back] = bits;
            reach_squares(search, word - back, snl_gather(board->die, ordinary, span));
        }
    }
}

// Records each square's distance from the goals in `moves`, unless that is NULL.
static bool search_backward(const snl_board *board, uint64_t *goals, int32_t *moves,
                            snl_call *call) {
    const snl_mark before = snl_mark_now(call);
    backward_search search = {.board = board, .call = call, .reached = goals};
    if (!index_jumps_by_end(&search) || !snl_frontier_create(&search.squares, board, call) ||
        !snl_frontier_create(&search.landings, board, call)) {
        return false;
    }
    for (uint32_t word = 0; word <= board->squares / 64; word++) {
        snl_frontier_add_word(&search.squares, word, goals[word]);
    }
    for (int32_t level = 0; search.squares.count; level++) {
        for (; search.squares.count; search.squares.count--) {
            const uint32_t word = search.squares.words[search.squares.count - 1];
            uint64_t bits = snl_frontier_take(&search.squares, word);
            if (!snl_spend(call, snl_steps_per_word(board))) {
                return false;
            }
            undo_jumps(&search, word, bits);
            while (moves && bits) {
                moves[snl_take_member(word, &bits)] = level;
            }
        }
        undo_rolls(&search);
    }
    snl_rewind(call, before);
    return !call->halt;
}

int32_t *snl_moves_to_finish(const snl_board *board, snl_call *call) {
    int32_t *moves = snl_all_unreachable(board, call);
    uint64_t *finish = snl_board_empty_set(board, call);
    if (!moves || !finish) {
        return NULL;
    }
    snl_set_add(finish, board->squares);
    return search_backward(board, finish, moves, call) ? moves : NULL;
}

bool snl_add_squares_leading_to(const snl_board *board, uint64_t *goals, snl_call *call) {
    return search_backward(board, goals, NULL, call);
}
