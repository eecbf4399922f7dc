#include "players/argument.h"

#include "format/keys.h"

typedef enum turn_key {
    TURN_PLAYERS,
    TURN_AGAIN,
    TURN_THIRD,
    TURN_ENTER,
    TURN_ENTER_ON,
    TURN_LOSE_TURN,
    TURN_KEYS
} turn_key;

// The position of `string` among `words`, which are spelled as by snl_word_of; else `count`.
static size_t find_among(snl_string string, const char *const *words, size_t count) {
    const snl_word word = snl_word_of(string);
    size_t i = 0;
    while (i < count && strcmp(word.head, words[i]) != 0) {
        i++;
    }
    return i;
}

// --- Single values. Each reader takes the one at the cursor into `players`. ---

typedef bool turn_reader(snl_cursor *json, snl_players *players);

static bool read_player_count(snl_cursor *json, snl_players *players) {
    snl_value value;
    if (!snl_json_value(json, &value)) {
        return false;
    }
    if (value.whole < 1 || value.whole > SNL_MAX_PLAYERS) {
        return snl_json_refuse(json, value.place, "is not a number of players; use 1 to %d",
                               SNL_MAX_PLAYERS);
    }
    while (players->count < (uint32_t)value.whole) {
        players->squares[players->count++] = players->board->start;
    }
    return true;
}

static bool read_square_up_to(snl_cursor *json, uint32_t highest, const char *purpose,
                              uint32_t *square) {
    snl_value value;
    if (!snl_json_value(json, &value)) {
        return false;
    }
    *square = (uint32_t)value.whole;
    return *square <= highest ||
           snl_json_refuse(json, value.place, "is not a square %s; use 0 (off the board) to %u",
                           purpose, highest);
}

static bool read_seat_square(snl_cursor *json, snl_players *players) {
    snl_place place = snl_json_place(json);
    uint32_t square = 0;
    if (!read_square_up_to(json, players->board->squares - 1, "to play from", &square)) {
        return false;
    }
    if (players->count == SNL_MAX_PLAYERS) {
        return snl_json_fail_at(json, place, "there are too many players; the limit is %d",
                                SNL_MAX_PLAYERS);
    }
    players->squares[players->count++] = square;
    return true;
}

static bool read_losing_square(snl_cursor *json, snl_players *players) {
    uint32_t square = 0;
    if (!read_square_up_to(json, players->board->squares, "of this board", &square)) {
        return false;
    }
    snl_set_add(players->lose_turn, square);
    return true;
}

static bool read_roll_into(snl_cursor *json, const snl_die *die, snl_roll_set *rolls) {
    snl_value value;
    if (!snl_json_value(json, &value)) {
        return false;
    }
    if (!snl_die_can_roll(die, value.whole)) {
        return snl_json_refuse(json, value.place,
                               "is not a roll of this die; use one or a list of its rolls, which "
                               "run from %u to %u",
                               die->rolls[0], die->largest);
    }
    rolls->count += !rolls->has[value.whole];
    rolls->has[value.whole] = true;
    return true;
}

static bool read_again_roll(snl_cursor *json, snl_players *players) {
    return read_roll_into(json, players->board->die, &players->again);
}

static bool read_enter_roll(snl_cursor *json, snl_players *players) {
    return read_roll_into(json, players->board->die, &players->enter);
}

static bool read_third(snl_cursor *json, snl_players *players) {
    static const char *const words[] = {"stop", "cancel", "restart"};
    static const snl_third meanings[] = {SNL_THIRD_STOPS, SNL_THIRD_CANCELS, SNL_THIRD_RESTARTS};
    snl_value value;
    if (!snl_json_value(json, &value)) {
        return false;
    }
    const size_t found = find_among(value.string, words, SNL_COUNT(words));
    if (found == SNL_COUNT(words)) {
        return snl_json_refuse(json, value.place,
                               "is not a rule for the third roll; use \"stop\", \"cancel\" or "
                               "\"restart\"");
    }
    players->third = meanings[found];
    return true;
}

// --- Lists ---

static bool read_each(snl_cursor *json, snl_players *players, turn_reader *read_item) {
    snl_items items;
    for (bool more = snl_json_enter(json, &items); more; more = snl_json_next(json, &items)) {
        if (!read_item(json, players)) {
            return false;
        }
    }
    return !json->failed;
}

static bool read_seats(snl_cursor *json, snl_players *players) {
    snl_place place = snl_json_place(json);
    if (snl_json_kind(json) != SNL_JSON_ARRAY) {
        return read_player_count(json, players);
    }
    return read_each(json, players, read_seat_square) &&
           (players->count > 0 ||
            snl_json_refuse(json, place, "has no players; list their squares, such as [65,81]"));
}

