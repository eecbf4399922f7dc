#include "core/search/forward.h"

#include "core/search/frontier.h"
#include "core/search/small.h"
#include "core/search/spread.h"

// A *hit* is a square with a jump that a roll has landed on. Hits wait in a list and are followed
// together, so that the CPU can overlap their look-ups. That makes snl_min_moves a fifth faster on
// large boards with 10% jumps.
//
// The list is emptied only between words, so it needs room beyond HITS_TO_FOLLOW. The rolls from
// one word can hit every square of SNL_ROLL_WORDS words, and list_hit writes one place further.
enum { HITS_TO_FOLLOW = 256, HITS_ROOM = HITS_TO_FOLLOW + 64 * SNL_ROLL_WORDS + 1 };

// Because of jumps, a token can land on a square without standing there, and stand on one without
// landing there. So `landed` only stops a second landing, and `stood` only a second roll.
typedef struct search_state {
    const uint64_t *jumps;
    const uint32_t *jump_end;
    uint64_t *landed, *stood;
    snl_frontier current, next;
    uint32_t *hits;
    uint32_t hit_count;
    bool expects_hits; // the previous level had several hits
} search_state;

// Moves the lowest member of `*hits`, if there is one, to the list. It takes no branch.
SNL_SPECIALISED void list_hit(search_state *search, uint32_t word, uint64_t *hits) {
    search->hits[search->hit_count] = word * 64 + snl_lowest_bit(*hits | snl_bit(63));
    search->hit_count += *hits != 0;
    *hits &= *hits - 1;
}

SNL_SPECIALISED void follow_hits(search_state *search) {
    for (uint32_t i = 0; i < search->hit_count; i++) {
        snl_frontier_add(&search->next, search->jump_end[search->hits[i]]);
    }
    search->hit_count = 0;
}

SNL_SPECIALISED void land_on(search_state *search, uint32_t word, uint64_t bits) {
    bits &= ~search->landed[word];
    search->landed[word] |= bits;
    uint64_t hits = bits & search->jumps[word];
    snl_frontier_add_word(&search->next, word, bits ^ hits);
    // When hits are common, running the loop on no hits is cheaper than a mispredicted branch.
    if (hits | search->expects_hits) {
        do {
            list_hit(search, word, &hits);
            list_hit(search, word, &hits);
        } while (hits);
    }
}

SNL_SPECIALISED void roll_from(search_state *search, const snl_board *board, bool usual,
                               uint32_t word, uint64_t bits) {
    const snl_die *die = board->die;
    const snl_span span = snl_spread(die, usual, bits);
    land_on(search, word, span.words[0]);
    if (span.words[1]) {
        land_on(search, word + 1, span.words[1]);
    }
    if (span.words[2]) {
        land_on(search, word + 2, span.words[2]);
    }
    for (uint64_t rest = usual ? 0 : snl_overshooters(board, word, bits); rest;) {
        const uint32_t from = snl_take_member(word, &rest);
        for (uint32_t i = 0; i < die->count; i++) {
            snl_frontier_add(&search->next, snl_make_move(board, from, die->rolls[i]).to);
        }
    }
}

SNL_SPECIALISED bool begin_search(search_state *search, const snl_board *board, snl_call *call) {
    const size_t words = snl_board_words(board);
    // The four sets and two lists share one allocation, since on a small board the cost of each
    // allocation shows. The two lists together are as large as a fifth set.
    uint64_t *sets = snl_take_zeroed(call, 5 * words, sizeof *sets);
    if (!sets) {
        return false;
    }
    uint32_t *lists = (void *)(sets + 4 * words);
    *search = (search_state){.jumps = board->jumps,
                             .jump_end = board->jump_end,
                             .landed = sets,
                             .stood = sets + words,
                             .current = {.set = sets + 2 * words, .words = lists},
                             .next = {.set = sets + 3 * words, .words = lists + words}};
    // No roll lands past the last square, and none is made from it.
    const uint32_t last = board->squares;
    search->landed[last / 64] = snl_bits_above(last);
    search->landed[last / 64 + 1] = UINT64_MAX;
    search->landed[last / 64 + 2] = UINT64_MAX;
    snl_set_add(search->stood, last);
    snl_frontier_add(&search->current, board->start);
    return true;
}

