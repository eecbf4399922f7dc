#include "import/import.h"

#include "format/read.h"
#include "format/write.h"
#include "import/draft.h"
#include "import/encoding.h"
#include "import/lexer.h"
#include "import/lines.h"
#include "import/roles.h"
#include "import/statements.h"

// The rows outlive the work on each board, and an arena gives back only its newest memory. So the
// work has a call of its own.
typedef struct importer {
    snl_call *call, work;
    snl_buffer rows; // of snl_imported
    uint32_t squares;
    uint32_t prose_line; // the first outside the Markdown fences
    uint32_t depth;      // of texts within texts
} importer;

// Where a text stands in the user's.
typedef struct text_origin {
    uint32_t line;
    const char *path; // NULL unless errors are to name paths
    bool is_one_line_of_many;
} text_origin;

static void import_part(importer *it, snl_string text, text_origin origin);

// --- Rows ---

static const void *keep_copy(importer *it, const void *bytes, size_t size) {
    uint8_t *copy = it->work.halt ? NULL : snl_take(it->call, size + 1, 1);
    if (copy) {
        memcpy(copy, bytes, size);
        copy[size] = '\0';
    }
    it->work.halt = it->work.halt ? it->work.halt : it->call->halt;
    return copy;
}

// `board` is NULL if the work's refusal says why there is none.
static void add_row(importer *it, uint32_t line, snl_string name, const snl_board *board,
                    const snl_doubts *doubts) {
    static const snl_doubts no_doubts = {.ignored_keys = 0};
    snl_imported row = {.line = line};
    snl_buffer text = {.call = &it->work};
    snl_unescape(name, &text);
    row.name = text.size ? keep_copy(it, text.data, text.size) : NULL;
    text.size = 0;
    if (board) {
        snl_write_jump_list(board, &text);
        row.board = keep_copy(it, text.data, text.size);
        row.doubts = snl_has_doubts(doubts) ? keep_copy(it, doubts, sizeof *doubts) : &no_doubts;
    } else {
        row.error = keep_copy(it, it->work.refusal.text, strlen(it->work.refusal.text));
    }
    snl_buffer_add(&it->rows, &row, sizeof row);
}

static void add_error(importer *it, uint32_t line) {
    add_row(it, line, (snl_string){.size = 0}, NULL, NULL);
}

// --- Trees ---

static bool refuse_as_no_board(const snl_tree *tree, const snl_node *node) {
    return snl_fail_at(tree, node,
                       "no board was found; give pairs of squares under \"snakes\" and \"ladders\" "
                       "or one to a line, or a grid; tiles and coordinates are not read");
}

static void import_board(importer *it, const snl_tree *tree, const snl_node *node, snl_facts facts,
                         uint32_t line, snl_string name) {
    if (tree->code_line || tree->prose_line) {
        snl_doubt(&facts.doubts,
                  tree->code_line ? "skipped code from line %u" : "skipped words from line %u",
                  tree->code_line ? tree->code_line : tree->prose_line);
    }
    const snl_mark before = snl_mark_now(&it->work);
    snl_board board;
    const bool is_board = snl_build_board(tree, node, &facts, it->squares, &board);
    add_row(it, line, name, is_board ? &board : NULL, &facts.doubts);
    snl_rewind(&it->work, before);
}

// Where a board begins. In a program, that is at its jumps.
static uint32_t first_line(const snl_tree *tree, const snl_node *node) {
    const snl_node *member = node->first;
    while (!node->parent && tree->code_line && member && member->role != SNL_ROLE_JUMPS) {
        member = member->next;
    }
    return !node->parent && member ? member->line : node->line;
}

