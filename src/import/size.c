// Chooses a board's size among the numbers that may state it. docs/importing.md has the rules.
#include "import/facts.h"

#include <math.h>

typedef struct size_finder {
    const snl_node *const *stated;
    snl_draft *draft;
    bool is_program;
    int64_t highest, given; // the highest square named, and the `squares` argument or 0
    int64_t squares, side;  // the size so far, or 0; a number that was taken as a side, or 0
    const snl_node *rival;  // a member that was set aside but may be the size, or NULL
} size_finder;

static void set_aside(const size_finder *finder, const snl_node *member) {
    snl_warn(finder->draft->warnings, SNL_WARNING_SIZE, "ignored \"%s\" (%s)",
             snl_quote(member->key).text, snl_quote(member->text).text);
}

static bool suits(const size_finder *finder, int64_t squares) {
    return (squares && squares == finder->given) || snl_fits_closely(finder->highest, squares);
}

// Whether the size may as well be a score, any variable, pixels or the length of an array.
static bool may_not_be_the_size(const size_finder *finder, const snl_node *size, int64_t squares) {
    const snl_words words = size->words;
    const bool is_score = (words & SNL_WORD_PLACE) && (words & (SNL_WORD_TALLY | SNL_WORD_PLURAL));
    const bool is_variable = words == SNL_WORD_SIZE && (size->is_local || squares != size->whole);
    const bool may_be_usual = snl_usual_size_fits((uint32_t)finder->highest);
    const bool is_far = !(words & SNL_WORD_SQUARE) && !suits(finder, squares);
    const bool is_drawn = finder->stated[SNL_FACT_CELL_SIZE] || (words & SNL_WORD_PLACE);
    const int64_t side = squares > 0 ? (int64_t)sqrt((double)squares) : 0;
    const bool is_one_more = squares % 10 == 1 || (squares % 10 && side * side + 1 == squares);
    const bool is_other = size->whole == squares && (snl_spells_one_of(size->key, " gridsize ") ||
                                                     (is_one_more && squares > finder->highest));
    return (is_score && may_be_usual) || (is_far && is_drawn && squares >= SNL_LEAST_PIXELS) ||
           (finder->is_program &&
            (is_far || is_other || squares < finder->highest || (is_variable && may_be_usual)));
}

static bool state_size(size_finder *finder, const snl_node *size) {
    const int64_t value = size->whole;
    const bool may_be_side =
        !(size->words & (SNL_WORDS_WHERE | SNL_WORD_GOAL)) || (size->words & SNL_WORD_SIDE);
    const bool is_side =
        may_be_side && value > 0 && value < finder->highest && suits(finder, value * value);
    const int64_t squares = is_side ? value * value : value;
    if (squares != SNL_USUAL_SQUARES && squares != finder->given &&
        may_not_be_the_size(finder, size, squares)) {
        const bool is_rival = value < 0 || value >= finder->highest ||
                              (value > SNL_USUAL_COLUMNS && value <= SNL_MOST_SIDE);
        finder->rival = is_rival ? size : finder->rival;
        set_aside(finder, size);
        return true;
    }
    if (size->is_guessed) {
        snl_warn(finder->draft->warnings, SNL_WARNING_SIZE, "took %d as the size", size->whole);
    }
    finder->side = is_side && (finder->side || !finder->squares) ? value : 0;
    finder->squares = squares;
    return snl_state_measure(finder->draft->call, &finder->draft->size.squares, size,
                             (int32_t)squares);
}

// Rows and columns are taken at their word. A width and a height may be pixels.
static bool state_dimensions(size_finder *finder) {
    const snl_node *const *stated = finder->stated;
    const snl_node *across = stated[stated[SNL_FACT_COLUMNS] ? SNL_FACT_COLUMNS : SNL_FACT_WIDTH];
    const snl_node *down = stated[stated[SNL_FACT_ROWS] ? SNL_FACT_ROWS : SNL_FACT_HEIGHT];
    const int64_t product = across && down ? (int64_t)across->whole * down->whole : 0;
    const bool is_small = product && across->whole <= SNL_MOST_SIDE && down->whole <= SNL_MOST_SIDE;
    const bool is_taken =
        (stated[SNL_FACT_COLUMNS] && stated[SNL_FACT_ROWS]) ||
        (finder->squares ? product == finder->squares
                         : suits(finder, product) || (is_small && !finder->is_program));
    const int64_t side = finder->side ? finder->side : SNL_USUAL_COLUMNS;
    for (uint32_t fact = SNL_FACT_ROWS; !is_taken && fact <= SNL_FACT_HEIGHT; fact++) {
        const snl_node *lone = stated[fact];
        // A measure that was not taken may still show that the board is not `side` by `side`.
        // `width: 12` with a snake on 98 suggests 120 squares, so 100 must not be assumed.
        if (lone && (!finder->squares || finder->side) && lone->whole != side &&
            ((lone->words & SNL_WORD_SIZE) ||
             snl_fits_closely(finder->highest, lone->whole * side))) {
            finder->rival = lone;
            finder->squares = finder->side = 0;
        } else if (lone && fact >= SNL_FACT_WIDTH && !finder->is_program) {
            set_aside(finder, lone);
        }
    }
    finder->squares = is_taken ? product : finder->squares;
    finder->side *= !is_taken;
    across = is_taken ? across : stated[SNL_FACT_COLUMNS];
    down = is_taken ? down : stated[SNL_FACT_ROWS];
    snl_draft *draft = finder->draft;
    return (!across ||
            snl_state_measure(draft->call, &draft->size.columns, across, across->whole)) &&
           (!down || snl_state_measure(draft->call, &draft->size.rows, down, down->whole));
}

// With no size at all, snl_build_board assumes the usual one, and gives the warning.
bool snl_choose_size(const snl_tree *tree, const snl_facts *facts, int64_t highest,
                     uint32_t squares, snl_draft *draft) {
    static const char cure[] = "set the squares option to the number of squares";
    const snl_node *other = facts->stated[SNL_FACT_OTHER_SIZE];
    size_finder finder = {facts->stated, draft, tree->is_program, highest, squares, .rival = other};
    const bool may_change = other && other->condition_line && (other->words & SNL_WORD_SIZE);
    for (uint32_t fact = SNL_FACT_SIZE; fact < SNL_FACT_ROWS && facts->stated[fact]; fact++) {
        if (!may_change && !state_size(&finder, facts->stated[fact])) {
            return false;
        }
    }
    const bool is_stated = state_dimensions(&finder);
    if (finder.side) {
        snl_warn(draft->warnings, SNL_WARNING_SIZE, "took %d as a side", (int32_t)finder.side);
    }
    if (!is_stated || draft->has_grid || finder.squares) {
        return is_stated;
    }
    const snl_node *rival = finder.rival;
    if (rival && !squares) {
        return snl_refuse_at(draft->call, rival, "'%s' (%s) may be the size, or something else; %s",
                             snl_name_of(rival).text, snl_quote(rival->text).text, cure);
    }
    if (rival) {
        set_aside(&finder, rival);
    }
    draft->size.squares = (snl_measure){squares, draft->size.board};
    return squares || snl_usual_size_fits((uint32_t)highest) ||
           snl_refuse_at(draft->call, draft->size.board, "the board has no size; %s", cure);
}
