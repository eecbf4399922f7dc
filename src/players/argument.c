#include "players/argument.h"

#include "core/format/keys.h"

// --- Single values. Each reader stores the value at the cursor in `players`. ---

typedef bool turn_reader(snl_cursor *json, snl_players *players);

static bool read_player_count(snl_cursor *json, snl_players *players) {
    snl_value value;
    if (!snl_json_value(json, &value)) {
        return false;
    }
    if (value.whole < 1 || value.whole > SNL_MAX_PLAYERS) {
        return snl_json_refuse_value(json, value.place, "is not a number of players; use 1 to %d",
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
           snl_json_refuse_value(json, value.place,
                                 "is not a square %s; use 0 (off the board) to %u", purpose,
                                 highest);
}

static bool read_seat_square(snl_cursor *json, snl_players *players) {
    snl_place place = snl_json_place(json);
    uint32_t square = 0;
    if (!read_square_up_to(json, players->board->squares - 1, "to play from", &square)) {
        return false;
    }
    if (players->count == SNL_MAX_PLAYERS) {
        return snl_json_refuse_at(json, place, "there are too many players; the limit is %d",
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
        return snl_json_refuse_value(
            json, value.place,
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
    static const char *const words[] = {[SNL_THIRD_STOPS] = "stop",
                                        [SNL_THIRD_CANCELS] = "cancel",
                                        [SNL_THIRD_RESTARTS] = "restart"};
    snl_value value;
    if (!snl_json_value(json, &value)) {
        return false;
    }
    for (players->third = SNL_THIRD_STOPS; players->third <= SNL_THIRD_RESTARTS; players->third++) {
        if (strcmp(snl_letters_of(value.string).head, words[players->third]) == 0) {
            return true;
        }
    }
    return snl_json_refuse_value(json, value.place,
                                 "is not a rule for the third roll; use \"stop\", \"cancel\" or "
                                 "\"restart\"");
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
            snl_json_refuse_value(json, place,
                                  "has no players; list their squares, such as [65,81]"));
}

// Reads one roll or a list of them. `rolls` must be the set that `read_roll` adds to.
static bool read_some_rolls(snl_cursor *json, snl_players *players, turn_reader *read_roll,
                            const snl_roll_set *rolls) {
    snl_place place = snl_json_place(json);
    if (snl_json_kind(json) != SNL_JSON_ARRAY) {
        return read_roll(json, players);
    }
    return read_each(json, players, read_roll) &&
           (rolls->count > 0 ||
            snl_json_refuse_value(json, place, "has no rolls; list some, or leave this key out"));
}

static bool read_again(snl_cursor *json, snl_players *players) {
    snl_place place = snl_json_place(json);
    return read_some_rolls(json, players, read_again_roll, &players->again) &&
           (players->again.count < players->board->die->count ||
            snl_json_refuse_value(
                json, place,
                "is every roll of this die, so a turn would never end; leave one out"));
}

static bool read_lose_turn(snl_cursor *json, snl_players *players) {
    snl_place place = snl_json_place(json);
    if (snl_json_kind(json) != SNL_JSON_ARRAY) {
        return snl_json_skip(json) &&
               snl_json_refuse_value(json, place,
                                     "is not a list of squares; use one such as [19,31]");
    }
    players->lose_turn = snl_board_empty_set(players->board, json->call);
    return players->lose_turn && read_each(json, players, read_losing_square);
}

// --- The object ---

// `places` is indexed by a key's meaning. It holds where that key's value is, or NULL if unseen.
static bool read_turn_member(snl_cursor *json, snl_players *players, snl_place *places) {
    snl_key key;
    if (!snl_read_key(json, &key)) {
        return false;
    }
    if (key.meaning >= SNL_KEY_START && key.meaning <= SNL_KEY_CHAIN) {
        return snl_json_skip(json) &&
               snl_json_refuse_at(json, key.place,
                                  "this key is a rule of the board; put it in the rules argument");
    }
    if (key.meaning < SNL_KEY_PLAYERS || key.meaning > SNL_KEY_LOSE_TURN) {
        return snl_json_skip(json) &&
               snl_json_refuse_at(json, key.place,
                                  "there is no such key; use \"players\", \"again\", \"third\", "
                                  "\"enter\", \"enter_on\" or \"lose_turn\"");
    }
    if (places[key.meaning]) {
        return snl_json_skip(json) &&
               snl_json_refuse_at(json, key.place, "this key is given twice; keep one");
    }
    places[key.meaning] = snl_json_place(json);
    switch (key.meaning) {
    case SNL_KEY_PLAYERS:
        return read_seats(json, players);
    case SNL_KEY_AGAIN:
        return read_again(json, players);
    case SNL_KEY_THIRD:
        return read_third(json, players);
    case SNL_KEY_ENTER:
        return read_some_rolls(json, players, read_enter_roll, &players->enter);
    case SNL_KEY_ENTER_ON:
        players->has_enter_on = true;
        return read_square_up_to(json, players->board->squares, "to enter on", &players->enter_on);
    default:
        return read_lose_turn(json, players);
    }
}

static bool check_needed_keys(snl_cursor *json, snl_place object, const snl_place *places) {
    if (!places[SNL_KEY_PLAYERS]) {
        return snl_json_refuse_at(
            json, object,
            "\"players\" is missing; add a count, such as \"players\":4, or a "
            "list of their squares");
    }
    if (places[SNL_KEY_THIRD] && !places[SNL_KEY_AGAIN]) {
        return snl_json_refuse_value(
            json, places[SNL_KEY_THIRD],
            "needs a roll that earns another; add one, such as \"again\":6");
    }
    return !places[SNL_KEY_ENTER_ON] || places[SNL_KEY_ENTER] ||
           snl_json_refuse_value(json, places[SNL_KEY_ENTER_ON],
                                 "needs a roll to enter with; add one, such as \"enter\":6");
}

static bool read_turn_object(snl_cursor *json, snl_players *players) {
    snl_place object = snl_json_place(json);
    snl_place places[SNL_MEANINGS] = {NULL};
    snl_items items;
    for (bool more = snl_json_enter(json, &items); more; more = snl_json_next(json, &items)) {
        if (!read_turn_member(json, players, places)) {
            return false;
        }
    }
    return !json->failed && check_needed_keys(json, object, places);
}

bool snl_read_players_value(snl_cursor *json, const snl_board *board, snl_players *players) {
    *players = (snl_players){.board = board};
    return snl_json_kind(json) == SNL_JSON_OBJECT ? read_turn_object(json, players)
                                                  : read_player_count(json, players);
}

static bool is_lone_number(snl_cursor json) {
    return snl_json_kind(&json) == SNL_JSON_NUMBER && snl_json_skip(&json) &&
           snl_json_finish(&json);
}

bool snl_read_players(snl_bytes text, const snl_board *board, snl_players *players,
                      snl_call *call) {
    snl_cursor json = snl_json_open(text, "players ", call);
    if (snl_json_kind(&json) != SNL_JSON_OBJECT && !is_lone_number(json)) {
        return snl_json_wrong_document(&json,
                                       "a count, or an object such as "
                                       "{\"players\":4,\"again\":6} or {\"players\":[65,81]}");
    }
    return snl_read_players_value(&json, board, players) && snl_json_finish(&json);
}