// `facts` and `name` are what the nodes above have said.
static void import_node(importer *it, const snl_tree *tree, snl_node *node, snl_facts facts,
                        snl_string name) {
    if (node->role == SNL_ROLE_GRID || node->role == SNL_ROLE_LIST) {
        import_board(it, tree, node, facts, node->line, name);
        return;
    }
    uint32_t boards = node->role == SNL_ROLE_BOARD;
    bool is_list = !tree->code_line && !boards;
    for (const snl_node *member = node->first; member; member = member->next) {
        boards += member->role > SNL_ROLE_JUMPS;
        is_list &= !member->key.bytes;
    }
    facts.stated[SNL_FACT_NAME] = NULL;
    if (!is_list) {
        snl_gather_facts(tree, node, &facts);
    }
    name = facts.stated[SNL_FACT_NAME] ? facts.stated[SNL_FACT_NAME]->text : name;
    if (node->role == SNL_ROLE_BOARD) {
        import_board(it, tree, node, facts, first_line(tree, node), name);
    }
    for (snl_node *member = node->first; member && snl_spend(&it->work, 1); member = member->next) {
        const bool is_spoken_for = member->role == SNL_ROLE_JUMPS ||
                                   (member->role == SNL_ROLE_GRID && node->role == SNL_ROLE_BOARD);
        if (!is_spoken_for && (member->role || (is_list && snl_try_as_list(member)))) {
            import_node(it, tree, member, facts, boards > 1 ? member->key : name);
        } else if (is_list) {
            refuse_as_no_board(tree, member);
            add_error(it, member->line);
        }
    }
}

// Numbers that are no part of a statement may be plain lines. Failing that, they are code, if the
// text has the brackets that any program would.
static snl_node *read_tree(snl_tree *tree, snl_string text, uint32_t line) {
    snl_tree plain = {.call = tree->call, .prose_line = tree->prose_line};
    snl_statements read;
    if (!snl_read_statements(tree, text, line, &read)) {
        return NULL;
    }
    const bool has_board = snl_assign_roles(tree, read.root);
    if (has_board && !read.skipped_numbers) {
        return read.root;
    }
    snl_node *root = snl_read_lines(&plain, text, line);
    if (root && snl_assign_roles(&plain, root)) {
        *tree = plain;
        return root;
    }
    const bool has_brackets = memchr(text.bytes, '[', text.size) ||
                              memchr(text.bytes, '{', text.size) ||
                              memchr(text.bytes, '(', text.size);
    if (has_board && has_brackets) {
        return read.root;
    }
    // Which plain line is wrong is of interest only if the text looks like plain lines.
    if (root || (has_brackets && !read.starts_with_numbers)) {
        refuse_as_no_board(tree, read.root);
    }
    return NULL;
}

// --- Texts ---

// The "name" or "title" of a board that the strict reader has taken.
static snl_string stored_name(snl_bytes text, snl_call *call) {
    snl_cursor json = snl_json_open(text, "", call);
    snl_string name = {.size = 0};
    snl_items items;
    for (bool more = snl_json_kind(&json) == SNL_JSON_OBJECT && snl_json_enter(&json, &items);
         more && !name.size; more = snl_json_next(&json, &items)) {
        snl_key key;
        snl_value value;
        if (!snl_read_key(&json, &key) || !snl_json_value(&json, &value)) {
            break;
        }
        const snl_word word = snl_word_of(key.name);
        if (strcmp(word.head, "name") == 0 || strcmp(word.head, "title") == 0) {
            name = value.kind == SNL_JSON_NUMBER ? snl_string_between(value.place, json.at)
                                                 : value.string;
        }
    }
    return name;
}

// A stored board that leaves no doubt means just what the strict reader says, and needs no tree.
static bool import_stored(importer *it, snl_string text, uint32_t line) {
    const snl_bytes bytes = {.bytes = text.bytes, .size = text.size};
    snl_doubts doubts = {.ignored_keys = 0};
    snl_board board;
    const bool is_clean =
        snl_read_board_with_doubts(bytes, &snl_no_rules, &board, &doubts, &it->work) &&
        !snl_has_doubts(&doubts);
    if (is_clean) {
        add_row(it, line, stored_name(bytes, &it->work), &board, &doubts);
    }
    return is_clean;
}

// Whether the line is a container, or a string of one, from its first byte to its last.
static bool is_whole_record(const uint8_t *at, const uint8_t *end) {
    while (end > at && end[-1] <= ' ') {
        end--;
    }
    const bool is_quoted = end - at > 2 && *at == '"' && end[-1] == '"';
    at += is_quoted;
    end -= is_quoted;
    return end - at > 4 && ((*at == '{' && end[-1] == '}' && memchr(at, ':', (size_t)(end - at))) ||
                            (*at == '[' && end[-1] == ']' && (at[1] == '[' || at[1] == '{')));
}

