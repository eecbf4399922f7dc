#include "chance/tokens.h"

#include "base/buffer.h"

// Loops take whole blocks of squares, so that a compiler makes vector code of them.
enum { BLOCK = 8, FLUSH_PERIOD = 8 };
static const double rarest_scaled = 1e-200, negligible = 1e-200;

typedef struct snl_transfer {
    uint32_t from, to;
    double amount; // an overshoot's chance; for a jump, the tokens on their way
} snl_transfer;

static size_t whole_blocks(const snl_board *board) {
    return ((size_t)board->squares / BLOCK + 1) * BLOCK;
}

static double chance_of_move(const snl_tokens *tokens, uint32_t from, uint32_t to, double weight) {
    const snl_chance *chance = tokens->chance;
    const double plain = weight / chance->chain.board->die->total_weight;
    if (!tokens->conditioned_rolls) {
        return plain;
    }
    return snl_can_finish(chance, from)
               ? plain * snl_wide_to_double(snl_wide_over(chance->finish[to], chance->finish[from]))
               : 0;
}

// In the order that roll_any reads them: by block, then roll, then the square landed on.
static bool condition_rolls(snl_tokens *tokens) {
    const snl_chain *chain = &tokens->chance->chain;
    const snl_die *die = chain->board->die;
    double *chances = tokens->conditioned_rolls = snl_take_zeroed(
        tokens->chance->call, whole_blocks(chain->board), die->count * sizeof *chances);
    for (uint32_t landed = 1; chances && landed <= chain->board->squares; landed++) {
        for (uint32_t i = 0; i < die->count && die->rolls[i] <= landed; i++) {
            chances[((size_t)landed / BLOCK * die->count + i) * BLOCK + landed % BLOCK] =
                chance_of_move(tokens, landed - die->rolls[i], chain->stops[landed],
                               die->weights[i]);
        }
    }
    return chances != NULL;
}

static void list_jumps(snl_tokens *tokens) {
    const snl_chain *chain = &tokens->chance->chain;
    snl_buffer list = {.call = tokens->chance->call};
    for (uint32_t from = 0; (from = snl_board_next_jump(chain->board, from));) {
        snl_buffer_add(&list, &(snl_transfer){.from = from, .to = chain->stops[from]},
                       sizeof(snl_transfer));
    }
    tokens->jumps = list.data;
    tokens->jump_count = list.size / sizeof(snl_transfer);
}

// Neighbouring rolls that end on the same square become one transfer.
static void list_overshoots(snl_tokens *tokens) {
    const snl_chain *chain = &tokens->chance->chain;
    const snl_board *board = chain->board;
    const snl_die *die = board->die;
    snl_buffer list = {.call = tokens->chance->call};
    for (uint32_t from = chain->home_stretch; from < board->squares; from++) {
        double weight = 0;
        for (uint32_t i = 0; i < die->count; i++) {
            if (!snl_overshoots(board, from, die->rolls[i])) {
                continue;
            }
            const uint32_t to = snl_chain_next(chain, from, i);
            weight += die->weights[i];
            if (i + 1 == die->count || snl_chain_next(chain, from, i + 1) != to) {
                const snl_transfer move = {
                    .from = from, .to = to, .amount = chance_of_move(tokens, from, to, weight)};
                snl_buffer_add(&list, &move, sizeof move);
                weight = 0;
            }
        }
    }
    tokens->overshoots = list.data;
    tokens->overshoot_count = list.size / sizeof(snl_transfer);
}

// With zeros before square 0 for the longest roll.
static double *take_token_array(const snl_board *board, snl_call *call) {
    const uint32_t before = board->die->largest;
    double *padded = snl_take_zeroed(call, before + whole_blocks(board), sizeof *padded);
    return padded ? padded + before : NULL;
}

