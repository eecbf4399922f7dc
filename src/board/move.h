// What one roll does. The search, the replay and the chance figures all rest on this definition.
#ifndef SNL_BOARD_MOVE_H
#define SNL_BOARD_MOVE_H

#include "board/board.h"

typedef struct snl_move {
    uint32_t from, roll, landed, to;
    bool spent; // an overshoot under "stay": the token did not land, so it took no jump
} snl_move;

// Where a token that lands on `square` stops.
static inline uint32_t snl_after_jumps(const snl_board *board, uint32_t square) {
    return snl_set_has(board->jumps, square) ? board->jump_end[square] : square;
}

static inline snl_move snl_make_move(const snl_board *board, uint32_t from, uint32_t roll) {
    const uint32_t last = board->squares;
    uint32_t landed = from + roll;
    if (landed > last) {
        if (board->overshoot == SNL_STAY) {
            return (snl_move){
                .from = from, .roll = roll, .landed = from, .to = from, .spent = true};
        }
        const uint32_t back = board->overshoot == SNL_BOUNCE ? landed - last : 0;
        landed = back < last ? last - back : 1;
    }
    return (snl_move){
        .from = from, .roll = roll, .landed = landed, .to = snl_after_jumps(board, landed)};
}

// The lowest square from which a roll can overshoot. Below it, a roll lands on from + roll, which
// is what lets the fast loops treat many squares at once.
static inline uint32_t snl_home_stretch(const snl_board *board) {
    return board->die->largest > board->squares ? 0 : board->squares - board->die->largest + 1;
}

// A game, or the beginning of one, from the board's start.
typedef struct snl_rolls {
    const uint8_t *values;
    uint32_t count;
} snl_rolls;

#endif