// Whether the text has a board to a line: at least half its lines are records. But two lines
// without a letter may be one board's ladders and its snakes.
static bool is_json_lines(snl_string text) {
    const uint8_t *end = text.bytes + text.size;
    size_t lines = 0;
    size_t records = 0;
    bool has_letter = false;
    for (const uint8_t *at = text.bytes; at < end;) {
        const uint8_t *line_end = snl_end_of_line(at, end);
        lines += snl_text_skip_space(at, line_end) < line_end && *at != '#';
        records += is_whole_record(at, line_end);
        for (; at < line_end && !has_letter; at++) {
            has_letter = (uint8_t)((*at | 0x20) - 'a') < 26;
        }
        at = line_end + (line_end < end);
    }
    return lines > 1 && 2 * records >= lines && (records > 1 || text.bytes[0] == '{') &&
           (lines > 2 || has_letter);
}

static void import_each_line(importer *it, snl_string text, uint32_t line) {
    const uint8_t *end = text.bytes + text.size;
    for (const uint8_t *at = text.bytes; at < end && snl_spend(&it->work, 1); line++) {
        const uint8_t *line_end = snl_end_of_line(at, end);
        if (snl_text_skip_space(at, line_end) < line_end && *at != '#') {
            import_part(it, snl_string_between(at, line_end),
                        (text_origin){.line = line, .is_one_line_of_many = true});
        }
        at = line_end + (line_end < end);
    }
}

static void import_unwrapped(importer *it, snl_string text, text_origin origin) {
    enum { MOST_WRAPPINGS = 4 };
    snl_tree tree = {.call = &it->work,
                     .path = origin.path,
                     .is_one_line_of_many = origin.is_one_line_of_many,
                     .prose_line = it->prose_line};
    const snl_lexer first = snl_lex(&tree, text, origin.line);
    if (!it->prose_line && import_stored(it, text, first.line)) {
        return;
    }
    if (first.kind == SNL_LEX_STRING && snl_peek(&first).kind == SNL_LEX_END &&
        it->depth < MOST_WRAPPINGS) {
        snl_buffer inner = {.call = &it->work};
        snl_unescape(snl_token_text(&first), &inner);
        origin.line = first.line;
        if (snl_buffer_reserve(&inner, 1)) {
            import_part(it, (snl_string){.bytes = inner.data, .size = inner.size}, origin);
        }
    } else if ((first.kind == SNL_LEX_STRING || snl_is_at(&first, " { [ ")) &&
               is_json_lines(text)) {
        import_each_line(it, text, origin.line);
    } else {
        snl_node *root = read_tree(&tree, text, origin.line);
        if (root) {
            import_node(it, &tree, root, (snl_facts){.has_own_size = false},
                        (snl_string){.size = 0});
        } else {
            add_error(it, first.kind == SNL_LEX_END ? origin.line : first.line);
        }
    }
}

static void import_part(importer *it, snl_string text, text_origin origin) {
    const snl_mark before = snl_mark_now(&it->work);
    it->depth++;
    import_unwrapped(it, text, origin);
    it->depth--;
    snl_rewind(&it->work, before);
}

static void import_bytes(importer *it, snl_bytes bytes) {
    snl_buffer text = {.call = &it->work};
    const bool is_jsonb = bytes.is_blob && snl_is_jsonb(bytes);
    if (!is_jsonb) {
        snl_decode_text(bytes, &text);
    } else if (!snl_decode_jsonb(bytes, &text)) {
        add_error(it, 1);
        return;
    }
    if (snl_buffer_reserve(&text, 1)) {
        it->prose_line = snl_keep_fenced(text.data, text.size);
        import_part(it, (snl_string){.bytes = text.data, .size = text.size},
                    (text_origin){.line = 1, .path = is_jsonb ? "$" : NULL});
    }
}

bool snl_import_text(snl_bytes text, uint32_t squares, snl_call *call, snl_imports *imports) {
    enum { WORK_STORAGE = 32768 };
    importer it = {.call = call, .rows = {.call = call}, .squares = squares};
    void *storage = snl_take(call, WORK_STORAGE, 1);
    if (!storage) {
        return false;
    }
    snl_call_begin(&it.work, call->host, call->handle, storage, WORK_STORAGE);
    import_bytes(&it, text);
    call->halt = call->halt ? call->halt : it.work.halt;
    snl_call_end(&it.work);
    *imports = (snl_imports){.rows = it.rows.data,
                             .count = (uint32_t)(it.rows.size / sizeof *imports->rows)};
    SNL_ASSERT(call->halt || imports->count > 0);
    return !call->halt;
}
