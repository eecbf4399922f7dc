// The search is made of *moves*. A move lifts one jump, and puts it down in the best-looking of a
// few tidy places. A *trial* then solves the game, and the move is kept or undone.
//
// On a new board, `climb` moves any jump, but keeps it near home and changes its length by a row at
// a time. So the jumps stay spread out, whatever the target.
//
// On a board that is tuned, `climb` moves only the jumps that have already left home. When those
// are not enough, `keep_best_move` tries many moves of all the jumps, and keeps just one.
#include "design/search.h"

// The limit on work, in the steps of snl_spend. Each trial counts as at least 1 / MOST_TRIALS of
// it.
static const int64_t search_steps = 12000000000;
enum { MOST_TRIALS = 6000 };

typedef struct designer {
    snl_brief *brief;
    snl_layout *layout;
    snl_call *call;
    const snl_jump *homes;
    snl_jump *kept;                    // the layout's jumps, without the moves that are on trial
    snl_trial now, nearest;            // of `kept`, and the best so far
    int64_t steps_left, steps_counted; // the second is snl_steps_spent after the last trial
} designer;

static bool is_same_jump(snl_jump a, snl_jump b) {
    return a.from == b.from && a.to == b.to;
}

static bool one_time_in(const designer *it, int32_t times) {
    return snl_pick_between(it->layout, 1, times) == 1;
}

// --- Moves ---

static snl_wish wish_for_move(const designer *it, uint32_t index) {
    const snl_layout *layout = it->layout;
    const bool is_bold = it->brief->is_tuning || it->now.traps;
    const int32_t reach = is_bold && one_time_in(it, 2) ? SNL_ANYWHERE : layout->spacing / 2;
    snl_wish wish = snl_shift_wish(layout, snl_wish_of(layout, it->homes[index]), reach);
    // Longer snakes and shorter ladders nearly always make a longer game.
    const bool grows =
        it->now.traps ? one_time_in(it, 2) : wish.is_snake == (it->now.mean < it->brief->target);
    const int32_t change = snl_pick_between(layout, 0, is_bold ? layout->longest : 1);
    const int32_t rows = snl_wish_of(layout, layout->jumps[index]).rows;
    wish.rows = snl_clamp(grows ? rows + change : rows - change, 1, layout->longest);
    // Some dice need a jump on one very square. Two dice cannot roll the 1 that finishes from 99,
    // so a snake must go there, and from then on only its tail can move.
    if (one_time_in(it, 4)) {
        wish.from = it->now.highest_trap ? it->now.highest_trap : layout->jumps[index].from;
        const snl_wish start = snl_wish_of(layout, (snl_jump){.from = wish.from, .to = wish.from});
        wish.x = start.x;
        wish.y = start.y + (wish.is_snake ? -wish.rows : wish.rows) * SNL_FINE / 2;
    }
    return wish;
}

// Moves the jump to a place that costs less than `worst_per_row` for each row that it spans, and
// returns that cost. If it finds none, the jump stays, and the result means nothing.
static int64_t make_move(designer *it, uint32_t index, int64_t worst_per_row) {
    enum { MOST_WISHES = 16 };
    snl_jump *jump = &it->layout->jumps[index];
    snl_offer offer = {.jump = *jump};
    snl_put_jump(it->layout, *jump, -1);
    for (int32_t i = 0; i < MOST_WISHES && is_same_jump(offer.jump, *jump); i++) {
        const snl_wish wish = wish_for_move(it, index);
        offer.cost = worst_per_row * wish.rows;
        offer = snl_best_offer(it->layout, wish, SNL_FEW_TRIES, offer);
    }
    *jump = offer.jump;
    snl_put_jump(it->layout, *jump, 1);
    return offer.cost;
}

// Also counts the work since the last trial, which includes that of the moves.
static bool try_moves(designer *it, double target, snl_trial *trial) {
    const int64_t least = search_steps / MOST_TRIALS;
    const bool is_tried = snl_try_jumps(it->brief, it->layout->jumps, target, it->call, trial);
    const int64_t steps = snl_steps_spent(it->call) - it->steps_counted;
    it->steps_counted += steps;
    it->steps_left -= steps > least ? steps : least;
    return is_tried && snl_spend(it->call, 1);
}

static void keep_moves(designer *it, snl_trial trial) {
    memcpy(it->kept, it->layout->jumps, it->layout->count * sizeof *it->kept);
    it->now = trial;
    it->nearest = trial.miss < it->nearest.miss ? trial : it->nearest;
}

// Every jump is lifted before any is put back, since one may have taken another's square.
static void undo_moves(designer *it) {
    snl_layout *layout = it->layout;
    for (int32_t sign = -1; sign <= 1; sign += 2) {
        for (uint32_t i = 0; i < layout->count; i++) {
            if (!is_same_jump(layout->jumps[i], it->kept[i])) {
                snl_put_jump(layout, sign < 0 ? layout->jumps[i] : it->kept[i], sign);
            }
        }
    }
    memcpy(layout->jumps, it->kept, layout->count * sizeof *it->kept);
}

// Whether one trial is nearer than another by more than rounding could explain.
static bool is_nearer(snl_trial trial, snl_trial other) {
    return trial.miss < other.miss * (1 - 1e-9);
}

// --- Climbing ---

