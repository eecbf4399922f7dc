#include "import/logic.h"

#include "core/format/size.h"
#include "core/game/die.h"
#include "import/causes.h"

static bool opens_condition(const snl_lexer *lexer) {
    const snl_string rest = snl_between(lexer->at, lexer->end);
    return snl_begins(rest, "&&") || (snl_begins(rest, "? ") && lexer->at > lexer->before) ||
           (snl_is_at(lexer, " if If elif elsif else unless switch match when case ") &&
            (lexer->starts_line || strchr(";{}):=", lexer->before[-1])) &&
            !snl_find(snl_glimpse(rest), "__main__"));
}

// The block of an `if` or an `enum` lasts while lines are indented further than its first line, or
// while its own brace is open. An include guard (`#ifndef` above `#define`) is not a condition.
static void watch_line(snl_logic *logic, const snl_lexer *lexer) {
    logic->indent = 0;
    for (const uint8_t *at = lexer->at; at > lexer->before && at[-1] != '\n'; at--) {
        logic->indent += at[-1] == '\t' ? 4 : 1;
    }
    const bool is_inside = logic->depth > logic->block_depth || snl_is_at(lexer, " { ) ");
    const bool is_closed = snl_is_at(lexer, " } ") && logic->depth == logic->block_depth + 1;
    logic->block_line *= !is_closed && logic->indent + is_inside > logic->block_indent;
    const snl_string line = snl_glimpse(snl_between(lexer->at, lexer->end));
    const snl_string next = snl_glimpse(snl_trim(snl_between(snl_end_of(line), lexer->end)));
    const bool is_guard = snl_is_directive(line, "ifndef") && snl_is_directive(next, "define");
    logic->directives += snl_is_directive(line, "if") && !is_guard;
    logic->directives -= logic->directives && snl_is_directive(line, "endif");
    logic->directive_line = snl_is_directive(line, "if") ? lexer->line : logic->directive_line;
}

void snl_watch_token(snl_logic *logic, const snl_lexer *lexer, bool begins_statement) {
    if (lexer->starts_line) {
        watch_line(logic, lexer);
    }
    if (!logic->block_line) {
        logic->is_enum = snl_is_at(lexer, " enum Enum IntEnum ");
        logic->block_line = logic->is_enum || opens_condition(lexer) ? lexer->line : 0;
        logic->block_indent = logic->indent;
        logic->block_depth = logic->depth;
    }
    logic->depth += snl_is_at(lexer, " { ");
    logic->depth -= logic->depth && snl_is_at(lexer, " } ");
    if (logic->depth < logic->run_depth || snl_is_at(lexer, " def function Sub ")) {
        logic->run++;
        logic->run_depth = 0;
    }
    if (begins_statement) {
        logic->receiver.size = logic->arguments = 0;
    }
}

// Whether the code turns one square into another, as `if (at == 4) at = 14` does. The lexer is at
// the 4, and `tested` is `at`. With `may_return`, `return 14` counts too. Both numbers must be
// squares of the usual board, and at least one must be too high for a face of the die.
static bool is_branch(snl_lexer lexer, snl_string tested, bool may_return) {
    enum { MOST_TOKENS = 30 };
    const int32_t from = snl_string_whole(snl_token_text(&lexer));
    int32_t to = 0;
    for (uint32_t left = from > 0 ? MOST_TOKENS : 0;
         left-- && to < 1 && !snl_is_at(&lexer, " if elif else case def } ");) {
        const bool is_tested = snl_same_string(snl_token_text(&lexer), tested);
        const bool is_result = may_return && snl_is_at(&lexer, " return -> => ");
        snl_advance(&lexer);
        const bool is_given = is_result || (is_tested && snl_accept(&lexer, " = "));
        to = is_given ? snl_string_whole(snl_token_text(&lexer)) : 0;
    }
    return to > 1 && to != from && from < SNL_USUAL_SQUARES && to <= SNL_USUAL_SQUARES &&
           (from > SNL_ORDINARY_FACES || to > SNL_ORDINARY_FACES);
}

