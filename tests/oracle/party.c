#include "oracle/party.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ROLLS_IN_A_TURN = 600 };

// --- Examples ---

static int32_t draw_roll(const game *game, uint64_t *seed) {
    int32_t roll = 0;
    while (!game->ways[roll]) {
        roll = draw(seed, 1, 100);
    }
    return roll;
}

static void draw_rolls(const game *game, uint64_t *seed, bool *rolls) {
    for (int32_t count = draw(seed, 0, 1) ? 1 : draw(seed, 2, 5); count > 0; count--) {
        rolls[draw_roll(game, seed)] = true;
    }
}

static bool has_any(const bool *flags, int32_t highest) {
    return memchr(flags, true, (size_t)highest + 1) != NULL;
}

party party_example(const game *game, int32_t number) {
    static const int32_t counts[] = {1, 2, 2, 2, 3, 3, 4, 7};
    uint64_t seed = (uint64_t)number * 0xD1B54A32D192ED03U;
    party made = {.count = counts[draw(&seed, 0, 7)], .enter_on = -1};
    if (number % 5 > 0) {
        const int32_t plain_roll = draw_roll(game, &seed);
        for (int32_t tries = 0; tries < 9 && !has_any(made.again, 100); tries++) {
            draw_rolls(game, &seed, made.again);
            made.again[plain_roll] = false;
        }
        made.third = has_any(made.again, 100) ? (party_third)(number % 5 - 1) : PARTY_MOVE;
    }
    if (number / 5 % 3 > 0) {
        draw_rolls(game, &seed, made.enter);
        made.enter_on = number / 5 % 3 == 2 ? draw(&seed, 0, game->squares) : -1;
    }
    for (int32_t square = 0; number / 15 % 2 && square <= game->squares; square++) {
        made.lose_turn[square] = draw(&seed, 0, 3) == 0;
    }
    const bool stand_apart = number / 30 % 2;
    for (int32_t seat = 0; seat < made.count; seat++) {
        const bool on_start = !stand_apart || (game->start < game->squares && !draw(&seed, 0, 3));
        made.squares[seat] = on_start ? game->start : draw(&seed, 0, game->squares - 1);
    }
    return made;
}

static void write_flags(FILE *out, const char *key, const bool *flags, int32_t highest) {
    if (!has_any(flags, highest)) {
        return;
    }
    fprintf(out, ",\"%s\":[", key);
    for (int32_t i = 0, written = 0; i <= highest; i++) {
        if (flags[i]) {
            fprintf(out, "%s%d", written++ ? "," : "", i);
        }
    }
    fputs("]", out);
}

char *party_as_json(const game *game, const party *party) {
    static const char *const thirds[] = {NULL, "stop", "cancel", "restart"};
    bool all_on_start = true;
    for (int32_t seat = 0; seat < party->count; seat++) {
        all_on_start &= party->squares[seat] == game->start;
    }
    text_builder text;
    text_begin(&text);
    fputs("{\"players\":", text.out);
    if (all_on_start) {
        fprintf(text.out, "%d", party->count);
    }
    for (int32_t seat = 0; !all_on_start && seat < party->count; seat++) {
        fprintf(text.out, "%c%d%s", seat ? ',' : '[', party->squares[seat],
                seat == party->count - 1 ? "]" : "");
    }
    write_flags(text.out, "again", party->again, 100);
    write_flags(text.out, "enter", party->enter, 100);
    write_flags(text.out, "lose_turn", party->lose_turn, game->squares);
    if (party->third != PARTY_MOVE) {
        fprintf(text.out, ",\"third\":\"%s\"", thirds[party->third]);
    }
    if (party->enter_on >= 0) {
        fprintf(text.out, ",\"enter_on\":%d", party->enter_on);
    }
    fputs("}", text.out);
    return text_finish(&text);
}

// --- One turn ---

int32_t party_first_state(const game *game, const party *party, int32_t square) {
    const bool outside = square == game->start && has_any(party->enter, 100);
    return outside && square != game->squares ? PARTY_OUTSIDE : square;
}

