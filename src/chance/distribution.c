// `tokens` is the chance of standing on each square, scaled so that the finishing games sum to 1.
// When finishing is so rare that the scale would overflow, it is instead the chance given that the
// game finishes. That is always in range, but gives each square its own die, which is slower.
#include "chance/distribution.h"

#include "base/buffer.h"

enum { MOST_MOVES = 1000000, FLUSH_PERIOD = 8, LONG_GAME = 1000, BLOCK = 8 };
static const uint64_t most_work = UINT64_C(6000000000);
static const double rarest_scaled = 1e-200, negligible = 1e-200, rounding = 1e-12;

typedef struct snl_transfer {
    uint32_t from, to;
    double amount; // an overshoot's chance; for a jump, the tokens on their way
} snl_transfer;

uint32_t snl_distribution_limit(const snl_board *board) {
    const uint64_t moves = most_work / snl_chance_work(board);
    return moves < MOST_MOVES ? (uint32_t)moves : MOST_MOVES;
}

static void list_jumps(snl_distribution *distribution) {
    const snl_chain *chain = &distribution->chance->chain;
    snl_buffer list = {.arena = distribution->chance->arena};
    for (uint32_t from = 0; (from = snl_board_next_jump(chain->board, from));) {
        snl_buffer_add(&list, &(snl_transfer){.from = from, .to = chain->stops[from]},
                       sizeof(snl_transfer));
    }
    distribution->jumps = list.data;
    distribution->jump_count = list.size / sizeof(snl_transfer);
}

// Neighbouring rolls that end on the same square become one transfer.
static void list_overshoots(snl_distribution *distribution) {
    const snl_chain *chain = &distribution->chance->chain;
    const snl_board *board = chain->board;
    const snl_die *die = board->die;
    snl_buffer list = {.arena = distribution->chance->arena};
    for (uint32_t from = chain->home_stretch; from < board->squares; from++) {
        double weight = 0;
        for (uint32_t i = 0; i < die->count; i++) {
            if (from + die->rolls[i] <= board->squares) {
                continue;
            }
            const uint32_t to = snl_chain_next(chain, from, i);
            weight += die->weights[i];
            if (i + 1 == die->count || snl_chain_next(chain, from, i + 1) != to) {
                const snl_transfer move = {
                    .from = from, .to = to, .amount = weight / die->total_weight};
                snl_buffer_add(&list, &move, sizeof move);
                weight = 0;
            }
        }
    }
    distribution->overshoots = list.data;
    distribution->overshoot_count = list.size / sizeof(snl_transfer);
}

// With zeros before square 0 for the longest roll, and room after the end for a whole block.
static double *take_token_array(const snl_board *board, snl_arena *arena) {
    const uint32_t before = board->die->largest;
    double *padded =
        snl_arena_take_zeroed(arena, before + board->squares + 1 + BLOCK, sizeof *padded);
    return padded ? padded + before : NULL;
}

static void collect_finishers(snl_distribution *distribution) {
    double *finished = &distribution->tokens[distribution->chance->chain.board->squares];
    distribution->share = *finished;
    distribution->cumulative += *finished;
    *finished = 0;
}

bool snl_distribution_open(snl_distribution *distribution, snl_chance *chance) {
    const snl_board *board = chance->chain.board;
    if (!snl_solve_finish(chance)) {
        return false;
    }
    const double finish = snl_wide_to_double(snl_finish_from(chance, board->start));
    *distribution = (snl_distribution){.chance = chance, .conditioned = finish < rarest_scaled};
    distribution->tokens = take_token_array(board, chance->arena);
    distribution->next_tokens = take_token_array(board, chance->arena);
    list_jumps(distribution);
    list_overshoots(distribution);
    if (chance->arena->exhausted) {
        return false;
    }
    distribution->tokens[board->start] = distribution->conditioned ? 1 : 1 / finish;
    collect_finishers(distribution);
    return true;
}

// The tokens that land on each square, a block at a time so that a compiler makes vector code.
static void roll_tokens(const snl_die *die, uint32_t last, const double *restrict tokens,
                        double *restrict landed) {
    const double per_weight = 1 / die->total_weight;
    const size_t size = ((size_t)last / BLOCK + 1) * BLOCK;
    if (snl_die_is_ordinary(die)) {
        const double *behind = tokens - SNL_ORDINARY_FACES;
        for (size_t i = 0; i < size; i++) {
            landed[i] = (behind[i] + behind[i + 1] + behind[i + 2] + behind[i + 3] + behind[i + 4] +
                         behind[i + 5]) *
                        per_weight;
        }
        return;
    }
    for (size_t first = 0; first < size; first += BLOCK) {
        double sums[BLOCK] = {0};
        for (uint32_t roll = 0; roll < die->count; roll++) {
            const double *behind = tokens + first - die->rolls[roll];
#pragma GCC unroll 4
            for (size_t i = 0; i < BLOCK; i++) {
                sums[i] += die->weights[roll] * behind[i];
            }
        }
        for (size_t i = 0; i < BLOCK; i++) {
            landed[first + i] = sums[i] * per_weight;
        }
    }
}

