// These figures run the sweep the other way: tokens flow up the board from the hubs.
#include "chance/visits.h"

#include "chance/totals.h"

// `stays` is how often the token stands on `square`. Divides it among the rolls, adding each part
// to `arrivals` where the move ends, and to `landings`, if not NULL, where it lands before a jump.
static void flow_from(const snl_model *model, uint32_t square, snl_wide stays, snl_wide *arrivals,
                      snl_wide *landings) {
    const snl_die *die = model->board->die;
    const snl_wide per_weight = snl_wide_over(stays, snl_wide_small(die->total_weight));
    for (uint32_t i = 0; i < die->count; i++) {
        const snl_move move = snl_make_move(model->board, square, die->rolls[i]);
        const snl_wide flow = snl_wide_times(per_weight, snl_wide_small(die->weights[i]));
        arrivals[move.to] = snl_wide_add(arrivals[move.to], flow);
        if (landings && !move.spent) {
            landings[move.landed] = snl_wide_add(landings[move.landed], flow);
        }
    }
}

// Equation (11), over all games, finished or not. A square that is not a hub is reached only from
// below, so all its arrivals have been counted when the sweep gets there. Each arrival makes (the
// die's total weight) / (the weight of the rolls that leave) stays. The arrays must start at 0, and
// the results are not tidy.
static bool flow_up(const snl_model *model, const snl_wide *hub_stays, snl_wide *arrivals,
                    snl_wide *landings, snl_call *call) {
    const uint64_t steps = 2 * snl_steps_per_square(model);
    const snl_wide all_rolls = snl_wide_small(model->board->die->total_weight);
    for (uint32_t square = 0, hub = model->hubs.count;
         square < model->board->squares && snl_spend(call, steps); square++) {
        if (snl_set_has(model->hub_set, square)) {
            flow_from(model, square, hub_stays[--hub], arrivals, landings);
        } else if (snl_set_has(model->can_finish, square)) {
            const snl_wide leaving = snl_wide_small(snl_leaving_weight(model, square));
            flow_from(model, square,
                      snl_wide_over(snl_wide_times(arrivals[square], all_rolls), leaving), arrivals,
                      landings);
        }
    }
    return !call->halt;
}

// The mean number of moves that end on each square, or with `landing` that land there before any
// jump. By equation (12), a move that ends on t counts f(t) / f(start) times over finishing games.
static double *count_moves_by_square(snl_chance *chance, bool landing) {
    snl_model *model = &chance->model;
    snl_call *call = chance->call;
    const snl_board *board = model->board;
    const uint32_t size = board->squares + 1;
    SNL_ASSERT(snl_may_keep_memory(model));
    double *means = snl_take_zeroed(call, size, sizeof *means);
    if (!means || board->start == board->squares) {
        return means;
    }
    if (!snl_solve_finish(chance) || !snl_prepare_hubs(model, call)) {
        return NULL;
    }
    SNL_ASSERT(chance->finish || !model->at_risk);
    const snl_mark before = snl_begin_scratch(model, call);
    snl_wide *hub_stays = snl_take(call, model->hubs.count, sizeof *hub_stays);
    snl_wide *arrivals = snl_take_zeroed(call, size, sizeof *arrivals);
    snl_wide *landings = landing ? snl_take_zeroed(call, size, sizeof *landings) : NULL;
    const bool counted = !call->halt &&
                         snl_hubs_count_stays(&model->hubs, model->start_hub, hub_stays, call) &&
                         flow_up(model, hub_stays, arrivals, landings, call);
    for (uint32_t square = 0; counted && square < size && snl_spend(call, 2 * SNL_STEPS_PER_TERM);
         square++) {
        snl_wide count = snl_wide_tidy(landing ? landings[square] : arrivals[square]);
        if (chance->finish) { // or else f is 1 wherever the token can go
            const snl_wide finish = chance->finish[landing ? model->stops[square] : square];
            count = snl_wide_over(snl_wide_times(count, finish), chance->finish[board->start]);
        }
        means[square] = snl_wide_to_double(count);
    }
    return snl_end_scratch(model, call, before) ? means : NULL;
}

const double *snl_mean_visits(snl_chance *chance) {
    return count_moves_by_square(chance, false);
}

// Where jumps chain, a token that takes one jump also takes the next. So each jump's uses are added
// to those of the next, once all the jumps that lead to it have added theirs.
static bool add_chained_uses(const snl_board *board, double *uses, snl_call *call) {
    enum { PASSED_ON = INT32_MAX, STEPS_PER_LINK = 32 };
    uint32_t *feeders = snl_take_zeroed(call, board->squares + 1, sizeof *feeders);
    if (!feeders) {
        return false;
    }
    for (uint32_t from = 0;
         (from = snl_board_next_jump(board, from)) && snl_spend(call, STEPS_PER_LINK);) {
        feeders[board->jump_to[from]]++;
    }
    for (uint32_t from = 0;
         (from = snl_board_next_jump(board, from)) && snl_spend(call, STEPS_PER_LINK);) {
        for (uint32_t link = from; snl_set_has(board->jumps, link) && feeders[link] == 0 &&
                                   snl_spend(call, STEPS_PER_LINK);
             link = board->jump_to[link]) {
            feeders[link] = PASSED_ON;
            uses[board->jump_to[link]] += uses[link];
            feeders[board->jump_to[link]]--;
        }
    }
    return !call->halt;
}

const double *snl_mean_uses(snl_chance *chance) {
    const snl_board *board = chance->model.board;
    double *uses = count_moves_by_square(chance, true);
    return uses && (!board->chain || add_chained_uses(board, uses, chance->call)) ? uses : NULL;
}
