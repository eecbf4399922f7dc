#include "import/draft.h"

#include "format/read.h"
#include "format/size.h"
#include "import/jumps.h"

#include <stdlib.h>

typedef struct stored_draft {
    const snl_tree *tree;
    const snl_node *node;
    snl_facts *facts;
    snl_collection jumps;
    bool is_guessed;       // nothing names the jumps as such
    int64_t highest;       // square that the jumps name, or that the grid has
    int64_t squares;       // as far as is known
    int64_t side;          // if the size rests on taking a number for that
    const snl_node *rival; // was ignored, but may be the size
    snl_buffer text;
    const snl_node *sources[SNL_FACT_CHAIN + 1]; // of the members in `text`
} stored_draft;

// The strict reader checks that the sizes agree, so each has a spelling of its own.
static const char *const stored_keys[SNL_FACT_CHAIN + 1] = {
    "squares", "size",      "cells", "goal", "rows", "columns", [SNL_FACT_START] = "start",
    "die",     "overshoot", "chain"};

static const struct {
    snl_words kind;
    const char *key;
} stored_lists[] = {
    {SNL_WORD_SNAKE, "snakes"}, {SNL_WORD_LADDER, "ladders"}, {SNL_WORD_JUMP, "jumps"}};

// --- Writing ---

// A value that makes no sense is written as a short string, for the strict reader to quote.
static void write_node(const snl_node *node, snl_buffer *out) {
    enum { STEPS_PER_ITEM = 20 };
    if (node->form == SNL_FORM_GROUP) {
        snl_buffer_add_text(out, "[");
        for (const snl_node *item = node->first; item && snl_spend(out->call, STEPS_PER_ITEM);
             item = item->next) {
            write_node(item, out);
            snl_buffer_add_text(out, item->next ? "," : "");
        }
        snl_buffer_add_text(out, "]");
    } else if (node->whole != SNL_NOT_WHOLE) {
        snl_buffer_print(out, "%d", node->whole);
    } else if (node->form == SNL_FORM_NULL ||
               (!node->is_quoted && snl_is_one_of(node->text, " true True false False "))) {
        snl_buffer_add_text(out, node->form == SNL_FORM_NULL           ? "null"
                                 : (node->text.bytes[0] | 0x20) == 't' ? "true"
                                                                       : "false");
    } else {
        snl_excerpt excerpt = snl_quote(node->text);
        for (char *at = excerpt.text; (at = strpbrk(at, "\"\\"));) {
            *at = '\'';
        }
        snl_buffer_print(out, "\"%s\"", excerpt.text);
    }
}

// Writes the source's own value if `value` is 0.
static void write_member(stored_draft *draft, uint32_t fact, const snl_node *source,
                         int64_t value) {
    draft->sources[fact] = source;
    snl_buffer_print(&draft->text, "\"%s\":", stored_keys[fact]);
    if (value) {
        snl_buffer_print(&draft->text, "%d",
                         value < SNL_HUGE_WHOLE ? (int32_t)value : SNL_HUGE_WHOLE);
    } else {
        write_node(source, &draft->text);
    }
    snl_buffer_add_text(&draft->text, ",");
}

static void write_lists(stored_draft *draft) {
    const snl_found_jump *jumps = draft->jumps.found.data;
    for (size_t list = 0; list < SNL_COUNT(stored_lists); list++) {
        snl_buffer_print(&draft->text, "\"%s\":[", stored_lists[list].key);
        for (uint32_t i = 0; i < draft->jumps.survey.jumps; i++) {
            if (jumps[i].kind == stored_lists[list].kind) {
                snl_buffer_print(&draft->text, "[%d,%d],", jumps[i].from, jumps[i].to);
            }
        }
        snl_buffer_add_text(&draft->text, "],");
    }
}

// --- The size ---

static bool is_in_upper_half(const stored_draft *draft, int64_t squares) {
    return draft->highest <= squares && draft->highest * 2 > squares;
}

static void doubt_fact(stored_draft *draft, const snl_node *member) {
    if (member) {
        snl_doubt_key(&draft->facts->doubts, member->key);
    }
}

