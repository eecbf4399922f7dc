#include "core/search/games.h"

#include "core/search/forward.h"
#include "core/search/frontier.h"
#include "core/search/spread.h"

// The search's levels, cut down to the squares that lie on a shortest game. `ahead` starts as all
// those squares and the last square. A walk from the start removes each level from `ahead` as it
// gets there, so any move from that level into `ahead` is a step of a shortest game.
typedef struct shortest_games {
    snl_levels levels;
    uint64_t *ahead;
    size_t walked; // how many of the levels' parts have been removed from `ahead`
} shortest_games;

// Of the squares in `bits`, those where a landing leaves the token in `ahead`, after any jump.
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

static bool find_shortest_games(const snl_board *board, snl_call *call, shortest_games *games) {
    *games = (shortest_games){.ahead = snl_board_empty_set(board, call)};
    if (!games->ahead || !snl_record_levels(board, SNL_BEFORE_FINISH, call, &games->levels)) {
        return false;
    }
    const bool ordinary = snl_die_is_ordinary(board->die);
    snl_level_part *parts = games->levels.parts;
    snl_set_add(games->ahead, board->squares);
    // A level joins `ahead` only once it is wholly pruned: a move within a level is no progress.
    size_t level_end = games->levels.count;
    for (size_t i = level_end; i-- > 0;) {
        if (!snl_spend(call, snl_steps_per_word(board))) {
            return false;
        }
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

bool snl_shortest_game(const snl_board *board, snl_call *call, snl_replay *game) {
    shortest_games games;
    if (!find_shortest_games(board, call, &games)) {
        return false;
    }
    const uint32_t moves = games.levels.min_moves > 0 ? (uint32_t)games.levels.min_moves : 0;
    if (!snl_replay_begin(game, board, moves, call)) {
        return false;
    }
    while (game->moves < moves && snl_spend(call, snl_steps_per_word(board))) {
        walk_level(&games, game->moves);
        const uint32_t roll = first_roll_ahead(board, games.ahead, snl_replay_square(game));
        snl_replay_roll(game, board->die->rolls[roll]);
    }
    return !call->halt;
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

bool snl_count_shortest_games(const snl_board *board, snl_call *call, double *count) {
    const snl_mark before = snl_mark_now(call);
    double *ways = snl_take_zeroed(call, board->squares + 1, sizeof *ways);
    shortest_games games;
    if (!ways || !find_shortest_games(board, call, &games)) {
        return false;
    }
    ways[board->start] = 1;
    for (size_t i = 0; i < games.levels.count; i++) {
        const snl_level_part part = games.levels.parts[i];
        if (!snl_spend(call, (1 + snl_count_bits(part.bits)) * board->die->count)) {
            return false;
        }
        walk_level(&games, part.moves);
        pass_on_ways(board, games.ahead, part, ways);
    }
    *count = ways[board->squares];
    snl_rewind(call, before);
    return true;
}
