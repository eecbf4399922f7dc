#include "oracle/order.h"

#include "oracle/looks.h"
#include "oracle/naive.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// --- Orders ---

order order_example(int32_t number) {
    uint64_t seed = (uint64_t)number * 0xA0761D6478BD642FU;
    order made = {.board = game_example(number, PARTY_MOST_SQUARES),
                  .is_tuning = draw(&seed, 0, 1),
                  .columns = draw(&seed, 1, 9),
                  .in_turns = draw(&seed, 0, 1),
                  .seed = number};
    if (!made.is_tuning) {
        const game rules = made.board;
        made.columns = draw(&seed, 3, 13);
        const int32_t squares = made.columns * draw(&seed, 3, PARTY_MOST_SQUARES / made.columns);
        made.board.jump = game_create(squares).jump;
        made.board.squares = squares;
        made.board.start = rules.start % (squares + 1);
        free(rules.jump);
        made.snakes = draw(&seed, 0, squares / 5);
        made.ladders = draw(&seed, 0, squares / 5 - made.snakes);
    }
    for (int32_t square = 1, percent = 10 * draw(&seed, 0, 2); square <= made.board.squares;
         square++) {
        made.free[square] = draw(&seed, 0, 99) < percent;
    }
    made.party = party_example(&made.board, draw(&seed, 0, 1) ? 0 : draw(&seed, 0, 999));
    return made;
}

char *order_as_brief(const order *order) {
    static const char *const overshoots[] = {"stay", "bounce", "win"};
    const game *board = &order->board;
    char *players =
        board->squares <= PARTY_MOST_SQUARES ? party_as_json(board, &order->party) : NULL;
    text_builder text;
    text_begin(&text);
    fputs("{\"free\":[", text.out);
    for (int32_t square = 1, written = 0; square <= board->squares; square++) {
        if (order->free[square]) {
            fprintf(text.out, "%s%d", written++ ? "," : "", square);
        }
    }
    fprintf(text.out, "],\"seed\":%d,\"players\":", order->seed);
    if (players) {
        fputs(players, text.out);
    } else {
        fprintf(text.out, "%d", order->party.count);
    }
    if (order->target > 0) {
        fprintf(text.out, ",\"mean_%s\":%.12g", order->in_turns ? "turns" : "rounds",
                order->target);
    }
    if (!order->is_tuning) {
        fprintf(text.out,
                ",\"rows\":%d,\"columns\":%d,\"snakes\":%d,\"ladders\":%d,"
                "\"rules\":{\"start\":%d,\"die\":%s,\"overshoot\":\"%s\",\"chain\":%d}",
                board->squares / order->columns, order->columns, order->snakes, order->ladders,
                board->start, board->die, overshoots[board->overshoot], board->chain);
    }
    fputs("}", text.out);
    free(players);
    return text_finish(&text);
}

char *order_as_board(const order *order) {
    if (!order->is_tuning) {
        return NULL;
    }
    char *list = game_as_jump_list(&order->board);
    text_builder text;
    text_begin(&text);
    fprintf(text.out, "{\"columns\":%d,%s", order->columns, list + 1);
    free(list);
    return text_finish(&text);
}

game order_result(const order *order, const char *jump_list) {
    game result = order->board;
    result.jump = game_create(result.squares).jump;
    for (char *at = strrchr(jump_list, '{'); (at = strchr(at, '"'));) {
        const int32_t from = (int32_t)strtol(at + 1, &at, 10);
        result.jump[from] = (int32_t)strtol(at + 2, &at, 10);
    }
    return result;
}

// --- The game ---

