#include "import/logic.h"

#include "game/die.h"

// A face of the die that leads to another small number is no jump.
static void add_branch(snl_tree *tree, snl_string tested, snl_node *from, snl_node *to) {
    if (!to || from->whole < 1 || to->whole < 2 ||
        (from->whole <= SNL_ORDINARY_FACES && to->whole <= SNL_ORDINARY_FACES)) {
        return;
    }
    snl_node *branch = snl_new_node(tree, SNL_FORM_GROUP, tested, from->line);
    tree->branches =
        tree->branches ? tree->branches : snl_new_node(tree, SNL_FORM_GROUP, tested, from->line);
    if (tree->branches && snl_adopt(tree->branches, branch)) {
        branch->words = snl_words_of(tested);
        snl_adopt(branch, from);
        snl_adopt(branch, to);
    }
}

// Notes `== 4 ... return 14` or `case 4 ... at = 14`, with the lexer at the 4 and `at` as `tested`.
static void note_branch(snl_lexer lexer, snl_string tested) {
    enum { MOST_TOKENS = 30, MOST_BRANCHES = 64 };
    snl_tree *tree = lexer.tree;
    if (lexer.kind != SNL_LEX_NUMBER ||
        (tree->branches && tree->branches->count == MOST_BRANCHES)) {
        return;
    }
    snl_node *from = snl_take_token(&lexer, SNL_FORM_NUMBER);
    for (uint32_t count = 0;
         from && count < MOST_TOKENS && !snl_is_at(&lexer, " if elif else case def } "); count++) {
        const bool is_tested = snl_same_string(snl_token_text(&lexer), tested);
        const bool is_result = snl_is_at(&lexer, " return -> => ");
        snl_advance(&lexer);
        if ((is_result || (is_tested && snl_accept(&lexer, " = "))) &&
            lexer.kind == SNL_LEX_NUMBER) {
            add_branch(tree, tested, from, snl_take_token(&lexer, SNL_FORM_NUMBER));
            return;
        }
    }
}

static void begin_scope(snl_logic *logic) {
    logic->had_both_kinds |= logic->kinds_in_scope == SNL_WORDS_BOTH_KINDS;
    logic->kinds_in_scope = 0;
}

// What is indented below an `if` stands under it, in any language that is laid out as usual.
void snl_watch_line(snl_logic *logic, const snl_lexer *lexer) {
    logic->receiver.size = 0;
    size_t indent = 0;
    for (const uint8_t *at = lexer->at; at > lexer->before && at[-1] != '\n'; at--) {
        indent++;
    }
    if (!logic->if_line || indent <= logic->if_indent) {
        logic->if_line = snl_is_at(lexer, " if elif else ") ? lexer->line : 0;
        logic->if_indent = indent;
    }
}

// All of one kind may stand under one `if`, as under Python's `if __name__ == "__main__"`.
static bool check_same_branch(snl_logic *logic, const snl_tree *tree, snl_words kind) {
    uint32_t *last = &logic->kind_lines[kind == SNL_WORD_LADDER];
    const uint32_t other_line = *last ? *last - 1 : logic->if_line;
    *last = logic->if_line + 1;
    return other_line == logic->if_line ||
           snl_fail(tree->call,
                    "line %u: some jumps stand under this if or else, which is not followed; "
                    "remove the condition",
                    logic->if_line ? logic->if_line : other_line);
}

// Whether a call's arguments begin with a jump, as in `play(new Snake(16, 6), ...`.
static bool opens_jumps(const snl_lexer *lexer, snl_words callee) {
    const snl_string start = snl_before(snl_glimpse(lexer, lexer->at), ")");
    return (callee & (SNL_WORD_UNKNOWN | SNL_WORDS_WHOSE)) && !(callee & SNL_WORD_ADD) &&
           snl_begins(start, "(") && snl_ends_in(start, SNL_DIGITS) &&
           (snl_key_words(lexer->tree, start) & SNL_WORDS_KINDS);
}