// Programs call many things "size", and so do settings that are also about drawing. `squares` is
// what it would mean.
static bool is_other_size(const stored_draft *draft, const snl_node *size, int64_t squares) {
    if ((size->words & SNL_WORD_SQUARE) || squares == SNL_USUAL_SQUARES) {
        return false;
    }
    if (!draft->tree->code_line) {
        return (draft->facts->stated[SNL_FACT_LOOKS] || (size->words & SNL_WORD_PLACE)) &&
               size->whole >= SNL_LEAST_PIXELS && !is_in_upper_half(draft, squares);
    }
    const bool is_odd_side = squares != size->whole && !(size->words & SNL_WORD_BOARD) &&
                             snl_usual_size_fits((uint32_t)draft->highest);
    return !is_in_upper_half(draft, squares) || is_odd_side || squares == SNL_USUAL_SQUARES + 1;
}

static void write_stated_sizes(stored_draft *draft) {
    for (uint32_t fact = SNL_FACT_SIZE; fact < SNL_FACT_ROWS && draft->facts->stated[fact];
         fact++) {
        const snl_node *size = draft->facts->stated[fact];
        const int64_t value = size->whole;
        const bool is_side =
            value > 0 && value < draft->highest && is_in_upper_half(draft, value * value);
        const int64_t squares = is_side ? value * value : value;
        if (is_other_size(draft, size, squares)) {
            doubt_fact(draft, size);
            draft->rival = snl_suits_unusual_size(value) ? size : draft->rival;
        } else {
            draft->side = is_side && (draft->side || !draft->squares) ? value : 0;
            draft->squares = squares;
            write_member(draft, fact, size, is_side ? squares : 0);
        }
    }
}

// Rows and columns are taken at their word. A width and a height must also suit the jumps.
static void write_dimensions(stored_draft *draft) {
    const snl_node *const *stated = draft->facts->stated;
    const snl_node *across =
        stated[SNL_FACT_COLUMNS] ? stated[SNL_FACT_COLUMNS] : stated[SNL_FACT_WIDTH];
    const snl_node *down = stated[SNL_FACT_ROWS] ? stated[SNL_FACT_ROWS] : stated[SNL_FACT_HEIGHT];
    int32_t width = across ? across->whole : 0;
    int32_t height = down ? down->whole : 0;
    const bool is_certain = stated[SNL_FACT_COLUMNS] && stated[SNL_FACT_ROWS];
    if (!is_certain && stated[SNL_FACT_DIMENSIONS] &&
        !is_in_upper_half(draft, (int64_t)width * height)) {
        across = down = stated[SNL_FACT_DIMENSIONS];
        snl_read_dimensions(across, &width, &height);
    }
    const int64_t product = (int64_t)width * height;
    const bool are_used =
        is_certain ||
        (width > 0 && height > 0 &&
         (draft->squares ? product == draft->squares : is_in_upper_half(draft, product)));
    if (are_used) {
        draft->squares = product;
        draft->side = 0;
    } else {
        across = stated[SNL_FACT_COLUMNS];
        down = stated[SNL_FACT_ROWS];
    }
    if (across) {
        write_member(draft, SNL_FACT_COLUMNS, across, are_used && !is_certain ? width : 0);
    }
    if (down) {
        write_member(draft, SNL_FACT_ROWS, down, are_used && !is_certain ? height : 0);
    }
    for (uint32_t fact = SNL_FACT_WIDTH; fact <= SNL_FACT_DIMENSIONS; fact++) {
        doubt_fact(draft, stated[fact] == across || stated[fact] == down ? NULL : stated[fact]);
    }
}

// Refuses to take the board for one of `side` by `side` if something else may be its size.
static bool check_no_rival(const stored_draft *draft, int64_t side) {
    const snl_node *const *stated = draft->facts->stated;
    const snl_node *rival = draft->rival;
    for (uint32_t fact = SNL_FACT_ROWS; fact <= SNL_FACT_HEIGHT; fact++) {
        const int64_t other = stated[fact] ? stated[fact]->whole : side;
        rival = other != side && is_in_upper_half(draft, other * side) ? stated[fact] : rival;
    }
    return !rival || rival->whole == side || rival->whole == side * side ||
           snl_fail_at(draft->tree, rival,
                       "this may be the board's size, but it is not clear; state \"squares\", or "
                       "pass it, as in snl_import(text, squares)");
}

