// The style 'tricky': boards on which the usual wrong solvers go wrong.
//
// Scattered jumps seldom catch a solver out. So the seed picks a *puzzle* to plant first, and the
// other jumps are scattered so as not to spoil it. The loop and the gate both catch a solver that
// chains jumps, and one that never takes a snake. They also catch a solver that keeps one visited
// set for the squares that it has *landed* on, before any jump, and those that it has *stood* on,
// after one. The loop catches it when standing comes first, and the gate when landing does.
//
//   loop      A ladder ends on the foot of a second ladder, which leads far. The token stands on
//             that foot without climbing. It can land there only later, after a snake just ahead
//             of the foot has put it just behind.
//   gate      A ladder leads to just before a wall (see style.h). The only way through is to stand
//             on the wall, by a second ladder that ends there. The quick way to the second ladder
//             is down a snake of the wall. So the token lands on the wall before it stands there.
//   dead end  A wall that no ladder crosses or ends on. Only these boards cannot be finished.
//
// No jump starts where an earlier one ends. So each link of a chain of jumps was planted before the
// link that leads to it, and there is no cycle. A solver that chains jumps then gives a wrong
// answer, and does not hang.
#include "design/style.h"

// A puzzle's parts lie near the start, the middle and the finish. On smaller boards they would
// meet.
enum { SMALLEST_PUZZLE_SIDE = 5, SMALLEST_GATE_SIDE = 7 };

typedef struct tricky_board {
    snl_dealer *dealer; // its `snakes` and `ladders` count down
    uint32_t side, last;
    uint64_t *taken; // the squares where no more jumps may start
    uint32_t wall;   // the first square of the wall, or 0 if there is none
    uint32_t reach;  // the most that a scattered ladder may climb
} tricky_board;

static void plant(tricky_board *it, uint32_t from, uint32_t to) {
    SNL_ASSERT(from > 1 && from < it->last && !snl_set_has(it->taken, from));
    snl_board_add_jump(it->dealer->board, from, to);
    snl_set_add(it->taken, from);
    snl_set_add(it->taken, to);
    if (to < from) {
        snl_set_add(it->dealer->heads, from);
        it->dealer->snakes--;
    } else {
        it->dealer->ladders--;
    }
}

// --- Puzzles ---

// How far a part of a puzzle may stray: under two rows, and under a fifth of the squares.
static uint32_t leeway(const tricky_board *it) {
    return it->side < 10 ? it->last / 5 - 1 : 2 * it->side - 1;
}

static uint32_t pick_near_start(const tricky_board *it) {
    return snl_pick(it->dealer, 2, 1 + leeway(it));
}

static uint32_t pick_near_middle(const tricky_board *it) {
    return it->last / 2 + snl_pick(it->dealer, 0, leeway(it) / 2);
}

static uint32_t pick_roll(const tricky_board *it) {
    return snl_pick(it->dealer, 1, SNL_ORDINARY_FACES);
}

static void plant_loop(tricky_board *it) {
    const uint32_t foot = pick_near_middle(it);
    plant(it, foot, it->last - snl_pick(it->dealer, 0, leeway(it)));
    plant(it, pick_near_start(it), foot);
    if (it->dealer->snakes) {
        const uint32_t head = foot + pick_roll(it);
        plant(it, head, foot - pick_roll(it));
    }
    it->reach = it->side;
}

// Gives a snake to each square of the wall that has none.
static void plant_wall(tricky_board *it, uint32_t wall, uint32_t highest_tail) {
    for (uint32_t head = wall; head < wall + SNL_WALL_LENGTH; head++) {
        if (!snl_set_has(it->dealer->heads, head)) {
            plant(it, head, snl_pick(it->dealer, 1, highest_tail));
        }
    }
    it->wall = wall;
    snl_set_add(it->taken, wall - 1); // a ladder from there would have nowhere to end
}

// The game can be finished from every square. A token that can go no further stands just before
// the wall, so it can land on `gate`, whose snake leaves it one roll from `foot`.
static void plant_gate(tricky_board *it) {
    const uint32_t wall = it->last - SNL_WALL_LENGTH - snl_pick(it->dealer, 0, leeway(it));
    const uint32_t gate = wall + snl_pick(it->dealer, 0, SNL_WALL_LENGTH - 1);
    const uint32_t near_gate = snl_pick(it->dealer, gate - SNL_ORDINARY_FACES, wall - 1);
    const uint32_t foot = pick_near_middle(it);
    plant(it, pick_near_start(it), near_gate);
    plant(it, gate, foot - pick_roll(it));
    plant_wall(it, wall, foot - 1);
    plant(it, foot, gate);
    it->reach = it->side;
}

static void plant_dead_end(tricky_board *it) {
    const uint32_t wall = snl_pick(it->dealer, it->last / 3, it->last - SNL_WALL_LENGTH);
    plant_wall(it, wall, wall - 1);
}

// Of ten boards, two have a dead end, three a gate, four a loop, and one no puzzle. A board with
// too few jumps or too little room for its puzzle gets a loop instead, if it can hold one.
static void plant_puzzle(tricky_board *it) {
    const uint32_t tenth = snl_pick(it->dealer, 1, 10);
    const bool can_wall = it->dealer->snakes >= SNL_WALL_LENGTH;
    const bool has_two_ladders = it->dealer->ladders >= 2;
    if (it->side < SMALLEST_PUZZLE_SIDE || tenth == 10) {
        return;
    }
    if (can_wall && tenth <= 2) {
        plant_dead_end(it);
    } else if (can_wall && tenth <= 5 && has_two_ladders && it->side >= SMALLEST_GATE_SIDE) {
        plant_gate(it);
    } else if (has_two_ladders) {
        plant_loop(it);
    }
}

// --- The other jumps ---

static uint32_t pick_ladder_top(const tricky_board *it, uint32_t foot) {
    const uint32_t room = (foot < it->wall ? it->wall - 1 : it->last) - foot;
    return foot + snl_pick(it->dealer, 1, room < it->reach ? room : it->reach);
}

// A pick soon finds a free square. Jumps number at most a third of the squares, and each marks two
// squares as taken. A square where a snake would make a wall lies next to five snakes, and each
// snake counts for at most two such squares. So 1 - 2/3 - 2/15 of the board, a fifth, is free.
bool snl_add_tricky_jumps(snl_dealer *dealer) {
    tricky_board it = {.dealer = dealer,
                       .side = dealer->board->columns,
                       .last = dealer->board->squares,
                       .taken = snl_board_empty_set(dealer->board, dealer->call),
                       .reach = dealer->board->squares};
    if (!it.taken) {
        return false;
    }
    plant_puzzle(&it);
    while (dealer->snakes + dealer->ladders && snl_spend(dealer->call, 3 * SNL_STEPS_PER_PICK)) {
        const bool is_snake =
            snl_pick(dealer, 1, dealer->snakes + dealer->ladders) <= dealer->snakes;
        const uint32_t from = snl_pick(dealer, 2, it.last - 1);
        if (!snl_set_has(it.taken, from) && !(is_snake && snl_would_wall_off(dealer, from))) {
            plant(&it, from, is_snake ? snl_pick(dealer, 1, from - 1) : pick_ladder_top(&it, from));
        }
    }
    return !dealer->call->halt;
}
