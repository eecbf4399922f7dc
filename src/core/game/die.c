#include "core/game/die.h"

#include <string.h>

const snl_die snl_ordinary_die = {
    .count = SNL_ORDINARY_FACES,
    .largest = SNL_ORDINARY_FACES,
    .dice = 1,
    .rolls = {1, 2, 3, 4, 5, 6},
    .weights = {1, 1, 1, 1, 1, 1},
    .total_weight = SNL_ORDINARY_FACES,
};

static uint64_t common_factor(uint64_t a, uint64_t b) {
    while (b) {
        const uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

void snl_die_from_ways(snl_die *die, const uint64_t ways[SNL_MAX_ROLL + 1]) {
    uint64_t factor = 0;
    for (uint32_t roll = 1; roll <= SNL_MAX_ROLL; roll++) {
        factor = common_factor(factor, ways[roll]);
    }
    *die = (snl_die){.dice = 1};
    for (uint32_t roll = 1; roll <= SNL_MAX_ROLL; roll++) {
        if (ways[roll]) {
            const double weight = (double)ways[roll] / (double)factor;
            die->rolls[die->count] = (uint8_t)roll;
            die->weights[die->count++] = weight;
            die->total_weight += weight;
            die->largest = roll;
        }
    }
}

void snl_die_from_sum(snl_die *die, uint32_t dice, uint32_t faces) {
    uint64_t ways[SNL_MAX_ROLL + 1] = {1};
    for (uint32_t thrown = 1; thrown <= dice; thrown++) {
        for (uint32_t sum = (thrown - 1) * faces + 1; sum-- > 0;) {
            for (uint32_t face = 1; face <= faces; face++) {
                ways[sum + face] += ways[sum];
            }
            ways[sum] = 0;
        }
    }
    snl_die_from_ways(die, ways);
    die->dice = dice;
}

bool snl_die_can_roll(const snl_die *die, int32_t roll) {
    return roll >= 1 && roll <= SNL_MAX_ROLL && memchr(die->rolls, roll, die->count);
}
