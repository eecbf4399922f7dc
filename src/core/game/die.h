// What a roll can be, and how likely each value is.
#ifndef SNL_CORE_GAME_DIE_H
#define SNL_CORE_GAME_DIE_H

#include <stdbool.h>
#include <stdint.h>

enum { SNL_MAX_ROLL = 100, SNL_MAX_FACES = 1000, SNL_MAX_DICE = 10, SNL_ORDINARY_FACES = 6 };

typedef struct snl_die {
    uint32_t count;               // how many distinct rolls there are
    uint32_t largest;             // the largest roll
    uint32_t dice;                // above 1 for a sum such as 2d6
    uint8_t rolls[SNL_MAX_ROLL];  // ascending
    double weights[SNL_MAX_ROLL]; // how likely rolls[i] is, as whole numbers with no common factor
    double total_weight;
} snl_die;

extern const snl_die snl_ordinary_die;

// `ways[roll]` is the number of ways to get that roll. At least one roll from 1 to SNL_MAX_ROLL
// must have a way.
void snl_die_from_ways(snl_die *die, const uint64_t ways[SNL_MAX_ROLL + 1]);

// The sum of `dice` fair dice; dice * faces is from 1 to SNL_MAX_ROLL.
void snl_die_from_sum(snl_die *die, uint32_t dice, uint32_t faces);

// Whether the die can give `roll`, which may be any number.
bool snl_die_can_roll(const snl_die *die, int32_t roll);

// Whether the rolls are 1 to some k, all equally likely.
static inline bool snl_die_is_fair(const snl_die *die) {
    return die->count == die->largest && (uint64_t)die->total_weight == die->count;
}

static inline bool snl_die_is_ordinary(const snl_die *die) {
    return die->count == SNL_ORDINARY_FACES && snl_die_is_fair(die);
}

#endif
