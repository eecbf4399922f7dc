#include "design/brief.h"

#include "core/format/read.h"
#include "core/json/real.h"
#include "players/argument.h"

enum { FEWEST_IN_SIDE = 3, USUAL_SIDE = 10, MOST_IN_SIDE = 50, LARGEST_TARGET = 1000000 };

typedef enum brief_key {
    BRIEF_ROWS,
    BRIEF_COLUMNS,
    BRIEF_SNAKES,
    BRIEF_LADDERS,
    BRIEF_FREE, // the keys before this one are only for a new board
    BRIEF_RULES,
    BRIEF_PLAYERS,
    BRIEF_MEAN_ROUNDS,
    BRIEF_MEAN_TURNS,
    BRIEF_SEED,
    BRIEF_KEYS
} brief_key;

// What a value may be depends on other keys, which may come after it. So a first pass only finds
// the values, and leaves a cursor on each in `values`, which is indexed by key. A key that is
// missing or null keeps its zeroed cursor, and the readers below then give the default.
static bool find_brief_value(snl_cursor *json, bool is_tuning, snl_cursor *values) {
    static const char *const words[BRIEF_KEYS] = {"rows",      "columns", "snakes",  "ladders",
                                                  "free",      "rules",   "players", "meanrounds",
                                                  "meanturns", "seed"};
    snl_place place = snl_json_place(json);
    snl_string name;
    if (!snl_json_key(json, &name)) {
        return false;
    }
    const snl_cursor value = *json;
    brief_key key = 0;
    while (key < BRIEF_KEYS && strcmp(snl_letters_of(name).head, words[key]) != 0) {
        key++;
    }
    if (!snl_json_skip(json)) {
        return false;
    }
    if (key == BRIEF_KEYS) {
        return snl_json_refuse_at(json, place,
                                  "there is no such key; use rows, columns, snakes, ladders, free, "
                                  "rules, players, mean_rounds, mean_turns or seed");
    }
    if (snl_json_kind(&value) == SNL_JSON_NULL) {
        return true;
    }
    if (values[key].at) {
        return snl_json_refuse_at(json, place, "this key is given twice; keep one");
    }
    values[key] = value;
    return key >= BRIEF_FREE || !is_tuning ||
           snl_json_refuse_at(json, place,
                              "a board that is tuned keeps its size and its counts of jumps; leave "
                              "out this key, or the board");
}

static bool read_brief_whole(snl_cursor *json, const char *what, uint32_t least, uint32_t most,
                             uint32_t *whole) {
    snl_value value;
    if (!json->at || !snl_json_value(json, &value)) {
        return !json->failed;
    }
    *whole = (uint32_t)value.whole;
    return (*whole >= least && *whole <= most) ||
           snl_json_refuse_value(json, value.place, "is not %s; use %u to %u", what, least, most);
}

static bool read_brief_rules(snl_cursor *json, snl_rules *rules) {
    snl_place place = snl_json_place(json);
    if (snl_json_kind(json) == SNL_JSON_OBJECT) {
        return snl_read_rules_object(json, rules, &(uint64_t){0});
    }
    return !json->at ||
           snl_json_refuse_value(json, place, "is not an object such as {\"start\":0}");
}

static bool read_board_to_tune(snl_bytes text, snl_brief *brief, snl_call *call) {
    if (!snl_read_board(text, &brief->rules, &brief->board, call)) {
        return false;
    }
    const snl_jump_counts counts = snl_board_count_jumps(&brief->board);
    brief->snakes = counts.snakes;
    brief->ladders = counts.ladders;
    return brief->board.squares <= MOST_IN_SIDE * MOST_IN_SIDE ||
           snl_refuse(call, "the board has %u squares; the limit for a design is %d",
                      brief->board.squares, MOST_IN_SIDE * MOST_IN_SIDE);
}

static bool read_new_board(snl_cursor *json, snl_cursor *values, snl_brief *brief) {
    uint32_t rows = USUAL_SIDE;
    uint32_t columns = USUAL_SIDE;
    if (!read_brief_whole(&values[BRIEF_ROWS], "a number of rows", FEWEST_IN_SIDE, MOST_IN_SIDE,
                          &rows) ||
        !read_brief_whole(&values[BRIEF_COLUMNS], "a number of columns", FEWEST_IN_SIDE,
                          MOST_IN_SIDE, &columns)) {
        return false;
    }
    const uint32_t squares = rows * columns;
    const uint32_t most = squares / 5;
    brief->snakes = brief->ladders = squares / 12;
    if (!read_brief_whole(&values[BRIEF_SNAKES], "a number of snakes for this board", 0, most,
                          &brief->snakes) ||
        !read_brief_whole(&values[BRIEF_LADDERS], "a number of ladders for this board", 0, most,
                          &brief->ladders)) {
        return false;
    }
    if (brief->snakes + brief->ladders > most) {
        return snl_refuse(json->call,
                          "%u snakes and %u ladders do not fit; use together at most %u, a fifth "
                          "of the squares",
                          brief->snakes, brief->ladders, most);
    }
    return snl_board_create(&brief->board, squares, columns, json->call) &&
           (snl_apply_rules(&brief->board, &brief->rules, &snl_no_rules, json->call) ||
            snl_json_word_refusal(json));
}