static int32_t state_after_roll(const game *game, const party *party, int32_t state, int32_t roll) {
    if (state == PARTY_OUTSIDE && !party->enter[roll]) {
        return state;
    }
    int32_t landed = 0;
    int32_t to = 0;
    if (state == PARTY_OUTSIDE && party->enter_on >= 0) {
        to = party->enter_on ? game_move(game, party->enter_on - 1, 1, &landed) : 0;
    } else {
        to = game_move(game, state == PARTY_OUTSIDE ? game->start : state, roll, &landed);
    }
    return landed >= 0 && to != game->squares && party->lose_turn[to] ? to + PARTY_WAITING : to;
}

// Where a token that began its turn in `began` goes by roll number `count`, made in `state`.
static int32_t play_roll(const game *game, const party *party, int32_t began, int32_t state,
                         int32_t count, int32_t roll, bool *goes_on) {
    *goes_on = false;
    if (party->again[roll] && count == 3 && party->third != PARTY_MOVE) {
        return party->third == PARTY_STOP     ? state
               : party->third == PARTY_CANCEL ? began
                                              : party_first_state(game, party, game->start);
    }
    const int32_t to = state_after_roll(game, party, state, roll);
    *goes_on = party->again[roll] && (to < game->squares || to == PARTY_OUTSIDE);
    return to;
}

// Plays every turn that begins in `began`, a roll at a time, until next to none is left.
static bool play_turn(const game *game, const party *party, int32_t began, double *ended) {
    double all_ways = 0;
    for (int32_t roll = 1; roll <= 100; roll++) {
        all_ways += game->ways[roll];
    }
    double rolling[PARTY_STATES] = {0};
    double left = rolling[began] = 1;
    // After as many rolls as there are states, all that can happen has some chance.
    for (int32_t count = 1; left > (count > game->squares + 2 ? 1e-30 : 0); count++) {
        double next[PARTY_STATES] = {0};
        left = 0;
        for (int32_t state = 0; state < PARTY_STATES; state++) {
            for (int32_t roll = 1; rolling[state] > 0 && roll <= 100; roll++) {
                if (game->ways[roll]) {
                    bool goes_on = false;
                    const int32_t to = play_roll(game, party, began, state, count, roll, &goes_on);
                    const double chance = rolling[state] * game->ways[roll] / all_ways;
                    (goes_on ? next : ended)[to] += chance;
                    left += goes_on ? chance : 0;
                }
            }
        }
        memcpy(rolling, next, sizeof next);
        if (count == MOST_ROLLS_IN_A_TURN) {
            return false;
        }
    }
    return true;
}

party_turns *party_find_turns(const game *game, const party *party) {
    party_turns *turns = zeroed(1, sizeof *turns);
    bool played = play_turn(game, party, PARTY_OUTSIDE, turns->chance[PARTY_OUTSIDE]);
    for (int32_t square = 0; played && square < game->squares; square++) {
        turns->chance[square + PARTY_WAITING][square] = party->lose_turn[square];
        played = play_turn(game, party, square, turns->chance[square]);
    }
    if (!played) {
        free(turns);
        return NULL;
    }
    turns->can_finish[game->squares] = true;
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t from = PARTY_STATES; from-- > 0;) {
            for (int32_t to = 0; !turns->can_finish[from] && to < PARTY_STATES; to++) {
                turns->can_finish[from] = turns->chance[from][to] > 0 && turns->can_finish[to];
                changed |= turns->can_finish[from];
            }
        }
    }
    return turns;
}

// --- The whole game ---

typedef struct lengths {
    double on[PARTY_MOST_ROUNDS + 1],
        by[PARTY_MOST_ROUNDS + 1]; // a token's chance of finishing, by turn
} lengths;

