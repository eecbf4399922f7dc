// What one roll does. Everything that plays the game rests on this definition, and no other file
// knows what the overshoot rules mean.
#ifndef SNL_CORE_GAME_MOVE_H
#define SNL_CORE_GAME_MOVE_H

#include "core/game/board.h"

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

// --- Properties that follow from snl_make_move. A fast loop that does not call snl_make_move says
// which of these it relies on, and the tests check each against snl_make_move. ---

// Whether the roll would go past the last square. Any other roll lands on from + roll.
static inline bool snl_overshoots(const snl_board *board, uint32_t from, uint32_t roll) {
    return from + roll > board->squares;
}

// The lowest square from which a roll can overshoot. Below it, every roll lands on from + roll,
// which is what lets a loop treat many squares at once.
static inline uint32_t snl_home_stretch(const snl_board *board) {
    return board->die->largest > board->squares ? 0 : board->squares - board->die->largest + 1;
}

// Whether an overshoot leaves the token where it is, so that a search can ignore overshoots.
static inline bool snl_overshoots_are_spent(const snl_board *board) {
    return board->overshoot == SNL_STAY;
}

// Whether an overshoot can move the token back. If it cannot, only a snake loses ground.
static inline bool snl_overshoots_can_land_behind(const snl_board *board) {
    return board->overshoot == SNL_BOUNCE;
}

#endif