// For players who only take turns. Seat i's turn in round t + 1 is played if the i seats before it
// have not finished in t + 1 moves, and the others have not in t.
static double plain_mean(const order *order, const game *result) {
    double *tokens = zeroed((size_t)result->squares + 1, sizeof *tokens);
    const int32_t seats = order->party.count;
    double mean = 0;
    tokens[result->start] = 1;
    for (double playing = 1; pow(playing, seats) > 1e-9;) {
        const double before = playing;
        playing -= naive_step(result, tokens);
        tokens[result->squares] = 0;
        for (int32_t seat = 0; seat < (order->in_turns ? seats : 1); seat++) {
            mean += pow(playing, seat) * pow(before, seats - seat);
        }
    }
    free(tokens);
    return mean;
}

double order_mean(const order *order, const game *result) {
    party_figures figures;
    if (result->squares > PARTY_MOST_SQUARES) {
        return plain_mean(order, result);
    }
    return !party_solve(result, &order->party, &figures) ? -1
           : order->in_turns                             ? figures.mean_turns
                                                         : figures.mean_rounds;
}

static bool has_plain_trap(const game *result) {
    naive_square *reached = naive_search(result, result->start);
    bool has_trap = false;
    for (int32_t square = 0; square < result->squares && !has_trap; square++) {
        if (reached[square].moves >= 0) {
            naive_square *onward = naive_search(result, square);
            has_trap = onward[result->squares].moves < 0;
            free(onward);
        }
    }
    free(reached);
    return has_trap;
}

static bool has_trap_for_party(const party *party, const game *result) {
    party_turns *turns = party_find_turns(result, party);
    bool is_reached[PARTY_STATES] = {false};
    bool has_trap = false;
    for (int32_t seat = 0; seat < party->count; seat++) {
        is_reached[party_first_state(result, party, party->squares[seat])] = true;
    }
    for (int32_t pass = 0; turns && pass < PARTY_STATES; pass++) {
        for (int32_t from = 0; from < PARTY_STATES; from++) {
            has_trap |= is_reached[from] && !turns->can_finish[from];
            for (int32_t to = 0; is_reached[from] && to < PARTY_STATES; to++) {
                is_reached[to] |= turns->chance[from][to] > 0;
            }
        }
    }
    free(turns);
    return has_trap;
}

// --- The promises ---

static bool is_placed(const order *order, const game *result, int32_t from) {
    return result->jump[from] != from && result->jump[from] != order->board.jump[from];
}

int32_t count_moved(const order *order, const game *result) {
    int32_t moved = 0;
    for (int32_t from = 1; from <= result->squares; from++) {
        moved += is_placed(order, result, from);
    }
    return moved;
}

static const char *jump_fault(const order *order, const game *result, int32_t from) {
    const int32_t to = result->jump[from];
    const int32_t rows = (result->squares + order->columns - 1) / order->columns;
    const int32_t span = abs((from - 1) / order->columns - (to - 1) / order->columns);
    if (to != from && (order->free[from] || order->free[to])) {
        return "a jump is on a free square";
    }
    if (!is_placed(order, result, from)) {
        return NULL;
    }
    return !is_tidy_jump(result, order->columns, from) ? "a jump is not tidy"
           : order->is_tuning && span > (rows + 1) / 2 ? "a moved jump is too long"
                                                       : NULL;
}

const char *order_fault(const order *order, const game *result) {
    int32_t snakes = order->snakes;
    int32_t ladders = order->ladders;
    for (int32_t from = 1; from <= result->squares; from++) {
        snakes += (order->board.jump[from] < from) - (result->jump[from] < from);
        ladders += (order->board.jump[from] > from) - (result->jump[from] > from);
        if (jump_fault(order, result, from)) {
            return jump_fault(order, result, from);
        }
    }
    if (snakes || ladders) {
        return "the counts are wrong";
    }
    if (result->squares > PARTY_MOST_SQUARES ? has_plain_trap(result)
                                             : has_trap_for_party(&order->party, result)) {
        return "a token may never finish";
    }
    const double mean = order->target > 0 ? order_mean(order, result) : -1;
    return mean >= 0 && fabs(mean - order->target) > order->target / 100 ? "the mean is out" : NULL;
}
