// A board with its rules: everything that decides a game.
#ifndef SNL_CORE_GAME_BOARD_H
#define SNL_CORE_GAME_BOARD_H

#include "core/base/bits.h"
#include "core/base/call.h"
#include "core/game/die.h"

enum { SNL_MAX_SIDE = 4096, SNL_MAX_SQUARES = SNL_MAX_SIDE * SNL_MAX_SIDE };

typedef enum snl_overshoot { SNL_STAY, SNL_BOUNCE, SNL_WIN } snl_overshoot;

// The squares are 1 to `squares`; 0 is off the board, where a token may start.
typedef struct snl_board {
    uint32_t squares, columns;
    uint32_t start;
    const snl_die *die;
    snl_overshoot overshoot;
    bool chain;      // a house rule: a token that a jump puts on another jump takes that one too
    uint64_t *jumps; // the set of squares where a snake or ladder starts
    // Indexed by square, and defined only for the members of `jumps`, so that reading a board
    // costs nothing for its plain squares.
    uint32_t *jump_to;  // the jump's other end
    uint32_t *jump_end; // where the token stops: the same array, unless jumps chain
} snl_board;

// A roll is shorter than two words, so from any square it lands in the same word or the next two.
enum { SNL_ROLL_WORDS = 3 };
_Static_assert(SNL_MAX_ROLL < 64 * (SNL_ROLL_WORDS - 1), "a roll would reach a fourth word");

// The number of words in a set of this board's squares, with room for any roll from the last one.
static inline uint32_t snl_board_words(const snl_board *board) {
    return board->squares / 64 + SNL_ROLL_WORDS;
}

static inline uint64_t *snl_board_empty_set(const snl_board *board, snl_call *call) {
    return snl_take_zeroed(call, snl_board_words(board), sizeof(uint64_t));
}

// A board with no jumps and a grid's default rules.
bool snl_board_create(snl_board *board, uint32_t squares, uint32_t columns, snl_call *call);

// A jump to its own square leaves the square plain.
static inline void snl_board_add_jump(snl_board *board, uint32_t from, uint32_t to) {
    board->jump_to[from] = to;
    board->jumps[from / 64] |= (uint64_t)(from != to) << (from % 64);
}

// Where the square's own jump leads, whether or not jumps chain; the square itself if it has none.
static inline uint32_t snl_board_jump_from(const snl_board *board, uint32_t square) {
    return snl_set_has(board->jumps, square) ? board->jump_to[square] : square;
}

// Makes jumps chain, in linear time. Call it after the last jump is added. Refuses a cycle.
bool snl_board_chain_jumps(snl_board *board, snl_call *call);

// Makes `copy` the same game but without the jump at `square`. `copy` shares memory with `board`.
bool snl_board_without_jump(snl_board *copy, const snl_board *board, uint32_t square,
                            snl_call *call);

// The first square above `square` where a jump starts, or 0. From 0 it visits every jump.
static inline uint32_t snl_board_next_jump(const snl_board *board, uint32_t square) {
    uint32_t word = square / 64;
    uint64_t bits = board->jumps[word] & snl_bits_above(square);
    while (!bits) {
        if (++word > board->squares / 64) {
            return 0;
        }
        bits = board->jumps[word];
    }
    return snl_take_member(word, &bits);
}

typedef struct snl_jump_counts {
    uint32_t snakes, ladders;
    uint32_t first_to_zero; // the lowest square whose jump leads off the board, or 0
} snl_jump_counts;

snl_jump_counts snl_board_count_jumps(const snl_board *board);

// 0 if a token can ever stand off the board, else 1.
static inline uint32_t snl_board_first_square(const snl_board *board) {
    return board->start == 0 || snl_board_count_jumps(board).first_to_zero ? 0 : 1;
}

static inline uint32_t snl_board_rows(const snl_board *board) {
    return (board->squares + board->columns - 1) / board->columns;
}

// A square's cell as a grid is written: from 0, top row first.
typedef struct snl_cell {
    uint32_t row, column;
} snl_cell;

static inline snl_cell snl_cell_of(const snl_board *board, uint32_t square) {
    const uint32_t rows_below = (square - 1) / board->columns;
    const uint32_t along = (square - 1) % board->columns;
    return (snl_cell){.row = snl_board_rows(board) - 1 - rows_below,
                      .column = rows_below % 2 ? board->columns - 1 - along : along};
}

// The square in `column` of the row that has `rows_below` rows under it. If the top row is short,
// its empty cells give numbers past the last square.
static inline uint32_t snl_square_at(const snl_board *board, uint32_t rows_below, uint32_t column) {
    return rows_below * board->columns + (rows_below % 2 ? board->columns - column : column + 1);
}

#endif