static bool read_free_squares(snl_cursor *json, const snl_board *board, uint64_t *free) {
    snl_place place = snl_json_place(json);
    if (snl_json_kind(json) != SNL_JSON_ARRAY) {
        return !json->at ||
               snl_json_refuse_value(json, place, "is not a list of squares, such as [5,10,15]");
    }
    const uint32_t first = snl_board_first_square(board);
    snl_items items;
    for (bool more = snl_json_enter(json, &items); more; more = snl_json_next(json, &items)) {
        uint32_t square = 0;
        if (!read_brief_whole(json, "a square of this board", first, board->squares, &square)) {
            return false;
        }
        snl_set_add(free, square);
    }
    return !json->failed;
}

static bool read_target(snl_cursor *json, snl_match_figure figure, snl_brief *brief) {
    snl_value value;
    if (!json->at || !snl_json_value(json, &value)) {
        return !json->failed;
    }
    if (brief->target > 0) {
        return snl_json_refuse_at(json, value.place, "mean_rounds is given too; keep one target");
    }
    if (brief->board.start == brief->board.squares) {
        return snl_json_refuse_at(json, value.place,
                                  "the game starts on its last square, so it has no length");
    }
    brief->figure = figure;
    brief->target = snl_real_of(json, &value);
    return (brief->target >= 1 && brief->target <= LARGEST_TARGET) ||
           snl_json_refuse_value(json, value.place, "is not a game's length; use 1 to %d",
                                 LARGEST_TARGET);
}

static bool read_seed(snl_cursor *json, uint64_t *seed) {
    snl_value value;
    if (!json->at || !snl_json_value(json, &value)) {
        return !json->failed;
    }
    if (value.whole == SNL_NOT_WHOLE) {
        return snl_json_refuse_value(json, value.place, "is not a whole number");
    }
    *seed = (uint64_t)value.whole;
    // Huge wholes are all alike, so a seed such as the time or random() needs its digits as well.
    // Two spellings of such a number, as 1e10 and 10000000000, are then two seeds.
    if (value.whole == SNL_HUGE_WHOLE || value.whole == -SNL_HUGE_WHOLE) {
        const snl_payload digits = snl_digits_of(json, &value);
        for (const uint8_t *digit = digits.begin; digit < digits.end; digit++) {
            *seed = *seed * 10 + *digit;
        }
    }
    return true;
}

bool snl_read_brief(snl_bytes text, const snl_bytes *board, snl_brief *brief, snl_call *call) {
    snl_cursor json = snl_json_open(text, "brief ", call);
    snl_cursor values[BRIEF_KEYS] = {{.at = NULL}};
    *brief = (snl_brief){.is_tuning = board != NULL, .seed = 1};
    if (snl_json_kind(&json) != SNL_JSON_OBJECT) {
        return snl_json_wrong_document(&json,
                                       "an object such as {\"players\":4,\"mean_rounds\":20}");
    }
    snl_items items;
    for (bool more = snl_json_enter(&json, &items); more; more = snl_json_next(&json, &items)) {
        if (!find_brief_value(&json, brief->is_tuning, values)) {
            return false;
        }
    }
    if (json.failed || !snl_json_finish(&json) ||
        !read_brief_rules(&values[BRIEF_RULES], &brief->rules) ||
        !(board ? read_board_to_tune(*board, brief, call) : read_new_board(&json, values, brief))) {
        return false;
    }
    snl_cursor *players = &values[BRIEF_PLAYERS];
    brief->players =
        (snl_players){.board = &brief->board, .count = 1, .squares = {brief->board.start}};
    brief->free = snl_board_empty_set(&brief->board, call);
    return brief->free && read_free_squares(&values[BRIEF_FREE], &brief->board, brief->free) &&
           (!players->at || snl_read_players_value(players, &brief->board, &brief->players)) &&
           read_target(&values[BRIEF_MEAN_ROUNDS], SNL_MATCH_MEAN_ROUNDS, brief) &&
           read_target(&values[BRIEF_MEAN_TURNS], SNL_MATCH_MEAN_TURNS, brief) &&
           read_seed(&values[BRIEF_SEED], &brief->seed);
}