// Returns the turns after which next to nothing can still finish, or -1.
static int32_t follow_token(const game *game, const party_turns *turns, int32_t first,
                            lengths *found) {
    double standing[PARTY_STATES] = {0};
    standing[first] = 1;
    int32_t needed = -1;
    for (int32_t turn = 0; turn <= PARTY_MOST_ROUNDS; turn++) {
        found->on[turn] = standing[game->squares];
        found->by[turn] = found->on[turn] + (turn ? found->by[turn - 1] : 0);
        if (needed >= 0) {
            continue;
        }
        double next[PARTY_STATES] = {0};
        double left = 0;
        for (int32_t from = 0; from < PARTY_STATES; from++) {
            if (standing[from] > 0 && turns->can_finish[from] && from != game->squares) {
                left += standing[from];
                for (int32_t to = 0; to < PARTY_STATES; to++) {
                    next[to] += standing[from] * turns->chance[from][to];
                }
            }
        }
        memcpy(standing, next, sizeof next);
        if (left <= 1e-17 * found->by[turn]) {
            needed = turn;
            standing[game->squares] = 0;
        }
    }
    return needed;
}

static double chance_to_win(const party *party, const lengths *seats, int32_t seat, int32_t round) {
    double chance = seats[seat].on[round];
    for (int32_t other = 0; other < party->count; other++) {
        const int32_t turns_had = other < seat ? round : round - 1;
        chance *= other == seat || turns_had < 0 ? 1 : 1 - seats[other].by[turns_had];
    }
    return chance;
}

static void add_up_race(const party *party, const lengths *seats, int32_t rounds,
                        party_figures *figures) {
    static const double fractions[] = {0.5, 0.9, 0.99};
    double won_by[PARTY_MOST_ROUNDS + 1];
    for (int32_t round = 0; round <= rounds; round++) {
        for (int32_t seat = 0; seat < party->count; seat++) {
            const double chance = chance_to_win(party, seats, seat, round);
            figures->wins[seat] += chance;
            figures->won_in[round] += chance;
            figures->finish += chance;
            figures->mean_rounds += chance * round;
            figures->mean_turns += round ? chance * ((round - 1) * party->count + seat + 1) : 0;
        }
        won_by[round] = figures->finish;
    }
    const bool is_won = figures->finish > 0;
    figures->mean_rounds = is_won ? figures->mean_rounds / figures->finish : -1;
    figures->mean_turns = is_won ? figures->mean_turns / figures->finish : -1;
    for (int32_t i = 0; i < 3; i++) {
        figures->percentiles[i] = -1;
        for (int32_t round = rounds; is_won && round >= 0; round--) {
            if (won_by[round] / figures->finish >= fractions[i] - 1e-12) {
                figures->percentiles[i] = round;
            }
        }
    }
}

static double mean_rounds_for_all(const party *party, const lengths *seats, int32_t rounds) {
    double mean = 0;
    for (int32_t round = 0; round <= rounds; round++) {
        double all_by_then = 1;
        for (int32_t seat = 0; seat < party->count; seat++) {
            if (seats[seat].by[rounds] <= 0) {
                return -1;
            }
            all_by_then *= seats[seat].by[round] / seats[seat].by[rounds];
        }
        mean += 1 - all_by_then;
    }
    return mean;
}

bool party_solve(const game *game, const party *party, party_figures *figures) {
    party_turns *turns = party_find_turns(game, party);
    lengths *seats = zeroed((size_t)party->count, sizeof *seats);
    int32_t rounds = turns ? 0 : -1;
    for (int32_t seat = 0; rounds >= 0 && seat < party->count; seat++) {
        if (seat > 0 && party->squares[seat] == party->squares[seat - 1]) {
            seats[seat] = seats[seat - 1];
            continue;
        }
        const int32_t first = party_first_state(game, party, party->squares[seat]);
        const int32_t needed = follow_token(game, turns, first, &seats[seat]);
        rounds = needed < 0 || needed > rounds ? needed : rounds;
    }
    if (rounds >= 0) {
        *figures =
            (party_figures){.mean_rounds_for_all = mean_rounds_for_all(party, seats, rounds)};
        add_up_race(party, seats, rounds, figures);
    }
    free(seats);
    free(turns);
    return rounds >= 0;
}