bool snl_watch_name(snl_logic *logic, const snl_lexer *lexer, snl_string name, snl_string last_part,
                    snl_words words) {
    snl_tree *tree = lexer->tree;
    const snl_string previous = logic->previous;
    logic->previous = name;
    logic->switched = snl_is_one_of(previous, " switch match ") ? last_part : logic->switched;
    if (snl_is_one_of(name, " def void function fn func fun else elif case ") ||
        opens_jumps(lexer, words)) {
        begin_scope(logic);
    }
    if (last_part.size < name.size && snl_words_of(last_part) == SNL_WORD_ADD) {
        logic->receiver = name;
    }
    snl_lexer next = *lexer;
    if (snl_accept(&next, " == ") || snl_is_one_of(name, " case when ")) {
        snl_accept(&next, " = ");
        note_branch(next, next.at == lexer->at ? logic->switched : last_part);
    }
    if (!(words & SNL_WORDS_KINDS) || (words & SNL_WORD_LOOKS)) {
        return true;
    }
    tree->mention =
        tree->mention ? tree->mention : snl_new_node(tree, SNL_FORM_TEXT, name, lexer->line);
    const bool removes = snl_is_one_of(previous, " del delete ") ||
                         snl_is_one_of(last_part, " pop remove Remove erase delete ");
    return !removes || !snl_accept(&next, " ( [ ") || next.kind != SNL_LEX_NUMBER ||
           snl_fail(
               tree->call,
               "line %u: this takes a jump out of '%s' again; leave it out of the list instead",
               lexer->line, snl_quote(name).text);
}

// Records a name, and says whether another was there.
static bool differs(snl_string *known, snl_string name) {
    const bool is_other = known->size && name.size && !snl_same_string(*known, name);
    *known = name.size ? name : *known;
    return is_other;
}

// Of `this.easy.snakes.put`, returns `snakes` and sets `owner` to `easy`.
static snl_string list_named_in(snl_string key, snl_string *owner) {
    if (snl_begins(key, "this.") || snl_begins(key, "self.")) {
        key = snl_after(key, strlen("this."));
    }
    *owner = snl_between(key.bytes, key.bytes);
    for (const uint8_t *dot = NULL;
         (dot = snl_find_any(key, ".>")) &&
         !(snl_words_of(snl_between(key.bytes, dot)) & SNL_WORDS_KINDS);) {
        *owner = snl_between(owner->bytes, dot);
        key = snl_between(dot + 1, snl_end_of(key));
    }
    return snl_before(key, ".");
}

bool snl_watch_member(snl_logic *logic, const snl_tree *tree, const snl_node *member,
                      bool is_chained) {
    if (!(member->words & SNL_WORDS_KINDS) || member->numbers < 2 ||
        (member->words & SNL_WORD_LOOKS)) {
        logic->assigned = !member->numbers ? member->key : logic->assigned;
        if (snl_same_string(member->key, logic->owner)) {
            begin_scope(logic);
        }
        return true;
    }
    snl_string owner;
    const snl_string list = list_named_in(member->key, &owner);
    const snl_words list_words = snl_words_of(list);
    const snl_words kind = member->numbers == 2 ? snl_kind_of(member->words, 0) : 0;
    const bool has_own_name = kind && (list_words & SNL_WORD_PLURAL) &&
                              ((list_words & SNL_WORD_UNKNOWN) || snl_find_any(list, SNL_DIGITS));
    const bool is_argument =
        kind && logic->receiver.size && !snl_same_string(logic->receiver, member->key);
    logic->kinds_in_scope |= kind;
    const bool is_second =
        differs(&logic->owner, is_chained ? logic->assigned : owner) ||
        (has_own_name && differs(&logic->lists[kind == SNL_WORD_LADDER], list)) ||
        (is_argument &&
         differs(&logic->lists[kind == SNL_WORD_LADDER], snl_before(logic->receiver, "."))) ||
        (logic->had_both_kinds && logic->kinds_in_scope == SNL_WORDS_BOTH_KINDS);
    if (is_second) {
        return snl_refuse_second_board(tree, member);
    }
    // Release 0.2.0 read `if (hard) addSnake(98, 22)`, all on one line, as a jump.
    return member->line == logic->if_line ||
           check_same_branch(logic, tree, snl_kind_of(member->words, 0));
}