static void step_scaled(const snl_distribution *distribution, const double *tokens, double *next) {
    const snl_board *board = distribution->chance->chain.board;
    roll_tokens(board->die, board->squares, tokens, next);
    // All jumps leave before any arrives, since one may end where another starts.
    snl_transfer *jumps = distribution->jumps;
    for (size_t i = 0; i < distribution->jump_count; i++) {
        jumps[i].amount = next[jumps[i].from];
        next[jumps[i].from] = 0;
    }
    for (size_t i = 0; i < distribution->jump_count; i++) {
        next[jumps[i].to] += jumps[i].amount;
    }
    for (size_t i = 0; i < distribution->overshoot_count; i++) {
        const snl_transfer move = distribution->overshoots[i];
        next[move.to] += tokens[move.from] * move.amount;
    }
}

static void step_conditioned(const snl_chance *chance, const double *tokens, double *next) {
    const snl_board *board = chance->chain.board;
    const snl_die *die = board->die;
    memset(next, 0, (board->squares + 1) * sizeof *next);
    for (uint32_t from = 0; from < board->squares; from++) {
        if (tokens[from] < negligible) {
            continue;
        }
        const snl_wide per_weight =
            snl_wide_over(snl_wide_of(tokens[from] / die->total_weight), chance->finish[from]);
        for (uint32_t i = 0; i < die->count; i++) {
            const uint32_t to = snl_chain_next(&chance->chain, from, i);
            next[to] += die->weights[i] *
                        snl_wide_to_double(snl_wide_times(per_weight, chance->finish[to]));
        }
    }
}

void snl_distribution_step(snl_distribution *distribution) {
    double *tokens = distribution->tokens;
    double *next = distribution->next_tokens;
    if (distribution->conditioned) {
        step_conditioned(distribution->chance, tokens, next);
    } else {
        step_scaled(distribution, tokens, next);
    }
    distribution->tokens = next;
    distribution->next_tokens = tokens;
    collect_finishers(distribution);
    // Subnormal numbers are a hundred times slower on many CPUs, so they are never reached.
    if (++distribution->moves % FLUSH_PERIOD == 0) {
        const size_t size =
            ((size_t)distribution->chance->chain.board->squares / BLOCK + 1) * BLOCK;
        for (size_t i = 0; i < size; i++) {
            next[i] = next[i] < negligible ? 0 : next[i];
        }
    }
}

// 1 - cumulative has too few digits for this, so the tokens that are left are counted.
bool snl_distribution_is_spent(const snl_distribution *distribution) {
    const snl_chance *chance = distribution->chance;
    if (distribution->cumulative < 1 - 1e-8) {
        return false;
    }
    double left = 0;
    for (uint32_t square = 0; square < chance->chain.board->squares; square++) {
        const double finish =
            distribution->conditioned ? 1 : snl_wide_to_double(snl_finish_from(chance, square));
        left += distribution->tokens[square] * finish;
    }
    return left < rounding;
}

// A bound on the share that finishes within `limit` moves. The mean is at most the limit, plus the
// share still playing then times the largest mean from any square.
static bool bound_share_within(snl_chance *chance, uint32_t limit, double *share) {
    if (!snl_solve_moves(chance)) {
        return false;
    }
    const snl_board *board = chance->chain.board;
    const snl_wide mean =
        snl_wide_over(chance->moves[board->start], snl_finish_from(chance, board->start));
    double largest = 1; // as a multiple of `mean`
    for (uint32_t square = 0; square < board->squares; square++) {
        if (snl_can_finish(chance, square)) {
            const snl_wide weighted = snl_wide_times(mean, snl_finish_from(chance, square));
            largest =
                fmax(largest, snl_wide_to_double(snl_wide_over(chance->moves[square], weighted)));
        }
    }
    *share = 1 - (1 - limit / snl_wide_to_double(mean)) / largest;
    return true;
}

bool snl_percentile(snl_distribution *distribution, double share, int32_t *moves) {
    const uint32_t limit = snl_distribution_limit(distribution->chance->chain.board);
    *moves = -1;
    for (bool bounded = false; distribution->cumulative < share - rounding;) {
        double possible = 1;
        // An endless board should not cost a million steps for each NULL in a report.
        if (distribution->moves >= LONG_GAME && !bounded) {
            bounded = true;
            if (!bound_share_within(distribution->chance, limit, &possible)) {
                return false;
            }
        }
        if (distribution->moves == limit || possible < share - 1e-6) {
            return true;
        }
        snl_distribution_step(distribution);
    }
    *moves = (int32_t)distribution->moves;
    return true;
}