// With no size at all, the strict reader assumes the usual one, and gives the warning.
static bool write_size(stored_draft *draft, uint32_t squares) {
    draft->rival = draft->facts->stated[SNL_FACT_OTHER_SIZE];
    write_stated_sizes(draft);
    write_dimensions(draft);
    if (draft->node->role == SNL_ROLE_GRID || (draft->squares && !draft->side)) {
        return true;
    }
    if (draft->side) {
        snl_doubt(&draft->facts->doubts, "took %d as a side", (int32_t)draft->side);
        return squares == draft->squares || check_no_rival(draft, draft->side);
    }
    draft->squares = squares ? squares : SNL_USUAL_SQUARES;
    if (squares && !draft->sources[SNL_FACT_SIZE]) {
        write_member(draft, SNL_FACT_SIZE, draft->node, squares);
    }
    if (draft->sources[SNL_FACT_SIZE]) {
        return true;
    }
    return snl_usual_size_fits((uint32_t)draft->highest)
               ? check_no_rival(draft, SNL_USUAL_COLUMNS)
               : snl_fail_at(draft->tree, draft->node,
                             "the board has no size, and its highest square is %d; pass the number "
                             "of squares, as in snl_import(text, squares)",
                             (int32_t)draft->highest);
}

// --- Refusing what is doubtful ---

static bool refuse_member(const stored_draft *draft, const snl_node *member, const char *problem) {
    return snl_fail_at(draft->tree, member, "\"%s\" %s",
                       snl_quote(member->key.bytes ? member->key : member->text).text, problem);
}

static bool check_facts(const stored_draft *draft) {
    const snl_node *const *stated = draft->facts->stated;
    if (stated[SNL_FACT_RIVAL]) {
        return refuse_member(draft, stated[SNL_FACT_RIVAL],
                             "disagrees with an earlier key; keep one");
    }
    if (stated[SNL_FACT_OTHER_DIE] && !stated[SNL_FACT_DIE]) {
        return refuse_member(
            draft, stated[SNL_FACT_OTHER_DIE],
            "speaks of other dice; state them with \"die\", such as \"die\":8 or \"die\":\"2d6\"");
    }
    return !stated[SNL_FACT_OTHER_START] || stated[SNL_FACT_START] ||
           refuse_member(
               draft, stated[SNL_FACT_OTHER_START],
               "may say where tokens start; state that with \"start\", such as \"start\":0");
}

// A board without snakes, or without ladders, has most likely lost them.
static bool check_complete(const stored_draft *draft) {
    const snl_tree *tree = draft->tree;
    const snl_collection *all = &draft->jumps;
    const snl_node *const *stated = draft->facts->stated;
    const bool in_list =
        draft->node->parent && draft->node->parent->parent && !draft->node->key.bytes;
    const snl_words missing =
        (all->survey.downs ? 0U : SNL_WORD_SNAKE) | (all->survey.ups ? 0U : SNL_WORD_LADDER);
    const snl_words unlisted = missing & ~all->kinds;
    const snl_node *other = stated[(all->kinds & SNL_WORD_JUMP || !unlisted) && all->survey.jumps
                                       ? SNL_FACT_OTHER_JUMPS
                                       : SNL_FACT_OTHER_LIST];
    const char *what = missing == SNL_WORD_LADDER  ? "ladders"
                       : missing == SNL_WORD_SNAKE ? "snakes"
                                                   : "jumps";
    if (missing && other && (unlisted || !all->survey.jumps)) {
        return refuse_member(draft, other,
                             snl_message_of("is not understood, and the board has no %s; if it "
                                            "holds them, list them as pairs under \"%s\"",
                                            what, what)
                                 .text);
    }
    const bool is_elsewhere = (tree->mentioned & unlisted) && !(all->kinds & SNL_WORD_JUMP) &&
                              !(in_list && draft->facts->has_own_size);
    const bool is_fragment = draft->is_guessed ||
                             (draft->node->role == SNL_ROLE_LIST && draft->node->parent) ||
                             (!draft->facts->has_own_size && in_list && !all->survey.jumps);
    return !missing || !(tree->code_line || is_elsewhere || is_fragment) ||
           snl_fail_at(
               tree, draft->node,
               "the board's %s were not found; list them beside the rest, as pairs under \"%s\"",
               what, what);
}

// --- The strict reader's refusals ---

