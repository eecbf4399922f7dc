#include "import/board.h"

#include "import/causes.h"

static bool check_facts(const snl_tree *tree, const snl_node *const *stated) {
    if (stated[SNL_FACT_MORE_JUMPS]) {
        return snl_refuse_as_no_jump(tree, stated[SNL_FACT_MORE_JUMPS]);
    }
    const snl_node *die = stated[SNL_FACT_DIE] ? NULL : stated[SNL_FACT_OTHER_DIE];
    const snl_node *start = stated[SNL_FACT_START] ? NULL : stated[SNL_FACT_OTHER_START];
    const snl_node *member = die ? die : start ? start : stated[SNL_FACT_RIVAL];
    const char *problem =
        die     ? "speaks of other dice; state them with \"die\", such as \"d8\" or \"2d6\""
        : start ? "may say where tokens start; state that with \"start\", such as 0"
                : "disagrees with an earlier key; keep one";
    return !member ||
           snl_refuse_at(tree->call, member, "\"%s\" %s", snl_name_of(member).text, problem);
}

// The node as the strict reader would have seen it.
static snl_value value_of(const snl_node *node) {
    const snl_kind kind = node->form == SNL_FORM_NUMBER && !node->is_quoted     ? SNL_JSON_NUMBER
                          : snl_is_one_of(node->text, " true True TRUE yes ")   ? SNL_JSON_TRUE
                          : snl_is_one_of(node->text, " false False FALSE no ") ? SNL_JSON_FALSE
                                                                                : SNL_JSON_STRING;
    return (snl_value){.place = node, .kind = kind, .whole = node->whole, .string = node->text};
}

static bool draft_rule(snl_draft *draft, snl_meaning rule, const snl_node *node) {
    if (rule != SNL_KEY_DIE || node->form != SNL_FORM_GROUP) {
        return snl_set_rule(draft->rules, rule, (snl_value[]){value_of(node)}, draft->call);
    }
    snl_faces faces = {.place = node};
    const snl_node *face = node->first;
    while (face && snl_add_face(&faces, (snl_value[]){value_of(face)}, draft->call)) {
        face = face->next;
    }
    return !face && snl_set_faces(draft->rules, &faces, draft->call);
}

static bool draft_grid(snl_draft *draft, const snl_node *grid) {
    const uint32_t side = grid->count;
    for (const snl_node *row = grid->first; row; row = row->next) {
        if (!snl_check_row(draft->call, row, row->count, side)) {
            return false;
        }
    }
    if (!snl_board_create(draft->board, side * side, side, draft->call)) {
        return false;
    }
    for (const snl_node *row = grid->first; row; row = row->next) {
        for (const snl_node *cell = row->first; cell; cell = cell->next) {
            const uint32_t square = snl_square_at(draft->board, side - 1 - row->index, cell->index);
            if (!snl_set_cell(draft->board, square, cell,
                              cell->form == SNL_FORM_NULL ? -1 : cell->whole, draft->call)) {
                return false;
            }
        }
    }
    return snl_draft_grid(draft, grid);
}

static bool draft_jump(snl_draft *draft, const snl_found_jump *jump) {
    const int32_t end = (uint32_t)jump->from > SNL_MAX_SQUARES ? jump->from : jump->to;
    const snl_meaning kind = jump->kind == SNL_WORD_SNAKE    ? SNL_KEY_SNAKES
                             : jump->kind == SNL_WORD_LADDER ? SNL_KEY_LADDERS
                                                             : SNL_KEY_JUMPS;
    const snl_pair pair = {jump->node, (uint32_t)jump->from, (uint32_t)jump->to};
    return snl_check_square(draft->call, jump->node, end)
               ? snl_draft_jump(draft, kind, pair)
               : snl_refuse_at(draft->call, jump->node, "%d %s", end, draft->call->refusal.text);
}

bool snl_build_group(const snl_tree *tree, const snl_group *group, snl_facts *facts,
                     uint32_t squares, snl_board *board) {
    snl_call *call = tree->call;
    snl_rules rules;
    snl_rules_clear(&rules);
    snl_draft draft = {call, board, &rules, &facts->warnings, .jumps = {.call = call}};
    draft.size.board = group->count ? group->jumps->node : group->node;
    const bool is_grid = group->node->role == SNL_ROLE_GRID;
    bool is_drafted =
        !is_grid || (snl_check_unconditional(tree, group->node) && draft_grid(&draft, group->node));
    for (size_t i = 0; is_drafted && i < group->count; i++) {
        is_drafted = draft_jump(&draft, &group->jumps[i]);
    }
    if (!is_drafted) {
        return false;
    }
    const uint32_t highest = is_grid ? board->squares : draft.highest_square;
    snl_gather_row_facts(call, group->jumps, group->count, (int32_t)highest, facts);
    for (size_t i = 0; i < group->count; i++) {
        snl_account_for_jumps(tree, group->jumps[i].node, &facts->warnings);
    }
    if (!snl_check_one_board(tree, group) || !check_facts(tree, facts->stated) ||
        !snl_choose_size(tree, facts, highest, squares, &draft)) {
        return false;
    }
    for (snl_meaning rule = SNL_KEY_START; rule <= SNL_KEY_CHAIN; rule++) {
        const snl_node *member = facts->stated[SNL_FACT_START + rule - SNL_KEY_START];
        if (member && !draft_rule(&draft, rule, member)) {
            return false;
        }
    }
    // The refusal of a cycle of jumps names no place, so it is given the board's.
    if (!snl_build_board(&draft, &snl_no_rules)) {
        return !call->halt && call->refusal.kind == SNL_REFUSAL_WORDED &&
               snl_refuse_at(call, group->node, "%s", call->refusal.text);
    }
    return !group->is_guessed || snl_fits_closely(highest, board->squares) ||
           snl_refuse_at(call, draft.size.board,
                         "these pairs may be no jumps; name them \"jumps\" if they are");
}
