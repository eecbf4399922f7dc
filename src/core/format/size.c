#include "core/format/size.h"

#include "core/game/board.h"

#include <math.h>

bool snl_state_measure(snl_call *call, snl_measure *measure, snl_place place, int32_t value) {
    if (value < 1) {
        return snl_refuse_value(call, place, "is not a count; use a whole number, at least 1");
    }
    if (value > SNL_MAX_SQUARES) {
        return snl_refuse_value(call, place, "is too large; the limit is %d squares (%d x %d)",
                                SNL_MAX_SQUARES, SNL_MAX_SIDE, SNL_MAX_SIDE);
    }
    if (measure->value && measure->value != (uint32_t)value) {
        return snl_refuse_at(call, place,
                             "the sizes disagree, %d here and %u earlier; keep one, and count "
                             "all the squares, not one side",
                             value, measure->value);
    }
    *measure = (snl_measure){.value = (uint32_t)value, .place = place};
    return true;
}

static uint32_t default_columns(uint32_t squares) {
    const uint32_t side = (uint32_t)sqrt(squares);
    return side * side == squares ? side : SNL_USUAL_COLUMNS;
}

static bool multiply_dimensions(snl_call *call, snl_size *size) {
    const uint32_t rows = size->rows.value;
    const uint32_t columns = size->columns.value;
    const uint64_t product = (uint64_t)rows * columns;
    if (product > SNL_MAX_SQUARES) {
        return snl_refuse_at(call, size->rows.place,
                             "%u rows of %u are too many; the limit is %d squares (%d x %d)", rows,
                             columns, SNL_MAX_SQUARES, SNL_MAX_SIDE, SNL_MAX_SIDE);
    }
    if (size->squares.value && size->squares.value != product) {
        return snl_refuse_at(call, size->squares.place,
                             "the sizes disagree: %u squares are not %u rows of %u; correct or "
                             "remove one",
                             size->squares.value, rows, columns);
    }
    size->squares.value = (uint32_t)product;
    return true;
}

bool snl_settle_size(snl_call *call, snl_size *size, uint32_t highest_square) {
    if (!size->columns.value && size->width > 0 && size->height > 0 &&
        (int64_t)size->width * size->height == size->squares.value) {
        size->columns.value = (uint32_t)size->width;
    }
    const uint32_t rows = size->rows.value;
    if (rows && size->columns.value) {
        return multiply_dimensions(call, size);
    }
    const bool counted = size->squares.value != 0;
    if (!counted) {
        if (!snl_usual_size_fits(highest_square)) {
            return snl_refuse_at(
                call, size->board,
                "the board has no size; add the number of all its squares as \"squares\", or "
                "\"rows\" and \"columns\"; if another key has it, try snl_import");
        }
        size->squares.value = SNL_USUAL_SQUARES;
        size->is_assumed = true;
    }
    const uint32_t squares = size->squares.value;
    if (!size->columns.value) {
        size->columns.value = default_columns(squares);
    }
    // "rows" alone does not set the size, but must fit it: {"rows":8,"jumps":[[98,2]]} is refused.
    const bool rows_fit = !rows || rows == (squares - 1) / size->columns.value + 1 ||
                          (counted && squares % rows == 0);
    return rows_fit || snl_refuse_at(call, size->rows.place,
                                     "the sizes disagree: %u rows do not make %u squares; add "
                                     "\"columns\", or correct one",
                                     rows, squares);
}
