#include "search/shortest.h"

#include "search/search.h"
#include "search/spread.h"

// The levels, cut down to the squares that lie on a shortest game. Walking them forward removes
// each level from `ahead`, so that a move from that level into `ahead` is a step on such a game.
typedef struct shortest_games {
    snl_levels levels;
    uint64_t *ahead;
    size_t walked; // parts
} shortest_games;

// Those of the landing squares `bits` that leave the token in `ahead`.
static inline uint64_t landings_ahead(const snl_board *board, const uint64_t *ahead, uint32_t word,
                                      uint64_t bits) {
    uint64_t kept = bits & ahead[word] & ~board->jumps[word];
    for (uint64_t hits = bits & board->jumps[word]; hits;) {
        const uint32_t landed = snl_take_member(word, &hits);
        kept |= (uint64_t)snl_set_has(ahead, board->jump_end[landed]) << (landed % 64);
    }
    return kept;
}

// The index of the smallest roll that moves from `from` into `ahead`; the die's count if none does.
static inline uint32_t first_roll_ahead(const snl_board *board, const uint64_t *ahead,
                                        uint32_t from) {
    const snl_die *die = board->die;
    uint32_t i = 0;
    while (i < die->count && !snl_set_has(ahead, snl_make_move(board, from, die->rolls[i]).to)) {
        i++;
    }
    return i;
}

static inline uint64_t squares_that_lead_ahead(const snl_board *board, bool ordinary,
                                               const uint64_t *ahead, snl_level_part part) {
    snl_span span = snl_spread(board->die, ordinary, part.bits);
    for (uint32_t i = 0; i < SNL_COUNT(span.words); i++) {
        if (span.words[i]) {
            span.words[i] = landings_ahead(board, ahead, part.word + i, span.words[i]);
        }
    }
    uint64_t kept = part.bits & snl_gather(board->die, ordinary, span);
    for (uint64_t rest = snl_overshooters(board, part.word, part.bits); rest;) {
        const uint32_t from = snl_take_member(part.word, &rest);
        kept |= first_roll_ahead(board, ahead, from) < board->die->count ? snl_bit(from) : 0;
    }
    return kept;
}

static bool find_shortest_games(const snl_board *board, snl_arena *arena, shortest_games *games) {
    *games = (shortest_games){.ahead = snl_board_empty_set(board, arena)};
    if (!games->ahead || !snl_record_levels(board, SNL_BEFORE_FINISH, arena, &games->levels)) {
        return false;
    }
    const bool ordinary = snl_die_is_ordinary(board->die);
    snl_level_part *parts = games->levels.parts;
    snl_set_add(games->ahead, board->squares);
    // A level joins `ahead` only when all of it is pruned: a move within a level is no progress.
    size_t level_end = games->levels.count;
    for (size_t i = level_end; i-- > 0;) {
        parts[i].bits = squares_that_lead_ahead(board, ordinary, games->ahead, parts[i]);
        if (i == 0 || parts[i - 1].moves != parts[i].moves) {
            for (; level_end > i; level_end--) {
                games->ahead[parts[level_end - 1].word] |= parts[level_end - 1].bits;
            }
        }
    }
    return true;
}

static void walk_level(shortest_games *games, uint32_t moves) {
    const snl_level_part *parts = games->levels.parts;
    for (; games->walked < games->levels.count && parts[games->walked].moves == moves;
         games->walked++) {
        games->ahead[parts[games->walked].word] &= ~parts[games->walked].bits;
    }
}

bool snl_shortest_game(const snl_board *board, snl_arena *arena, snl_rolls *rolls) {
    shortest_games games;
    if (!find_shortest_games(board, arena, &games)) {
        return false;
    }
    const uint32_t count = games.levels.min_moves > 0 ? (uint32_t)games.levels.min_moves : 0;
    uint8_t *values = snl_arena_take(arena, count, sizeof *values);
    if (!values) {
        return false;
    }
    for (uint32_t moves = 0, square = board->start; moves < count; moves++) {
        walk_level(&games, moves);
        values[moves] = board->die->rolls[first_roll_ahead(board, games.ahead, square)];
        square = snl_make_move(board, square, values[moves]).to;
    }
    *rolls = (snl_rolls){.values = values, .count = count};
    return true;
}

static void pass_on_ways(const snl_board *board, const uint64_t *ahead, snl_level_part part,
                         double *ways) {
    while (part.bits) {
        const uint32_t from = snl_take_member(part.word, &part.bits);
        for (uint32_t i = 0; i < board->die->count; i++) {
            const uint32_t to = snl_make_move(board, from, board->die->rolls[i]).to;
            if (snl_set_has(ahead, to)) {
                ways[to] += ways[from];
            }
        }
    }
}

bool snl_count_shortest_games(const snl_board *board, snl_arena *arena, double *count) {
    const snl_mark before = arena->now;
    double *ways = snl_arena_take_zeroed(arena, board->squares + 1, sizeof *ways);
    shortest_games games;
    if (!ways || !find_shortest_games(board, arena, &games)) {
        return false;
    }
    ways[board->start] = 1;
    for (size_t i = 0; i < games.levels.count; i++) {
        walk_level(&games, games.levels.parts[i].moves);
        pass_on_ways(board, games.ahead, games.levels.parts[i], ways);
    }
    *count = ways[board->squares];
    snl_arena_rewind(arena, before);
    return true;
}