// `read_roll` adds to `rolls`.
static bool read_some_rolls(snl_cursor *json, snl_players *players, turn_reader *read_roll,
                            const snl_roll_set *rolls) {
    snl_place place = snl_json_place(json);
    if (snl_json_kind(json) != SNL_JSON_ARRAY) {
        return read_roll(json, players);
    }
    return read_each(json, players, read_roll) &&
           (rolls->count > 0 ||
            snl_json_refuse(json, place, "has no rolls; list some, or leave this key out"));
}

static bool read_again(snl_cursor *json, snl_players *players) {
    snl_place place = snl_json_place(json);
    return read_some_rolls(json, players, read_again_roll, &players->again) &&
           (players->again.count < players->board->die->count ||
            snl_json_refuse(json, place,
                            "is every roll of this die, so a turn would never end; leave one out"));
}

static bool read_lose_turn(snl_cursor *json, snl_players *players) {
    snl_place place = snl_json_place(json);
    if (snl_json_kind(json) != SNL_JSON_ARRAY) {
        return snl_json_skip(json) &&
               snl_json_refuse(json, place, "is not a list of squares; use one such as [19,31]");
    }
    players->lose_turn = snl_board_empty_set(players->board, json->call);
    return players->lose_turn && read_each(json, players, read_losing_square);
}

// --- The object ---

// `places` has where each key was found, or NULL.
static bool read_turn_member(snl_cursor *json, snl_players *players, snl_place *places) {
    static const char *const words[TURN_KEYS] = {"players", "again",   "third",
                                                 "enter",   "enteron", "loseturn"};
    snl_place place = snl_json_place(json);
    snl_string name;
    if (!snl_json_key(json, &name)) {
        return false;
    }
    const size_t key = find_among(name, words, TURN_KEYS);
    if (key == TURN_KEYS) {
        return snl_json_skip(json) &&
               snl_json_fail_at(json, place,
                                "there is no such key; use \"players\", \"again\", \"third\", "
                                "\"enter\", \"enter_on\" or \"lose_turn\"");
    }
    if (places[key]) {
        return snl_json_skip(json) &&
               snl_json_fail_at(json, place, "this key is given twice; keep one");
    }
    places[key] = snl_json_place(json);
    switch (key) {
    case TURN_PLAYERS:
        return read_seats(json, players);
    case TURN_AGAIN:
        return read_again(json, players);
    case TURN_THIRD:
        return read_third(json, players);
    case TURN_ENTER:
        return read_some_rolls(json, players, read_enter_roll, &players->enter);
    case TURN_ENTER_ON:
        players->has_enter_on = true;
        return read_square_up_to(json, players->board->squares, "to enter on", &players->enter_on);
    default:
        return read_lose_turn(json, players);
    }
}

static bool check_needed_keys(snl_cursor *json, const snl_place *places) {
    if (!places[TURN_PLAYERS]) {
        return snl_json_fail_at(json, snl_json_top(json),
                                "\"players\" is missing; add a count, such as \"players\":4, or a "
                                "list of their squares");
    }
    if (places[TURN_THIRD] && !places[TURN_AGAIN]) {
        return snl_json_refuse(json, places[TURN_THIRD],
                               "needs a roll that earns another; add one, such as \"again\":6");
    }
    return !places[TURN_ENTER_ON] || places[TURN_ENTER] ||
           snl_json_refuse(json, places[TURN_ENTER_ON],
                           "needs a roll to enter with; add one, such as \"enter\":6");
}

static bool read_turn_object(snl_cursor *json, snl_players *players) {
    snl_place places[TURN_KEYS] = {NULL};
    snl_items items;
    for (bool more = snl_json_enter(json, &items); more; more = snl_json_next(json, &items)) {
        if (!read_turn_member(json, players, places)) {
            return false;
        }
    }
    return !json->failed && snl_json_finish(json) && check_needed_keys(json, places);
}

static bool is_lone_number(snl_cursor json) {
    return snl_json_kind(&json) == SNL_JSON_NUMBER && snl_json_skip(&json) &&
           snl_json_finish(&json);
}

bool snl_read_players(snl_bytes text, const snl_board *board, snl_players *players,
                      snl_call *call) {
    snl_cursor json = snl_json_open(text, "players ", call);
    *players = (snl_players){.board = board};
    if (snl_json_kind(&json) == SNL_JSON_OBJECT) {
        return read_turn_object(&json, players);
    }
    return is_lone_number(json) ? read_player_count(&json, players)
                                : snl_json_wrong_document(&json, "a count, or an object such as "
                                                                 "{\"players\":4,\"again\":6} or "
                                                                 "{\"players\":[65,81]}");
}