// Lists the jumps that `climb` may move, and returns their number.
static uint32_t list_climbers(const designer *it, uint32_t *climbers) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < it->layout->count; i++) {
        climbers[count] = i;
        count += !it->brief->is_tuning || !is_same_jump(it->kept[i], it->homes[i]);
    }
    return count;
}

// A large board is slow to solve, so a trial may have many moves, of up to a quarter of the jumps.
// Their number doubles after a success, and halves after a failure.
static uint32_t moves_in_next_trial(uint32_t moves, bool is_success, uint32_t jumps) {
    if (!is_success) {
        return (moves + 1) / 2;
    }
    return 2 * moves <= jumps / 4 ? 2 * moves : moves;
}

// The longer the climb goes without a success, the less particular it becomes, which is how it gets
// out of a dead end. It accepts places that look worse, from a third of a crossing for each row up
// to about six crossings. It also keeps trials that are a little further out than the nearest.
static bool climb(designer *it, uint32_t *climbers, int64_t steps_to_leave) {
    enum { MOST_FAILURES = 300, WORST_AT_FIRST = 400, WORSE_AT_LAST = 7500 };
    const double further_at_last = 0.03;
    const uint32_t count = it->now.traps ? 0 : list_climbers(it, climbers);
    uint32_t moves = 1;
    int64_t failures = 0;
    while (count && it->now.miss > 0 && it->steps_left > steps_to_leave) {
        const int64_t worse = WORSE_AT_LAST * failures * failures / (MOST_FAILURES * MOST_FAILURES);
        for (uint32_t i = 0; i < moves; i++) {
            make_move(it, climbers[snl_pick(it->layout->dealer, 0, count - 1)],
                      it->brief->is_tuning ? SNL_PUNY : WORST_AT_FIRST + worse);
        }
        snl_trial trial;
        if (!try_moves(it, it->brief->target, &trial)) {
            return false;
        }
        const bool is_success = is_nearer(trial, it->nearest);
        moves = moves_in_next_trial(moves, is_success, count);
        failures = is_success ? 0 : failures + (failures < MOST_FAILURES);
        if (trial.miss <=
            it->nearest.miss * (1 + further_at_last * (double)failures / MOST_FAILURES)) {
            keep_moves(it, trial);
        } else {
            undo_moves(it);
        }
    }
    return true;
}

// --- Choosing one move ---

// Of the moves that are equally near, such as those that meet the brief, this keeps the one that
// looks best and goes least far from home. While there are traps, the mean does not count.
//
// A move that goes past the target suggests that another can meet it, and that is worth a longer
// look than the usual `share` of the work.
static bool keep_best_move(designer *it, int64_t share) {
    snl_layout *layout = it->layout;
    const double target = it->now.traps ? 0 : it->brief->target;
    const int64_t steps_before = it->steps_left;
    snl_trial best = it->now;
    snl_offer chosen = {.cost = 0};
    uint32_t chosen_index = 0;
    bool has_gone_past = false;
    while (steps_before - it->steps_left < (has_gone_past && best.miss > 0 ? 3 : 1) * share) {
        const uint32_t index = snl_pick(layout->dealer, 0, layout->count - 1);
        int64_t cost = make_move(it, index, SNL_PUNY);
        cost += snl_cost_of_straying(layout, snl_wish_of(layout, layout->jumps[index]),
                                     snl_wish_of(layout, it->homes[index]));
        snl_trial trial;
        if (!try_moves(it, target, &trial)) {
            return false;
        }
        has_gone_past |= trial.mean > 0 && (trial.mean < target) != (it->now.mean < target);
        if (is_nearer(trial, best) || (trial.miss <= best.miss && cost < chosen.cost)) {
            best = trial;
            chosen = (snl_offer){.jump = layout->jumps[index], .cost = cost};
            chosen_index = index;
        }
        undo_moves(it);
    }
    if (chosen.jump.from) {
        snl_put_jump(layout, layout->jumps[chosen_index], -1);
        layout->jumps[chosen_index] = chosen.jump;
        snl_put_jump(layout, chosen.jump, 1);
        // The trials above left out the mean if there were traps, so it must be found now.
        if (it->now.traps && !try_moves(it, it->brief->target, &best)) {
            return false;
        }
        keep_moves(it, best);
    }
    return true;
}

bool snl_search_for_design(snl_brief *brief, snl_layout *layout, const snl_jump *homes,
                           snl_trial *nearest) {
    enum { SHARES = 16 };
    snl_call *call = layout->dealer->call;
    uint32_t *climbers = snl_take(call, layout->count, sizeof *climbers);
    designer it = {.brief = brief,
                   .layout = layout,
                   .call = call,
                   .homes = homes,
                   .kept = snl_take(call, layout->count, sizeof *it.kept),
                   .steps_left = search_steps,
                   .steps_counted = snl_steps_spent(call)};
    if (!climbers || !it.kept || !try_moves(&it, brief->target, &it.nearest)) {
        return false;
    }
    keep_moves(&it, it.nearest);
    while (layout->count && it.now.miss > 0 && it.steps_left > 0) {
        const int64_t share = it.steps_left / SHARES + 1;
        if (!climb(&it, climbers, brief->is_tuning ? it.steps_left - share : 0) ||
            (it.now.miss > 0 && it.steps_left > 0 && !keep_best_move(&it, share))) {
            return false;
        }
    }
    *nearest = it.nearest;
    return true;
}
