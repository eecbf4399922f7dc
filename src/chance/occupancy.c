#include "chance/occupancy.h"

#include "core/base/buffer.h"
#include "core/base/cpu.h"

// Below this chance of finishing, the occupancy is conditioned. A scaled one starts at
// 1 / f(start), and the part in traps stays that large. A weighted sum is up to
// SNL_MOST_TOTAL_WEIGHT times more, which from 1e200 is still far from overflow.
static const double rarest_scaled = 1e-200;

// For snl_spend: the work of listing one move or jump.
enum { STEPS_PER_LISTING = 8 };

// Conditioned on finishing, a move from s to t is f(t) / f(s) times as likely: equation (14).
static double chance_of_move(const snl_occupancy *occupancy, uint32_t from, uint32_t to,
                             double weight) {
    const snl_chance *chance = occupancy->chance;
    const double plain = weight / chance->model.board->die->total_weight;
    if (!occupancy->conditioned_rolls) {
        return plain;
    }
    return snl_can_finish(chance, from)
               ? plain * snl_wide_to_double(snl_wide_over(chance->finish[to], chance->finish[from]))
               : 0;
}

// Stores each roll's chance in the order that advance.c reads: by block, roll and square landed on.
static bool condition_rolls(snl_occupancy *occupancy) {
    const snl_model *model = &occupancy->chance->model;
    const snl_die *die = model->board->die;
    snl_call *call = occupancy->chance->call;
    double *chances = occupancy->conditioned_rolls =
        snl_take_zeroed(call, occupancy->size, die->count * sizeof *chances);
    for (uint32_t landed = 1; chances && landed <= model->board->squares &&
                              snl_spend(call, STEPS_PER_LISTING * die->count);
         landed++) {
        const size_t block = landed / SNL_OCCUPANCY_BLOCK;
        for (uint32_t i = 0; i < die->count && die->rolls[i] <= landed; i++) {
            chances[(block * die->count + i) * SNL_OCCUPANCY_BLOCK + landed % SNL_OCCUPANCY_BLOCK] =
                chance_of_move(occupancy, landed - die->rolls[i], model->stops[landed],
                               die->weights[i]);
        }
    }
    return !call->halt;
}

// A jump may end where another starts, and the second must not carry off what the first brings. So
// the first jump leads to a spare cell past `size`. A transfer at the end of the list empties that
// cell on to the right square.
static bool list_jumps(snl_occupancy *occupancy, size_t *cells) {
    const snl_model *model = &occupancy->chance->model;
    const snl_board *board = model->board;
    snl_call *call = occupancy->chance->call;
    const size_t count = occupancy->chance->counts.snakes + occupancy->chance->counts.ladders;
    snl_transfer *next = occupancy->jumps = snl_take(call, 2 * count, sizeof *next);
    occupancy->jump_count = count;
    *cells = occupancy->size;
    for (uint32_t from = 0;
         next && (from = snl_board_next_jump(board, from)) && snl_spend(call, STEPS_PER_LISTING);) {
        uint32_t to = model->stops[from];
        if (snl_set_has(board->jumps, to)) {
            occupancy->jumps[occupancy->jump_count++] =
                (snl_transfer){.from = (uint32_t)*cells, .to = to};
            to = (uint32_t)(*cells)++;
        }
        *next++ = (snl_transfer){.from = from, .to = to};
    }
    return !call->halt;
}

// Only rolls from the home stretch overshoot. Neighbouring rolls that end on the same square become
// one entry.
static bool list_overshoots(snl_occupancy *occupancy) {
    const snl_model *model = &occupancy->chance->model;
    const snl_board *board = model->board;
    const snl_die *die = board->die;
    snl_buffer list = {.call = occupancy->chance->call};
    for (uint32_t from = model->home_stretch; from < board->squares; from++) {
        double weight = 0;
        for (uint32_t i = 0; i < die->count; i++) {
            if (!snl_overshoots(board, from, die->rolls[i])) {
                continue;
            }
            const uint32_t to = snl_model_next(model, from, i);
            weight += die->weights[i];
            if (i + 1 == die->count || snl_model_next(model, from, i + 1) != to) {
                const snl_overshoot_move move = {
                    .from = from, .to = to, .chance = chance_of_move(occupancy, from, to, weight)};
                snl_buffer_add(&list, &move, sizeof move);
                weight = 0;
            }
        }
    }
    occupancy->overshoots = list.data;
    occupancy->overshoot_count = list.size / sizeof *occupancy->overshoots;
    return !list.call->halt;
}

// Cell 0 is aligned to a block, so that no store of a vector straddles two cache lines.
static double *take_cells(const snl_board *board, size_t count, snl_call *call) {
    const uint32_t before = board->die->largest;
    double *cells = snl_take_zeroed(call, before + SNL_OCCUPANCY_BLOCK + count, sizeof *cells);
    return cells ? cells + before +
                       (0 - (uintptr_t)(cells + before) / sizeof *cells) % SNL_OCCUPANCY_BLOCK
                 : NULL;
}

// The occupancy is divided by `finish`, or is conditioned if `finish` is too small for that.
static bool open_in_scale(snl_occupancy *occupancy, snl_chance *chance, double finish) {
    snl_model *model = &chance->model;
    const snl_board *board = model->board;
    SNL_ASSERT(snl_may_keep_memory(model));
    *occupancy = (snl_occupancy){.chance = chance,
                                 .size = ((size_t)board->squares / SNL_OCCUPANCY_BLOCK + 1) *
                                         SNL_OCCUPANCY_BLOCK};
    size_t cells = 0;
    if ((finish < rarest_scaled && !condition_rolls(occupancy)) || !list_jumps(occupancy, &cells) ||
        !list_overshoots(occupancy)) {
        return false;
    }
    occupancy->all_finishes = occupancy->conditioned_rolls || !snl_is_at_risk(model, board->start);
    occupancy->ordinary = !occupancy->conditioned_rolls && snl_die_is_ordinary(board->die) &&
                          snl_accelerate(chance->call, SNL_FAST_ORDINARY_ADVANCE);
    occupancy->avx2 = snl_cpu_has_avx2() && snl_accelerate(chance->call, SNL_FAST_AVX2_ADVANCE);
    occupancy->now = take_cells(board, cells, chance->call);
    occupancy->before = take_cells(board, cells, chance->call);
    if (!occupancy->now || !occupancy->before) {
        return false;
    }
    occupancy->now[board->start] = occupancy->all_finishes ? 1 : 1 / finish;
    snl_take_finished(occupancy, board->squares);
    return true;
}

bool snl_occupancy_open(snl_occupancy *occupancy, snl_chance *chance) {
    const uint32_t start = chance->model.board->start;
    SNL_ASSERT(snl_can_finish(chance, start));
    double finish = 1;
    return snl_finish_probability(chance, start, &finish) &&
           open_in_scale(occupancy, chance, finish);
}

bool snl_occupancy_open_plain(snl_occupancy *occupancy, snl_chance *chance) {
    return open_in_scale(occupancy, chance, 1);
}
