// Equation (13), in three parts: every roll as if the board had no end and no jumps, then the
// jumps, then the overshoots. The first part relies on a roll that does not overshoot landing on
// from + roll. It also writes past the last square, but no roll brings those values back.
#include "chance/advance.h"

#include "chance/quad.h"

// Squares or jumps between one snl_spend and the next.
enum { STRETCH = 1 << 14 };
_Static_assert(STRETCH % SNL_OCCUPANCY_BLOCK == 0, "a stretch is whole blocks");

// Subnormal numbers are a hundred times slower on many CPUs, so negligible values are set to 0 once
// in each period of this many moves. In a period a value is divided by at most
// SNL_MOST_TOTAL_WEIGHT^8, or with the ordinary die 6^128. Both are under 1e100, so a value that
// was kept stays above 1e-300.
enum { FLUSH_PERIOD = 8, ORDINARY_FLUSH_PERIOD = 128 };
static const double negligible_occupancy = 1e-200;

// The sum of two neighbouring squares is what rolls of 1 and 2 bring to the next square. Rolls of 3
// and 4 bring the same sum two squares further, and 5 and 6 four. So each sum is used three times.
SNL_SPECIALISED void roll_ordinary(size_t size, const double *now, double *landed, bool avx2) {
    snl_quad by_one;
    snl_quad by_two;
    memcpy(&by_one, now - SNL_QUAD - 1, sizeof by_one);
    memcpy(&by_two, now - SNL_QUAD - 2, sizeof by_two);
    snl_quad far = by_one + by_two;
    SNL_UNROLL(2)
    for (size_t first = 0; first < size; first += SNL_QUAD) {
        memcpy(&by_one, now + first - 1, sizeof by_one);
        memcpy(&by_two, now + first - 2, sizeof by_two);
        const snl_quad near = by_one + by_two;
        const snl_quad middle = {far[2], far[3], near[0], near[1]};
        const snl_quad sum = (far + near + middle) * (1.0 / SNL_ORDINARY_FACES);
        snl_store_quad(landed + first, &sum, avx2);
        snl_store_quad(&far, &near, avx2);
    }
}

// `chances` is from `conditioned_rolls`, or NULL to use the die's own.
SNL_SPECIALISED void roll_any(const snl_die *die, const double *chances, size_t size,
                              const double *restrict now, double *restrict landed) {
    const double scale = chances ? 1 : 1 / die->total_weight;
    for (size_t first = 0, used = 0; first < size; first += SNL_OCCUPANCY_BLOCK) {
        double sums[SNL_OCCUPANCY_BLOCK] = {0};
        for (uint32_t roll = 0; roll < die->count; roll++, used += SNL_OCCUPANCY_BLOCK) {
            const double *behind = now + first - die->rolls[roll];
            SNL_UNROLL(8)
            for (size_t i = 0; i < SNL_OCCUPANCY_BLOCK; i++) {
                sums[i] += (chances ? chances[used + i] : die->weights[roll]) * behind[i];
            }
        }
        SNL_UNROLL(8)
        for (size_t i = 0; i < SNL_OCCUPANCY_BLOCK; i++) {
            landed[first + i] = sums[i] * scale;
        }
    }
}

SNL_SPECIALISED void flush_negligible(size_t size, double *cells) {
    for (size_t first = 0; first < size; first += SNL_OCCUPANCY_BLOCK) {
        for (size_t i = 0; i < SNL_OCCUPANCY_BLOCK; i++) {
            cells[first + i] = cells[first + i] < negligible_occupancy ? 0 : cells[first + i];
        }
    }
}

static inline size_t stretch_from(size_t first, size_t end) {
    return end - first < STRETCH ? end - first : STRETCH;
}

SNL_SPECIALISED bool roll_all(const snl_occupancy *occupancy, const snl_die *die, bool avx2,
                              snl_call *call) {
    const bool flush =
        occupancy->moves % (occupancy->ordinary ? ORDINARY_FLUSH_PERIOD : FLUSH_PERIOD) == 0;
    for (size_t first = 0; first < occupancy->size; first += STRETCH) {
        const size_t size = stretch_from(first, occupancy->size);
        const double *from = occupancy->before + first;
        double *to = occupancy->now + first;
        if (flush) { // before the move, or the overshoots would bring back what was cleared
            flush_negligible(size, occupancy->before + first);
        }
        if (occupancy->ordinary) {
            roll_ordinary(size, from, to, avx2);
        } else if (occupancy->conditioned_rolls) {
            roll_any(die, occupancy->conditioned_rolls + first * die->count, size, from, to);
        } else {
            roll_any(die, NULL, size, from, to);
        }
        if (!snl_spend(call, size + size * die->count / 8 + occupancy->overshoot_count)) {
            return false;
        }
    }
    return true;
}

SNL_SPECIALISED bool take_jumps(const snl_occupancy *occupancy, snl_call *call) {
    double *cells = occupancy->now;
    for (size_t first = 0; first < occupancy->jump_count; first += STRETCH) {
        const size_t count = stretch_from(first, occupancy->jump_count);
        const snl_transfer *jumps = occupancy->jumps + first;
        for (size_t i = 0; i < count; i++) {
            cells[jumps[i].to] += cells[jumps[i].from];
            cells[jumps[i].from] = 0;
        }
        if (!snl_spend(call, 2 * count)) {
            return false;
        }
    }
    return true;
}

SNL_SPECIALISED void take_overshoots(const snl_occupancy *occupancy) {
    for (size_t i = 0; i < occupancy->overshoot_count; i++) {
        const snl_overshoot_move overshoot = occupancy->overshoots[i];
        occupancy->now[overshoot.to] += occupancy->before[overshoot.from] * overshoot.chance;
    }
}

SNL_SPECIALISED bool advance(snl_occupancy *occupancy, uint32_t until, double enough, bool avx2) {
    const snl_board *board = occupancy->chance->model.board;
    snl_call *call = occupancy->chance->call;
    while (occupancy->moves < until && occupancy->finished < enough) {
        double *spare = occupancy->before;
        occupancy->before = occupancy->now;
        occupancy->now = spare;
        occupancy->moves++;
        if (!roll_all(occupancy, board->die, avx2, call) || !take_jumps(occupancy, call)) {
            return false;
        }
        take_overshoots(occupancy);
        snl_take_finished(occupancy, board->squares);
    }
    return true;
}

#ifdef SNL_HAVE_AVX2
SNL_AVX2 static bool advance_with_avx2(snl_occupancy *occupancy, uint32_t until, double enough) {
    return advance(occupancy, until, enough, true);
}
#endif

bool snl_advance_occupancy(snl_occupancy *occupancy, uint32_t until, double enough) {
#ifdef SNL_HAVE_AVX2
    if (occupancy->avx2) {
        return advance_with_avx2(occupancy, until, enough);
    }
#endif
    return advance(occupancy, until, enough, false);
}