// The holder in a name: `this.snakes` gives `snakes`, and so does `snakes.put` if `is_method`.
static snl_string holder_in(snl_string name, bool is_method) {
    name = snl_after(name, snl_begins(name, "this.") || snl_begins(name, "self.") ? 5 : 0);
    while (is_method && name.size) {
        is_method = !snl_ends_in(name, ".>:");
        name.size--;
    }
    return name;
}

bool snl_watch_name(snl_logic *logic, const snl_lexer *lexer, snl_string name, snl_string last_part,
                    snl_words words) {
    snl_tree *tree = lexer->tree;
    const snl_string previous = logic->previous;
    logic->previous = name;
    logic->switched = snl_is_one_of(previous, " switch match ") ? last_part : logic->switched;
    const bool is_assigned =
        snl_is_at(lexer, " = := ") || snl_starts_with(lexer->at, lexer->end, "<-");
    if (is_assigned || (last_part.size < name.size && (snl_words_of(last_part) & SNL_WORD_ADD))) {
        logic->receiver = holder_in(name, !is_assigned);
        logic->run += is_assigned && snl_same_string(logic->receiver, logic->holder);
    }
    snl_lexer next = *lexer;
    const bool is_case = snl_is_one_of(name, " case when ");
    const snl_string tested = is_case ? logic->switched : last_part;
    const bool compares = snl_accept(&next, " == ");
    snl_accept(&next, " = ");
    const bool branches = (is_case || compares) && is_branch(next, tested, true);
    const bool names_jumps = (words & SNL_WORDS_KINDS) && !(words & SNL_WORD_LOOKS);
    const bool removes = names_jumps && snl_is_at(lexer, " ( [ ") &&
                         snl_peek(lexer).kind == SNL_LEX_NUMBER &&
                         (snl_is_one_of(previous, " del delete ") ||
                          snl_is_one_of(last_part, " pop remove Remove erase delete "));
    if (names_jumps && !tree->mention) {
        tree->mention = snl_new_node(tree, SNL_FORM_TEXT, name, lexer->line);
    }
    const snl_words what = branches ? snl_words_of(tested) : 0;
    const bool moves = branches && ((what & SNL_WORDS_WHERE) || is_branch(next, tested, false));
    const bool changes_jumps =
        removes || (moves && !(what & (SNL_WORD_DICE | SNL_WORD_ROW | SNL_WORD_COLUMN)));
    if (changes_jumps || (branches && !tree->branch)) {
        const snl_string line = snl_glimpse(snl_between(name.bytes, snl_end_of(tree->text)));
        tree->branch = snl_new_node(tree, SNL_FORM_CODE, line, lexer->line);
    }
    return !changes_jumps || (tree->branch && snl_refuse_as_no_jump(tree, tree->branch));
}

// Two jumps have the same source if they go into the same holder in the same run.
void snl_watch_value(snl_logic *logic, const snl_lexer *lexer, snl_node *value, bool is_call) {
    const bool is_postfix = !lexer->starts_line && snl_is_at(lexer, " if unless ");
    const uint32_t line = is_postfix ? lexer->line : logic->is_enum ? 0 : logic->block_line;
    if (value) {
        value->condition_line = logic->directives ? logic->directive_line : line;
        value->is_in_enum = logic->is_enum;
    }
    if (!value || value->numbers < 2 || !snl_names_jumps(value->words)) {
        return;
    }
    const bool is_one =
        value->numbers == 2 && !value->is_indexed && !(value->words & SNL_WORD_PLURAL);
    const snl_string own = holder_in(value->key, is_call || is_one);
    logic->holder = own.size || !is_call ? own : logic->receiver;
    snl_node *source = snl_copy_under(lexer->tree, value, value);
    if (source) {
        source->text = logic->holder;
        source->whole = logic->run;
    }
    value->source = source;
    // A call that is given several jumps as arguments has a whole list, so the run ends with it.
    logic->run += !own.size && logic->arguments++ && snl_is_at(lexer, " ) ");
    logic->run_depth = logic->depth;
}
