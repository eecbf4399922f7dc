// The snakes and ladders of a jump list. They are collected first and placed later, because the
// size and the rules may come after them in the text.
#ifndef SNL_FORMAT_JUMP_LIST_H
#define SNL_FORMAT_JUMP_LIST_H

#include "base/buffer.h"
#include "format/keys.h"
#include "game/board.h"

typedef struct snl_jump_list {
    snl_buffer entries; // snl_pairs, each of where a jump starts and then where it ends
    uint32_t highest_square;
    bool has_jump_to_itself;
} snl_jump_list;

// Adds the map or list at the cursor. `kind` is SNL_KEY_SNAKES, SNL_KEY_LADDERS or SNL_KEY_JUMPS.
bool snl_read_jumps(snl_cursor *json, snl_meaning kind, snl_jump_list *list);

// Puts the jumps on a board that has none.
bool snl_place_jumps(snl_cursor *json, const snl_jump_list *list, bool start_is_given,
                     snl_board *board);

#endif
