#include "core/format/grid.h"

#include "core/format/build.h"
#include "core/scan/scan.h"

typedef struct row_shape {
    snl_place place;
    uint32_t cells;
    bool is_pair; // two whole numbers, neither negative
} row_shape;

static bool measure_row(snl_cursor *json, row_shape *row) {
    *row = (row_shape){.place = snl_json_place(json), .is_pair = true};
    if (snl_json_kind(json) != SNL_JSON_ARRAY) {
        const bool is_jump = snl_json_kind(json) == SNL_JSON_OBJECT;
        return snl_json_skip(json) &&
               snl_json_refuse_value(
                   json, row->place, "is not a row; %s",
                   is_jump ? "write a list of jumps as {\"squares\":100,\"jumps\":[...]}"
                           : "a grid is an array of arrays, such as [[-1,-1],[-1,3]]");
    }
    snl_items items;
    for (bool more = snl_json_enter(json, &items); more; more = snl_json_next(json, &items)) {
        int32_t value = 0;
        if (!snl_json_whole(json, &value)) {
            return false;
        }
        row->cells++;
        row->is_pair &= value >= 0;
    }
    row->is_pair &= row->cells == 2;
    return !json->failed;
}

// Refuses the array at the cursor if it has bad syntax or is not n rows of n cells.
static void check_shape(snl_cursor *json) {
    snl_place grid = snl_json_place(json);
    row_shape first = {.cells = 0};
    row_shape different = {.place = NULL};
    uint32_t rows = 0;
    bool all_pairs = true;
    snl_items items;
    for (bool more = snl_json_enter(json, &items); more; more = snl_json_next(json, &items)) {
        row_shape row;
        if (!measure_row(json, &row)) {
            return;
        }
        if (rows++ == 0) {
            first = row;
        } else if (row.cells != first.cells && !different.place) {
            different = row;
        }
        all_pairs &= row.is_pair;
    }
    if (json->failed) {
        return;
    }
    const row_shape *wrong = first.cells == rows ? &different : &first;
    if (rows == 0) {
        snl_json_refuse_at(json, grid, "the grid is empty; the smallest is [[-1]]");
    } else if (all_pairs && rows != 2) {
        snl_json_refuse_at(json, grid,
                           "the rows look like [from,to] pairs, not a square grid; write them as "
                           "{\"squares\":100,\"jumps\":[[16,6],...]}");
    } else if (rows > SNL_MAX_SIDE || first.cells > SNL_MAX_SIDE) {
        snl_json_refuse_at(json, grid, "the grid is %u x %u; the limit is %d x %d, or %d squares",
                           rows, first.cells, SNL_MAX_SIDE, SNL_MAX_SIDE, SNL_MAX_SQUARES);
    } else if (wrong->place) {
        snl_check_row(json->call, wrong->place, wrong->cells, rows);
        snl_json_word_refusal(json);
    }
}

static bool read_cell(snl_cursor *json, snl_board *board, uint32_t square) {
    snl_place place = snl_json_place(json);
    int32_t to = 0;
    if (!snl_json_usual_number(json, &to)) {
        snl_value value;
        if (!snl_json_value(json, &value)) {
            return false;
        }
        to = value.kind == SNL_JSON_NULL ? -1 : value.whole;
    }
    return snl_set_cell(board, square, place, to, json->call) || snl_json_word_refusal(json);
}

static bool read_row(snl_cursor *json, snl_board *board, uint32_t rows_below) {
    if (snl_json_kind(json) != SNL_JSON_ARRAY) {
        return false;
    }
    uint32_t column = 0;
    snl_items items;
    for (bool more = snl_json_enter(json, &items); more; more = snl_json_next(json, &items)) {
        if (column == board->columns ||
            !read_cell(json, board, snl_square_at(board, rows_below, column++))) {
            return false;
        }
    }
    return !json->failed && column == board->columns;
}

// Reads an n x n grid, where n is the length of the first row. For any other shape it returns false
// and leaves check_shape to word the refusal.
static bool read_rows(snl_cursor *json, snl_board *board) {
    snl_items rows;
    if (!snl_json_enter(json, &rows)) {
        return false;
    }
    snl_cursor ahead = *json;
    row_shape first;
    if (!measure_row(&ahead, &first) || first.cells == 0 || first.cells > SNL_MAX_SIDE) {
        return false;
    }
    const uint32_t side = first.cells;
    const bool could_hold_it = snl_json_room(json) >= (size_t)side * side;
    if (!could_hold_it || !snl_board_create(board, side * side, side, json->call)) {
        return false;
    }
    for (uint32_t rows_below = side; rows_below-- > 0;) {
        if (!read_row(json, board, rows_below) || snl_json_next(json, &rows) != (rows_below > 0)) {
            return false;
        }
    }
    return !json->failed;
}

bool snl_read_grid(snl_cursor *json, snl_board *board) {
    if (snl_scan_grid(json, board)) {
        return true;
    }
    snl_cursor again = *json;
    if (!json->call->halt && read_rows(json, board)) {
        return true;
    }
    // A wrong shape explains more than a bad cell does, so its error replaces the cell's.
    if (!json->call->halt) {
        check_shape(&again);
    }
    return false;
}
