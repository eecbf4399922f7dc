#include "chance/mass.h"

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

static double chance_of_move(const snl_mass *mass, uint32_t from, uint32_t to, double weight) {
    const snl_chance *chance = mass->chance;
    const double plain = weight / chance->model.board->die->total_weight;
    if (!mass->conditioned_rolls) {
        return plain;
    }
    return snl_can_finish(chance, from)
               ? plain * snl_wide_to_double(snl_wide_over(chance->finish[to], chance->finish[from]))
               : 0;
}

// In the order that roll_any reads them: by block, then roll, then the square landed on.
static bool condition_rolls(snl_mass *mass) {
    const snl_model *model = &mass->chance->model;
    const snl_die *die = model->board->die;
    double *chances = mass->conditioned_rolls = snl_take_zeroed(
        mass->chance->call, whole_blocks(model->board), die->count * sizeof *chances);
    for (uint32_t landed = 1; chances && landed <= model->board->squares; landed++) {
        for (uint32_t i = 0; i < die->count && die->rolls[i] <= landed; i++) {
            chances[((size_t)landed / BLOCK * die->count + i) * BLOCK + landed % BLOCK] =
                chance_of_move(mass, landed - die->rolls[i], model->stops[landed], die->weights[i]);
        }
    }
    return chances != NULL;
}

static void list_jumps(snl_mass *mass) {
    const snl_model *model = &mass->chance->model;
    snl_buffer list = {.call = mass->chance->call};
    for (uint32_t from = 0; (from = snl_board_next_jump(model->board, from));) {
        snl_buffer_add(&list, &(snl_transfer){.from = from, .to = model->stops[from]},
                       sizeof(snl_transfer));
    }
    mass->jumps = list.data;
    mass->jump_count = list.size / sizeof(snl_transfer);
}

// Neighbouring rolls that end on the same square become one transfer.
static void list_overshoots(snl_mass *mass) {
    const snl_model *model = &mass->chance->model;
    const snl_board *board = model->board;
    const snl_die *die = board->die;
    snl_buffer list = {.call = mass->chance->call};
    for (uint32_t from = model->home_stretch; from < board->squares; from++) {
        double weight = 0;
        for (uint32_t i = 0; i < die->count; i++) {
            if (!snl_overshoots(board, from, die->rolls[i])) {
                continue;
            }
            const uint32_t to = snl_model_next(model, from, i);
            weight += die->weights[i];
            if (i + 1 == die->count || snl_model_next(model, from, i + 1) != to) {
                const snl_transfer move = {
                    .from = from, .to = to, .amount = chance_of_move(mass, from, to, weight)};
                snl_buffer_add(&list, &move, sizeof move);
                weight = 0;
            }
        }
    }
    mass->overshoots = list.data;
    mass->overshoot_count = list.size / sizeof(snl_transfer);
}

// With zeros before square 0 for the longest roll.
static double *take_token_array(const snl_board *board, snl_call *call) {
    const uint32_t before = board->die->largest;
    double *padded = snl_take_zeroed(call, before + whole_blocks(board), sizeof *padded);
    return padded ? padded + before : NULL;
}

bool snl_mass_open(snl_mass *mass, snl_chance *chance) {
    const snl_board *board = chance->model.board;
    *mass = (snl_mass){.chance = chance};
    if (!snl_solve_finish(chance)) {
        return false;
    }
    const double finish = snl_wide_to_double(snl_finish_from(chance, board->start));
    if (finish < rarest_scaled && !condition_rolls(mass)) {
        return false;
    }
    mass->now = take_token_array(board, chance->call);
    mass->next = take_token_array(board, chance->call);
    list_jumps(mass);
    list_overshoots(mass);
    if (chance->call->halt) {
        return false;
    }
    mass->now[board->start] = mass->conditioned_rolls ? 1 : 1 / finish;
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

void snl_mass_move(snl_mass *mass, uint32_t move) {
    const snl_board *board = mass->chance->model.board;
    const size_t size = whole_blocks(board);
    double *now = mass->now;
    double *next = mass->next;
    if (mass->conditioned_rolls) {
        roll_any(board->die, mass->conditioned_rolls, size, now, next);
    } else if (snl_die_is_ordinary(board->die)) {
        roll_ordinary(size, now, next);
    } else {
        roll_any(board->die, NULL, size, now, next);
    }
    take_jumps(mass->jumps, mass->jump_count, next);
    for (size_t i = 0; i < mass->overshoot_count; i++) {
        const snl_transfer overshoot = mass->overshoots[i];
        next[overshoot.to] += now[overshoot.from] * overshoot.amount;
    }
    // Subnormal numbers are a hundred times slower on many CPUs, so amounts are cleared early.
    if (move % FLUSH_PERIOD == 0) {
        for (size_t i = 0; i < size; i++) {
            next[i] = next[i] < negligible ? 0 : next[i];
        }
    }
    mass->now = next;
    mass->next = now;
}

double snl_mass_take_finished(snl_mass *mass) {
    double *last = &mass->now[mass->chance->model.board->squares];
    const double finished = *last;
    *last = 0;
    return finished;
}

double snl_mass_left(const snl_mass *mass) {
    const snl_chance *chance = mass->chance;
    double left = 0;
    for (uint32_t square = 0; square < chance->model.board->squares; square++) {
        const double finish =
            mass->conditioned_rolls ? 1 : snl_wide_to_double(snl_finish_from(chance, square));
        left += mass->now[square] * finish;
    }
    return left;
}