// Makes every move from the current level, which is `moves` moves from the start, and advances to
// the next level. One level may span the board, so it also calls snl_spend within the level.
SNL_SPECIALISED bool roll_from_level(search_state *search, const snl_board *board, bool usual,
                                     uint32_t moves, snl_buffer *log, snl_call *call) {
    for (uint32_t i = 0; i < search->current.count; i++) {
        const uint32_t word = search->current.words[i];
        uint64_t bits = snl_frontier_take(&search->current, word);
        // Rolling from a square again finds nothing new, unless by overshooting.
        if (log || !usual) {
            bits &= ~search->stood[word];
            search->stood[word] |= bits;
        }
        if (log) {
            snl_log_level_part(log, moves, word, bits);
        }
        roll_from(search, board, usual, word, bits);
        if (!usual && !snl_spend(call, board->die->count)) {
            return false;
        }
        if (SNL_UNLIKELY(search->hit_count >= HITS_TO_FOLLOW)) {
            if (!snl_spend(call, HITS_TO_FOLLOW * SNL_STEPS_PER_JUMP)) {
                return false;
            }
            follow_hits(search);
        }
    }
    search->expects_hits = search->hit_count > 2;
    follow_hits(search);
    snl_frontier_advance(&search->current, &search->next);
    return true;
}

// `usual` means an ordinary die, and overshoots that leave the token in place. `log` may be NULL.
SNL_SPECIALISED int32_t run_search(const snl_board *board, bool usual, snl_extent extent,
                                   snl_buffer *log, snl_call *call) {
    search_state search;
    int32_t fewest = SNL_UNREACHABLE;
    if (!begin_search(&search, board, call)) {
        return fewest;
    }
    const uint32_t last = board->squares;
    uint32_t hits[HITS_ROOM];
    search.hits = hits;
    enum { WORDS_PER_REPORT = 256 };
    for (uint32_t moves = 0, words = 0; search.current.count; moves++) {
        if (snl_set_has(search.current.set, last) && fewest == SNL_UNREACHABLE) {
            fewest = (int32_t)moves;
            if (extent == SNL_BEFORE_FINISH) {
                break;
            }
        }
        if (SNL_UNLIKELY((words += search.current.count) >= WORDS_PER_REPORT)) {
            if (!snl_spend(call, words * snl_steps_per_word(board))) {
                break;
            }
            words = 0;
        }
        if (!roll_from_level(&search, board, usual, moves, log, call)) {
            break;
        }
    }
    return fewest;
}

SNL_SPECIALISED int32_t search_board(const snl_board *board, snl_extent extent, snl_buffer *log,
                                     snl_call *call) {
    if (!snl_die_is_ordinary(board->die) || !snl_overshoots_are_spent(board)) {
        return run_search(board, false, extent, log, call);
    }
    int32_t fewest = 0;
    if (extent == SNL_BEFORE_FINISH && snl_allows(call, SNL_FAST_SMALL_SEARCH) &&
        snl_search_small_board(board, log, &fewest)) {
        snl_accelerate(call, SNL_FAST_SMALL_SEARCH);
        return fewest;
    }
    return run_search(board, true, extent, log, call);
}

bool snl_fewest_moves(const snl_board *board, snl_call *call, int32_t *moves) {
    const snl_mark before = snl_mark_now(call);
    *moves = search_board(board, SNL_BEFORE_FINISH, NULL, call);
    snl_rewind(call, before);
    return !call->halt;
}

bool snl_record_levels(const snl_board *board, snl_extent extent, snl_call *call,
                       snl_levels *levels) {
    snl_buffer log = {.call = call};
    levels->min_moves = search_board(board, extent, &log, call);
    levels->parts = log.data;
    levels->count = log.size / sizeof *levels->parts;
    return !call->halt;
}

int32_t *snl_moves_from_start(const snl_board *board, snl_call *call) {
    int32_t *moves = snl_all_unreachable(board, call);
    const snl_mark before = snl_mark_now(call);
    snl_levels levels;
    if (!moves || !snl_record_levels(board, SNL_WHOLE_BOARD, call, &levels)) {
        return NULL;
    }
    moves[board->squares] = levels.min_moves;
    for (size_t i = 0; i < levels.count && snl_spend(call, snl_steps_per_word(board)); i++) {
        for (snl_level_part part = levels.parts[i]; part.bits;) {
            moves[snl_take_member(part.word, &part.bits)] = (int32_t)part.moves;
        }
    }
    snl_rewind(call, before);
    return call->halt ? NULL : moves;
}
