#include "game/random.h"

enum { STEPS_PER_DRAW = 16 };

// SplitMix64 (Steele, Lea and Flood), reduced to the range from `lowest` to `highest`.
static uint32_t draw_square(uint64_t *state, uint32_t lowest, uint32_t highest) {
    uint64_t mixed = *state += UINT64_C(0x9E3779B97F4A7C15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    return lowest + (uint32_t)((mixed ^ mixed >> 31) % (highest - lowest + 1));
}

// Without six snakes in a row, some roll always goes forward, so every square can finish.
static bool would_wall_off(const uint64_t *snakes, uint32_t square) {
    uint32_t below = square;
    uint32_t above = square;
    while (snl_set_has(snakes, below - 1)) {
        below--;
    }
    while (snl_set_has(snakes, above + 1)) {
        above++;
    }
    return above - below + 1 >= SNL_ORDINARY_FACES;
}

static bool check_recipe(snl_recipe recipe, snl_call *call) {
    if (recipe.side < 1 || recipe.side > SNL_MAX_SIDE) {
        return snl_fail(call, "side: %lld is out of range; use 1 to %d", (long long)recipe.side,
                        SNL_MAX_SIDE);
    }
    const int64_t most = recipe.side * recipe.side / 3;
    if (recipe.snakes < 0 || recipe.ladders < 0 || recipe.snakes > most - recipe.ladders) {
        return snl_fail(call,
                        "%lld snakes and %lld ladders do not fit; use 0 or more of each, and "
                        "together at most %lld, a third of the squares",
                        (long long)recipe.snakes, (long long)recipe.ladders, (long long)most);
    }
    return true;
}

// Jumps take at most a third of the squares, so each redraw below soon finds a free one.
bool snl_random_board(snl_recipe recipe, snl_board *board, snl_call *call) {
    if (!check_recipe(recipe, call)) {
        return false;
    }
    const uint32_t side = (uint32_t)recipe.side;
    const uint32_t last = side * side;
    uint64_t *snakes =
        snl_board_create(board, last, side, call) ? snl_board_empty_set(board, call) : NULL;
    if (!snakes) {
        return false;
    }
    uint64_t state = (uint64_t)recipe.seed;
    for (int64_t placed = 0; placed < recipe.snakes + recipe.ladders;) {
        if (!snl_spend(call, STEPS_PER_DRAW)) {
            return false;
        }
        const uint32_t from = draw_square(&state, 2, last - 1);
        const bool is_snake = placed < recipe.snakes;
        if (snl_set_has(board->jumps, from) || (is_snake && would_wall_off(snakes, from))) {
            continue;
        }
        snl_set_add(board->jumps, from);
        if (is_snake) {
            snl_set_add(snakes, from);
        }
        placed++;
    }
    for (uint32_t from = 0;
         (from = snl_board_next_jump(board, from)) && snl_spend(call, STEPS_PER_DRAW);) {
        do {
            board->jump_to[from] = snl_set_has(snakes, from) ? draw_square(&state, 1, from - 1)
                                                             : draw_square(&state, from + 1, last);
        } while (snl_set_has(board->jumps, board->jump_to[from]));
    }
    return !call->halt;
}