// The node from which the value at `path` in the stored form was written.
static const snl_node *source_at(const stored_draft *draft, const char *path) {
    const size_t size = strcspn(path, "[:");
    const snl_string key = {.bytes = (const uint8_t *)path + 2, .size = size < 2 ? 0 : size - 2};
    unsigned long index = path[size] == '[' ? strtoul(path + size + 1, NULL, 10) : 0;
    const snl_found_jump *jumps = draft->jumps.found.data;
    for (size_t list = 0; list < SNL_COUNT(stored_lists); list++) {
        const bool is_list =
            snl_is_one_of(key, snl_message_of(" %s ", stored_lists[list].key).text);
        for (uint32_t i = 0; is_list && i < draft->jumps.survey.jumps; i++) {
            if (jumps[i].kind == stored_lists[list].kind && index-- == 0) {
                return jumps[i].node;
            }
        }
    }
    for (size_t fact = 0; fact < SNL_COUNT(stored_keys); fact++) {
        if (draft->sources[fact] &&
            snl_is_one_of(key, snl_message_of(" %s ", stored_keys[fact]).text)) {
            return draft->sources[fact];
        }
    }
    const snl_node *row =
        snl_is_one_of(key, " grid ") && path[size] == '[' ? draft->node->first : NULL;
    while (row && row->index != index) {
        row = row->next;
    }
    return row ? row : draft->node;
}

static bool read_strictly(stored_draft *draft, snl_board *board) {
    snl_call *call = draft->tree->call;
    const snl_bytes text = {.bytes = draft->text.data, .size = draft->text.size};
    if (call->halt ||
        snl_read_board_with_doubts(text, &snl_no_rules, board, &draft->facts->doubts, call)) {
        return !call->halt;
    }
    const snl_message refusal = call->refusal;
    const char *cause = refusal.text[0] == '$' ? strstr(refusal.text, ": ") : NULL;
    return snl_fail_at(draft->tree, source_at(draft, cause ? refusal.text : "$"), "%s",
                       cause ? cause + 2 : refusal.text);
}

// --- The whole ---

static bool collect_members(stored_draft *draft) {
    const bool is_list = draft->node->role == SNL_ROLE_LIST;
    for (const snl_node *member = is_list ? draft->node : draft->node->first; member;
         member = is_list ? NULL : member->next) {
        if (member->role == SNL_ROLE_GRID) {
            return snl_fail_at(draft->tree, member,
                               "the board has both a grid and a list of jumps; keep one");
        }
        if (!is_list && member->role != SNL_ROLE_JUMPS) {
            continue;
        }
        if (member->is_guessed && member->key.bytes && !is_list) {
            snl_doubt(&draft->facts->doubts, "took \"%s\" as jumps", snl_quote(member->key).text);
        }
        draft->is_guessed |= member->is_guessed;
        if (!snl_add_to_collection(&draft->jumps, member, member->words)) {
            return false;
        }
    }
    return snl_finish_collection(&draft->jumps) && check_complete(draft);
}

bool snl_build_board(const snl_tree *tree, const snl_node *node, snl_facts *facts, uint32_t squares,
                     snl_board *board) {
    stored_draft draft = {.tree = tree,
                          .node = node,
                          .facts = facts,
                          .jumps = {.tree = tree, .found = {.call = tree->call}},
                          .text = {.call = tree->call}};
    const bool is_grid = node->role == SNL_ROLE_GRID;
    if (!check_facts(&draft) || (!is_grid && !collect_members(&draft))) {
        return false;
    }
    draft.highest = is_grid ? (int64_t)node->count * node->count : draft.jumps.survey.highest;
    snl_buffer_add_text(&draft.text, "{");
    if (!write_size(&draft, squares)) {
        return false;
    }
    if (draft.is_guessed && draft.highest * 2 <= draft.squares) {
        return snl_fail_at(
            tree, node,
            "some pairs were found, but they may not be jumps; if they are, name them \"jumps\"");
    }
    for (uint32_t fact = SNL_FACT_START; fact <= SNL_FACT_CHAIN; fact++) {
        if (facts->stated[fact]) {
            write_member(&draft, fact, facts->stated[fact], 0);
        }
    }
    if (is_grid) {
        snl_buffer_add_text(&draft.text, "\"grid\":");
        write_node(node, &draft.text);
    } else {
        write_lists(&draft);
    }
    snl_buffer_add_text(&draft.text, "}");
    return read_strictly(&draft, board);
}
