#include "import/board.h"

#include "import/roles.h"

static bool refuse_member(const snl_tree *tree, const snl_node *member, const char *problem) {
    return snl_fail_at(tree->call, member, "\"%s\" %s", snl_name_of(member).text, problem);
}

static bool check_facts(const snl_tree *tree, const snl_node *const *stated) {
    for (uint32_t fact = 0; fact <= SNL_FACT_RIVAL; fact++) {
        if (stated[fact] && !snl_check_unconditional(tree, stated[fact])) {
            return false;
        }
    }
    if (stated[SNL_FACT_RIVAL]) {
        return refuse_member(tree, stated[SNL_FACT_RIVAL],
                             "disagrees with an earlier key; keep one");
    }
    if (stated[SNL_FACT_OTHER_DIE] && !stated[SNL_FACT_DIE]) {
        return refuse_member(
            tree, stated[SNL_FACT_OTHER_DIE],
            "speaks of other dice; state them with \"die\", such as \"die\":8 or \"die\":\"2d6\"");
    }
    return !stated[SNL_FACT_OTHER_START] || stated[SNL_FACT_START] ||
           refuse_member(
               tree, stated[SNL_FACT_OTHER_START],
               "may say where tokens start; state that with \"start\", such as \"start\":0");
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

static bool check_end(snl_call *call, const snl_node *jump, int32_t end) {
    return snl_check_square(call, jump, end) ||
           snl_fail_at(call, jump, "%d %s", end, call->refusal.text);
}

static bool draft_jumps(snl_draft *draft, const snl_share *share) {
    for (size_t i = 0; i < share->count; i++) {
        const snl_found_jump *jump = &share->jumps[i];
        const snl_meaning kind = jump->kind == SNL_WORD_SNAKE    ? SNL_KEY_SNAKES
                                 : jump->kind == SNL_WORD_LADDER ? SNL_KEY_LADDERS
                                                                 : SNL_KEY_JUMPS;
        if (!check_end(draft->call, jump->node, jump->from) ||
            !check_end(draft->call, jump->node, jump->to) ||
            !snl_draft_jump(draft, kind,
                            (snl_pair){jump->node, (uint32_t)jump->from, (uint32_t)jump->to})) {
            return false;
        }
        if (jump->node->is_guessed && !jump->node->role) {
            snl_doubt(draft->doubts, SNL_DOUBT_JUMPS, "took line %u as a jump, and not as counts",
                      jump->node->line);
        }
    }
    return true;
}

// `if (position == 50) position = 5` is a jump that the board lacks.
static bool check_branches(const snl_tree *tree, const snl_board *board) {
    for (const snl_node *branch = tree->branches ? tree->branches->first : NULL; branch;
         branch = branch->next) {
        const uint32_t from = (uint32_t)branch->first->whole;
        const uint32_t to = (uint32_t)branch->last->whole;
        if ((branch->words & SNL_WORDS_WHERE) && !(branch->words & SNL_WORD_DICE) &&
            from < board->squares && to <= board->squares &&
            to != snl_board_jump_from(board, from)) {
            return snl_refuse_branch(tree, branch);
        }
    }
    return true;
}

bool snl_build_share(const snl_tree *tree, const snl_share *share, snl_facts *facts,
                     uint32_t squares, snl_board *board) {
    snl_call *call = tree->call;
    snl_rules rules;
    snl_rules_clear(&rules);
    snl_draft draft = {.call = call,
                       .board = board,
                       .rules = &rules,
                       .doubts = &facts->doubts,
                       .size = {.board = share->node},
                       .jumps = {.call = call}};
    const bool is_grid = share->node->role == SNL_ROLE_GRID;
    if (!(is_grid ? snl_check_unconditional(tree, share->node) && draft_grid(&draft, share->node)
                  : draft_jumps(&draft, share))) {
        return false;
    }
    const uint32_t highest = is_grid ? board->squares : draft.highest_square;
    snl_gather_row_facts(share->jumps, share->count, (int32_t)highest, facts);
    for (size_t i = 0; i < share->count; i++) {
        snl_account_for_jumps(tree, share->jumps[i].node, &facts->doubts);
    }
    if (!check_facts(tree, facts->stated) ||
        !snl_choose_size(tree, facts, highest, squares, &draft)) {
        return false;
    }
    for (uint32_t fact = SNL_FACT_START; fact <= SNL_FACT_CHAIN; fact++) {
        if (facts->stated[fact] &&
            !draft_rule(&draft, (snl_meaning)(SNL_KEY_START + fact - SNL_FACT_START),
                        facts->stated[fact])) {
            return false;
        }
    }
    if (!snl_build_board(&draft, &snl_no_rules)) { // a cycle of jumps has no place
        return !call->halt && call->refusal.kind == SNL_REFUSAL_WORDED &&
               snl_fail_at(call, share->node, "%s", call->refusal.text);
    }
    return check_branches(tree, board) &&
           (!share->is_guessed || snl_fits_closely(highest, board->squares) ||
            snl_fail_at(call, share->node,
                        "some pairs were found, but they may not be jumps; if they are, name them "
                        "\"jumps\""));
}
