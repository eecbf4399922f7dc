// Which of the numbers that may be a board's size is that. docs/importing.md has the order.
#include "import/facts.h"

#include <math.h>

typedef struct size_finder {
    const snl_tree *tree;
    const snl_node *const *stated;
    snl_draft *draft;
    int64_t highest;
    int64_t squares;       // as far as is known
    int64_t side;          // if that rests on taking a number for one
    const snl_node *rival; // was ignored, but may be the size
} size_finder;

static bool state_measure(const size_finder *finder, snl_measure *measure, const snl_node *source,
                          int64_t value) {
    return snl_state_measure(finder->draft->call, measure, source,
                             value < SNL_HUGE_WHOLE ? (int32_t)value : SNL_HUGE_WHOLE);
}

// Whether a stored board could state its size so: in JSON, under one of its own keys.
static bool is_strictly_stated(const size_finder *finder, const snl_node *source) {
    const snl_node *board = source->parent;
    bool is_strict =
        finder->tree->is_json && board == finder->draft->size.board && snl_meaning_of(source->key);
    for (; board; board = board->parent) {
        is_strict &= !board->key.bytes;
    }
    return is_strict;
}

// A size that is far beyond the jumps may be in pixels, and 101 may be an array's length.
static void doubt_taken(const size_finder *finder, const snl_node *source, int64_t squares) {
    const int64_t side = squares > 1 ? (int64_t)sqrt((double)squares) : 0;
    const bool may_be_a_score =
        (source->words & (SNL_WORD_TALLY | SNL_WORD_MAX)) && !(source->words & SNL_WORD_SQUARE);
    const bool may_be_a_variable = finder->tree->code_line && source->words == SNL_WORD_SIZE &&
                                   snl_usual_size_fits((uint32_t)finder->highest);
    const bool is_doubtful =
        (finder->highest && finder->highest * 2 <= squares) || side * side + 1 == squares ||
        ((may_be_a_score || may_be_a_variable) && squares != SNL_USUAL_SQUARES);
    if (source->is_guessed) {
        snl_doubt(finder->draft->doubts, SNL_DOUBT_SIZE, "took %d on line %u as the size",
                  source->whole, source->line);
    } else if (is_doubtful && !is_strictly_stated(finder, source)) {
        snl_doubt(finder->draft->doubts, SNL_DOUBT_SIZE,
                  "took the size from \"%s\" (%s), though the highest square named is %d",
                  snl_quote(source->key).text, snl_quote(source->text).text,
                  (int32_t)finder->highest);
    }
}

// Programs call many things "size", and so do settings that are also about drawing. `squares` is
// what it would mean.
static bool is_other_size(const size_finder *finder, const snl_node *size, int64_t squares) {
    if ((size->words & SNL_WORD_SQUARE) || squares == SNL_USUAL_SQUARES) {
        return false;
    }
    if (!finder->tree->code_line) {
        const snl_node *looks = finder->stated[SNL_FACT_LOOKS];
        const bool is_among_looks =
            looks && (looks->whole > 1 || !is_strictly_stated(finder, size));
        const bool may_be_pixels =
            size->whole >= SNL_LEAST_PIXELS && !snl_fits_closely(finder->highest, squares);
        const bool may_be_a_jumps = size->parent->use == SNL_USED && size->words == SNL_WORD_SIZE &&
                                    finder->highest <= SNL_USUAL_SQUARES;
        return may_be_pixels &&
               (is_among_looks || may_be_a_jumps || (size->words & SNL_WORD_PLACE));
    }
    const bool is_odd_side = squares != size->whole && !(size->words & SNL_WORD_BOARD) &&
                             snl_usual_size_fits((uint32_t)finder->highest);
    return !snl_fits_closely(finder->highest, squares) || is_odd_side ||
           squares == SNL_USUAL_SQUARES + 1;
}

static bool state_sizes(size_finder *finder) {
    for (uint32_t fact = SNL_FACT_SIZE; fact < SNL_FACT_ROWS && finder->stated[fact]; fact++) {
        const snl_node *size = finder->stated[fact];
        const int64_t value = size->whole;
        const bool is_side = value > 0 && value < finder->highest &&
                             snl_fits_closely(finder->highest, value * value);
        const int64_t squares = is_side ? value * value : value;
        if (is_other_size(finder, size, squares)) {
            snl_doubt_size(size, finder->draft->doubts);
            finder->rival = snl_suits_unusual_size(value) ? size : finder->rival;
            continue;
        }
        finder->side = is_side && (finder->side || !finder->squares) ? value : 0;
        finder->squares = squares;
        doubt_taken(finder, size, squares);
        if (!state_measure(finder, &finder->draft->size.squares, size, squares)) {
            return false;
        }
    }
    return true;
}