bool snl_tokens_open(snl_tokens *tokens, snl_chance *chance) {
    const snl_board *board = chance->chain.board;
    *tokens = (snl_tokens){.chance = chance};
    if (!snl_solve_finish(chance)) {
        return false;
    }
    const double finish = snl_wide_to_double(snl_finish_from(chance, board->start));
    if (finish < rarest_scaled && !condition_rolls(tokens)) {
        return false;
    }
    tokens->now = take_token_array(board, chance->call);
    tokens->next = take_token_array(board, chance->call);
    list_jumps(tokens);
    list_overshoots(tokens);
    if (chance->call->halt) {
        return false;
    }
    tokens->now[board->start] = tokens->conditioned_rolls ? 1 : 1 / finish;
    return true;
}

static void roll_ordinary(size_t size, const double *restrict now, double *restrict landed) {
    const double *behind = now - SNL_ORDINARY_FACES;
    for (size_t i = 0; i < size / BLOCK * BLOCK; i++) {
        landed[i] = (behind[i] + behind[i + 1] + behind[i + 2] + behind[i + 3] + behind[i + 4] +
                     behind[i + 5]) *
                    (1.0 / SNL_ORDINARY_FACES);
    }
}

// `chances` is `conditioned_rolls`, or NULL to use the die's own.
SNL_SPECIALISED void roll_any(const snl_die *die, const double *chances, size_t size,
                              const double *restrict now, double *restrict landed) {
    const double scale = chances ? 1 : 1 / die->total_weight;
    for (size_t first = 0, used = 0; first < size; first += BLOCK) {
        double sums[BLOCK] = {0};
        for (uint32_t roll = 0; roll < die->count; roll++, used += BLOCK) {
            const double *behind = now + first - die->rolls[roll];
            SNL_UNROLL(4)
            for (size_t i = 0; i < BLOCK; i++) {
                sums[i] += (chances ? chances[used + i] : die->weights[roll]) * behind[i];
            }
        }
        for (size_t i = 0; i < BLOCK; i++) {
            landed[first + i] = sums[i] * scale;
        }
    }
}

// All jumps leave before any arrives, since one may end where another starts.
static void take_jumps(snl_transfer *jumps, size_t count, double *landed) {
    for (size_t i = 0; i < count; i++) {
        jumps[i].amount = landed[jumps[i].from];
        landed[jumps[i].from] = 0;
    }
    for (size_t i = 0; i < count; i++) {
        landed[jumps[i].to] += jumps[i].amount;
    }
}

void snl_tokens_move(snl_tokens *tokens, uint32_t move) {
    const snl_board *board = tokens->chance->chain.board;
    const size_t size = whole_blocks(board);
    double *now = tokens->now;
    double *next = tokens->next;
    if (tokens->conditioned_rolls) {
        roll_any(board->die, tokens->conditioned_rolls, size, now, next);
    } else if (snl_die_is_ordinary(board->die)) {
        roll_ordinary(size, now, next);
    } else {
        roll_any(board->die, NULL, size, now, next);
    }
    take_jumps(tokens->jumps, tokens->jump_count, next);
    for (size_t i = 0; i < tokens->overshoot_count; i++) {
        const snl_transfer overshoot = tokens->overshoots[i];
        next[overshoot.to] += now[overshoot.from] * overshoot.amount;
    }
    // Subnormal numbers are a hundred times slower on many CPUs, so amounts are cleared early.
    if (move % FLUSH_PERIOD == 0) {
        for (size_t i = 0; i < size; i++) {
            next[i] = next[i] < negligible ? 0 : next[i];
        }
    }
    tokens->now = next;
    tokens->next = now;
}

double snl_tokens_take_finished(snl_tokens *tokens) {
    double *last = &tokens->now[tokens->chance->chain.board->squares];
    const double finished = *last;
    *last = 0;
    return finished;
}

double snl_tokens_left(const snl_tokens *tokens) {
    const snl_chance *chance = tokens->chance;
    double left = 0;
    for (uint32_t square = 0; square < chance->chain.board->squares; square++) {
        const double finish =
            tokens->conditioned_rolls ? 1 : snl_wide_to_double(snl_finish_from(chance, square));
        left += tokens->now[square] * finish;
    }
    return left;
}
