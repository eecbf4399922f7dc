// One level of a breadth-first search: a set of squares with a list of its non-empty words. The
// list is what keeps a level's cost independent of the board's size.
#ifndef SNL_CORE_SEARCH_FRONTIER_H
#define SNL_CORE_SEARCH_FRONTIER_H

#include "core/game/board.h"

// The steps to report to snl_spend for following one jump, and for all the moves from one word.
enum { SNL_STEPS_PER_JUMP = 8 };

static inline uint64_t snl_steps_per_word(const snl_board *board) {
    return 4 * SNL_STEPS_PER_JUMP + board->die->count;
}

typedef struct snl_frontier {
    uint64_t *set;
    uint32_t *words;
    uint32_t count; // how many entries `words` has
} snl_frontier;

static inline bool snl_frontier_create(snl_frontier *frontier, const snl_board *board,
                                       snl_call *call) {
    frontier->set = snl_board_empty_set(board, call);
    frontier->words = snl_take(call, snl_board_words(board), sizeof *frontier->words);
    frontier->count = 0;
    return frontier->set && frontier->words;
}

// These two functions take no branch. They always write the word's number after the list's end, and
// count it only if the word was empty. The list has room, since a set's last words stay empty.
static inline void snl_frontier_add_word(snl_frontier *frontier, uint32_t word, uint64_t bits) {
    const uint64_t before = frontier->set[word];
    frontier->words[frontier->count] = word;
    frontier->count += (uint32_t)((before == 0) & (bits != 0));
    frontier->set[word] = before | bits;
}

static inline void snl_frontier_add(snl_frontier *frontier, uint32_t square) {
    const uint64_t before = frontier->set[square / 64];
    frontier->words[frontier->count] = square / 64;
    frontier->count += before == 0;
    frontier->set[square / 64] = before | snl_bit(square);
}

// Empties one word and returns its bits. When all are taken, call snl_frontier_advance.
static inline uint64_t snl_frontier_take(snl_frontier *frontier, uint32_t word) {
    const uint64_t bits = frontier->set[word];
    frontier->set[word] = 0;
    return bits;
}

static inline void snl_frontier_advance(snl_frontier *current, snl_frontier *next) {
    const snl_frontier emptied = {.set = current->set, .words = current->words};
    *current = *next;
    *next = emptied;
}

#endif