// Rows and columns are taken at their word. A width and a height must also suit the jumps.
static bool state_dimensions(size_finder *finder) {
    const snl_node *const *stated = finder->stated;
    const snl_node *across = stated[stated[SNL_FACT_COLUMNS] ? SNL_FACT_COLUMNS : SNL_FACT_WIDTH];
    const snl_node *down = stated[stated[SNL_FACT_ROWS] ? SNL_FACT_ROWS : SNL_FACT_HEIGHT];
    int32_t width = across ? across->whole : 0;
    int32_t height = down ? down->whole : 0;
    const bool is_certain = stated[SNL_FACT_COLUMNS] && stated[SNL_FACT_ROWS];
    if (!is_certain && stated[SNL_FACT_DIMENSIONS] &&
        !snl_fits_closely(finder->highest, (int64_t)width * height)) {
        across = down = stated[SNL_FACT_DIMENSIONS];
        snl_read_dimensions(across, &width, &height);
    }
    const int64_t product = (int64_t)width * height;
    if (is_certain || (width > 0 && height > 0 &&
                       (finder->squares ? product == finder->squares
                                        : snl_fits_closely(finder->highest, product)))) {
        finder->squares = product;
        finder->side = 0;
        doubt_taken(finder, across, product);
    } else {
        across = stated[SNL_FACT_COLUMNS];
        down = stated[SNL_FACT_ROWS];
        width = across ? across->whole : 0;
        height = down ? down->whole : 0;
    }
    for (uint32_t fact = SNL_FACT_WIDTH; fact <= SNL_FACT_DIMENSIONS; fact++) {
        if (stated[fact] && stated[fact] != across && stated[fact] != down) {
            snl_doubt_size(stated[fact], finder->draft->doubts);
        }
    }
    snl_size *size = &finder->draft->size;
    return (!across || state_measure(finder, &size->columns, across, width)) &&
           (!down || state_measure(finder, &size->rows, down, height));
}

// Refuses to take the board for one of `side` by `side` if something else may be its size.
static bool check_no_rival(const size_finder *finder, int64_t side) {
    const snl_node *rival = finder->rival;
    for (uint32_t fact = SNL_FACT_ROWS; fact <= SNL_FACT_HEIGHT; fact++) {
        const int64_t other = finder->stated[fact] ? finder->stated[fact]->whole : side;
        rival = other != side && snl_fits_closely(finder->highest, other * side)
                    ? finder->stated[fact]
                    : rival;
    }
    return !rival || rival->whole == side || rival->whole == side * side ||
           snl_fail_at(finder->draft->call, rival,
                       "'%s' may be the board's size, but it is not clear; state \"squares\", or "
                       "pass it, as in snl_import(text, squares)",
                       snl_name_of(rival).text);
}

// With no size at all, snl_build_board assumes the usual one, and gives the warning.
bool snl_choose_size(const snl_tree *tree, const snl_facts *facts, int64_t highest,
                     uint32_t squares, snl_draft *draft) {
    size_finder finder = {.tree = tree,
                          .stated = facts->stated,
                          .draft = draft,
                          .highest = highest,
                          .rival = facts->stated[SNL_FACT_OTHER_SIZE]};
    if (!state_sizes(&finder) || !state_dimensions(&finder)) {
        return false;
    }
    if (draft->has_grid || (finder.squares && !finder.side)) {
        return true;
    }
    if (finder.side) {
        snl_doubt(draft->doubts, SNL_DOUBT_SIZE, "took %d as a side", (int32_t)finder.side);
        return squares == finder.squares || check_no_rival(&finder, finder.side);
    }
    if (squares) {
        return state_measure(&finder, &draft->size.squares, draft->size.board, squares);
    }
    return snl_usual_size_fits((uint32_t)highest)
               ? check_no_rival(&finder, SNL_USUAL_COLUMNS)
               : snl_fail_at(draft->call, draft->size.board,
                             "the board has no size, and its highest square is %d; pass the number "
                             "of squares, as in snl_import(text, squares)",
                             (int32_t)highest);
}
