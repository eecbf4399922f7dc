#include "core/search/small.h"

#include "core/base/cpu.h"
#include "core/search/set256.h"

#ifdef SNL_HAVE_AVX2
enum { MOST_VECTORS = 2 };

// One set in two views: `vectors` to work on all of it at once, and `words` to visit its members.
typedef union small_set {
    snl_set256 vectors[MOST_VECTORS];
    uint64_t words[MOST_VECTORS * SNL_SET256_WORDS];
} small_set;

// Where rolls of 1 to 6 land, as in spread.h. Rolls from a word's top six squares spill into the
// next word: from the kth of those six, they land on the next word's lowest k bits.
SNL_AVX2 SNL_SPECIALISED snl_set256 landings_from(snl_set256 set, snl_set256 below) {
    const snl_set256 by_one_or_two = set << 1 | set << 2;
    snl_set256 top_six = snl_set256_words_below(set, below) >> 58;
    top_six |= top_six >> 1;
    return by_one_or_two | by_one_or_two << 2 | by_one_or_two << 4 | top_six | top_six >> 2 |
           top_six >> 4;
}

// Follows three jumps at a time, since a loop of varying length costs more. If fewer than three are
// left, the highest is followed again, which does no harm.
SNL_AVX2 SNL_SPECIALISED void follow_jumps(const uint32_t *ends, uint64_t hits, uint32_t vectors,
                                           snl_set256 *reached) {
    const uint64_t highest = snl_bit(snl_highest_bit(hits));
    do {
        const uint64_t second = hits & (hits - 1);
        const uint64_t third = second & (second - 1);
        const uint32_t to[] = {ends[snl_lowest_bit(hits)], ends[snl_lowest_bit(second | highest)],
                               ends[snl_lowest_bit(third | highest)]};
        SNL_UNROLL(2)
        for (uint32_t i = 0; i < vectors; i++) {
            reached[i] |= snl_set256_of(256 * i, to[0]) | snl_set256_of(256 * i, to[1]) |
                          snl_set256_of(256 * i, to[2]);
        }
        hits = third & (third - 1);
    } while (hits);
}

SNL_AVX2 SNL_SPECIALISED void log_new_squares(snl_buffer *log, uint32_t moves, uint32_t vectors,
                                              const snl_set256 *reached, snl_set256 *logged) {
    small_set level;
    uint32_t used = 0;
    SNL_UNROLL(2)
    for (uint32_t i = 0; i < vectors; i++) {
        level.vectors[i] = reached[i] & ~logged[i];
        logged[i] = reached[i];
        used |= snl_set256_used_words(level.vectors[i]) << SNL_SET256_WORDS * i;
    }
    for (; used; used &= used - 1) {
        snl_log_level_part(log, moves, snl_lowest_bit(used), level.words[snl_lowest_bit(used)]);
    }
}

// The start must not be the last square. Each round rolls from every square reached so far, which
// costs no more than rolling from the newest level. This relies on snl_overshoots_are_spent: a roll
// either lands on from + roll or leaves the token where it is.
SNL_AVX2 SNL_SPECIALISED int32_t search_in_vectors(const snl_board *board, uint32_t vectors,
                                                   snl_buffer *log) {
    const uint32_t last = board->squares;
    snl_set256 reached[MOST_VECTORS];
    snl_set256 never_landed[MOST_VECTORS];
    snl_set256 jumps[MOST_VECTORS];
    snl_set256 finish[MOST_VECTORS];
    snl_set256 logged[MOST_VECTORS] = {{0}};
    SNL_UNROLL(2)
    for (uint32_t i = 0; i < vectors; i++) {
        reached[i] = snl_set256_of(256 * i, board->start);
        never_landed[i] = snl_set256_below(256 * i, last + 1);
        jumps[i] = snl_set256_load(256 * i, board->jumps, last);
        finish[i] = snl_set256_of(256 * i, last);
    }
    const uint32_t top = vectors - 1; // the vector that has the last square
    for (uint32_t moves = 0;; moves++) {
        if (log) {
            log_new_squares(log, moves, vectors, reached, logged);
        }
        small_set hits;
        uint32_t hit_words = 0;
        snl_set256 below = {0};
        snl_set256 any_landed = {0};
        SNL_UNROLL(2)
        for (uint32_t i = 0; i < vectors; i++) {
            const snl_set256 landed = landings_from(reached[i], below) & never_landed[i];
            below = reached[i];
            never_landed[i] ^= landed;
            any_landed |= landed;
            reached[i] |= landed & ~jumps[i];
            hits.vectors[i] = landed & jumps[i];
            hit_words |= snl_set256_used_words(landed & jumps[i]) << SNL_SET256_WORDS * i;
        }
        if (snl_set256_is_empty(any_landed)) {
            return SNL_UNREACHABLE;
        }
        // If a plain roll has finished, skip this level's jumps. The last level has the most.
        if (!snl_set256_is_empty(reached[top] & finish[top])) {
            return (int32_t)moves + 1;
        }
        for (; hit_words; hit_words &= hit_words - 1) {
            const uint32_t word = snl_lowest_bit(hit_words);
            follow_jumps(board->jump_end + 64 * word, hits.words[word], vectors, reached);
        }
        if (!snl_set256_is_empty(reached[top] & finish[top])) {
            return (int32_t)moves + 1;
        }
    }
}

SNL_AVX2 static int32_t search_with_avx2(const snl_board *board, snl_buffer *log) {
    if (log) {
        return board->squares < 256 ? search_in_vectors(board, 1, log)
                                    : search_in_vectors(board, 2, log);
    }
    return board->squares < 256 ? search_in_vectors(board, 1, NULL)
                                : search_in_vectors(board, 2, NULL);
}

bool snl_search_small_board(const snl_board *board, snl_buffer *log, int32_t *fewest) {
    if (board->squares >= 256 * MOST_VECTORS || !snl_cpu_has_avx2()) {
        return false;
    }
    *fewest = board->start == board->squares ? 0 : search_with_avx2(board, log);
    return true;
}
#else
bool snl_search_small_board(const snl_board *board, snl_buffer *log, int32_t *fewest) {
    (void)board, (void)log, (void)fewest;
    return false;
}
#endif
