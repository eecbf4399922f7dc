#include "import/import.h"

#include "core/format/read.h"
#include "core/format/write.h"
#include "core/json/spell.h"
#include "import/board.h"
#include "import/causes.h"
#include "import/grammar.h"

// The rows must outlive the work on each board, but an arena can give back only its newest memory.
// So the rows are kept in the arena of `call`, and the work uses that of `work`.
typedef struct importer {
    snl_call *call, work;
    snl_buffer rows; // of snl_imported
    snl_string text; // the user's, which lasts as long as the rows
    uint32_t squares;
    bool is_jsonb;
} importer;

// A piece of the text that is read by itself, and what the text around it has said.
typedef struct text_part {
    snl_string text, name;
    uint32_t line, depth; // `depth` counts the parts and nodes that this part is inside
    const snl_facts *facts;
    bool is_one_of_many;
} text_part;

static void import_part(importer *it, text_part part);

static const void *keep_copy(importer *it, const void *bytes, size_t size) {
    void *copy = it->work.halt ? NULL : snl_take(it->call, size, 1);
    it->work.halt = it->work.halt ? it->work.halt : it->call->halt;
    return copy ? memcpy(copy, bytes, size) : NULL;
}

// Adds a row for the board. If `board` has no bytes, the row gets the refusal in `it->work`.
static void add_row(importer *it, uint32_t line, snl_string name, snl_string board,
                    snl_warnings *warnings) {
    const snl_refusal refusal = it->work.refusal;
    snl_buffer texts = {.call = &it->work};
    snl_unescape(name, &texts);
    snl_buffer_add(&texts, "", 1);
    texts.size = it->work.halt ? 0 : strlen(texts.data) + 1; // a NUL ends a name
    if (board.bytes && texts.size && strstr(texts.data, "\xEF\xBF\xBD")) {
        snl_warn(warnings, SNL_WARNING_OTHER,
                 "part of the name is not UTF-8; save the file as UTF-8");
    }
    if (board.bytes) {
        snl_write_warnings(warnings, &texts);
    } else {
        snl_buffer_add_text(&texts, snl_word_refusal(&refusal, it->is_jsonb).text);
    }
    snl_buffer_add(&texts, "", 1);
    const bool lasts = (uintptr_t)board.bytes - (uintptr_t)it->text.bytes < it->text.size;
    snl_imported row = {.board_size = (uint32_t)board.size, .line = line};
    row.board = lasts || !board.bytes ? board.bytes : keep_copy(it, board.bytes, board.size);
    row.texts = texts.size > 2 ? keep_copy(it, texts.data, texts.size) : "\0";
    snl_buffer_add(&it->rows, &row, sizeof row);
}

static void add_error(importer *it, uint32_t line, snl_string name) {
    add_row(it, line, name, (snl_string){.bytes = NULL}, NULL);
}

// Facts are too large to be copied on the stack at every level of a tree.
static snl_facts *copy_facts(importer *it, const snl_facts *facts) {
    snl_facts *copy = snl_take(&it->work, 1, sizeof *copy);
    return copy ? memcpy(copy, facts, sizeof *copy) : NULL;
}

static void import_board(importer *it, const snl_tree *tree, snl_node *node, snl_facts *facts,
                         uint32_t line, snl_string name) {
    snl_buffer found = {.call = &it->work};
    if (!snl_find_groups(tree, node, facts, &found)) {
        add_error(it, line, name);
        return;
    }
    const snl_group *groups = found.data;
    const size_t count = found.size / sizeof *groups;
    for (const snl_group *group = groups; group < groups + count && !it->work.halt; group++) {
        const snl_mark before = snl_mark_now(&it->work);
        snl_facts *own = copy_facts(it, facts);
        snl_buffer json = {.call = &it->work};
        snl_board board;
        if (own && snl_build_group(tree, group, own, it->squares, &board)) {
            snl_write_jump_list(&board, &json);
        }
        const snl_node *own_name = group->count ? group->jumps->names[1] : NULL;
        add_row(it, count > 1 ? group->jumps->node->line : line,
                own_name && (count > 1 || !name.size) ? own_name->text : name,
                (snl_string){.bytes = json.data, .size = json.size}, own ? &own->warnings : NULL);
        snl_rewind(&it->work, before);
    }
}

static uint32_t first_line(const snl_tree *tree, const snl_node *node) {
    const snl_node *member = node == tree->root ? node->first : NULL;
    while (tree->begins_at_jumps && member && member->role != SNL_ROLE_JUMPS) {
        member = member->next;
    }
    return member ? member->line : node->line;
}

// Each item is read, imported and forgotten in turn.
static void import_deferred(importer *it, snl_tree *tree, const snl_node *deferred,
                            text_part item) {
    snl_lexer lexer = snl_lex(tree, deferred->text, deferred->line);
    lexer.end = snl_end_of(deferred->text);
    item.is_one_of_many = true;
    while (lexer.kind != SNL_LEX_END) {
        item.name = snl_read_item_key(&lexer);
        item.line = lexer.line;
        item.text = snl_skip_to(&lexer, " , ");
        snl_advance(&lexer);
        import_part(it, item);
    }
}

// `above` has the facts and the name that the nodes above have given.
static void import_node(importer *it, snl_tree *tree, snl_node *node, text_part above) {
    const snl_mark before = snl_mark_now(&it->work);
    snl_facts *facts = copy_facts(it, above.facts);
    if (!facts) {
        return;
    }
    uint32_t boards = node->role == SNL_ROLE_BOARD;
    bool is_list = !tree->code_line && node->role == SNL_ROLE_WRAPPER;
    for (const snl_node *member = node->first; member; member = member->next) {
        boards += member->role > SNL_ROLE_JUMPS;
        is_list &= !member->key.bytes;
    }
    facts->stated[SNL_FACT_NAME] = NULL;
    if (!is_list && node->role >= SNL_ROLE_BOARD) {
        snl_gather_facts(tree, node, facts);
        snl_account_for(tree, node, facts);
    }
    const snl_string name =
        facts->stated[SNL_FACT_NAME] ? facts->stated[SNL_FACT_NAME]->text : above.name;
    above.facts = facts;
    above.depth++;
    if (node->form == SNL_FORM_DEFERRED) {
        import_deferred(it, tree, node, above);
    } else if (node->form == SNL_FORM_TEXT) {
        above.text = node->text;
        above.line = node->line;
        import_part(it, above);
    } else if (node->role != SNL_ROLE_WRAPPER) {
        import_board(it, tree, node, facts, first_line(tree, node), name);
    }
    for (snl_node *member = node->role >= SNL_ROLE_BOARD ? node->first : NULL;
         member && snl_spend(&it->work, 1); member = member->next) {
        const bool is_spoken_for = member->role == SNL_ROLE_JUMPS ||
                                   (member->role == SNL_ROLE_GRID && node->role == SNL_ROLE_BOARD);
        if (!is_spoken_for && (member->role || (is_list && snl_is_board(tree, member)))) {
            above.name = boards > 1 ? member->key : name;
            import_node(it, tree, member, above);
        } else if (is_list) {
            snl_refuse_as_no_board(tree, member);
            add_error(it, member->line, (snl_string){.size = 0});
        }
    }
    snl_rewind(&it->work, before);
}

// The "name" or "title" of a board that the strict reader has taken.
static snl_string stored_name(snl_cursor json, snl_string name) {
    snl_items items;
    for (bool more = snl_json_kind(&json) == SNL_JSON_OBJECT && snl_json_enter(&json, &items); more;
         more = snl_json_next(&json, &items)) {
        snl_string key;
        snl_value value;
        if (!snl_json_key(&json, &key) || !snl_json_value(&json, &value)) {
            break;
        }
        const snl_string text =
            value.kind == SNL_JSON_NUMBER ? snl_between(value.place, json.at) : value.string;
        if (text.size && snl_spells_one_of(key, " name title ")) {
            return text;
        }
    }
    return name;
}

// Tries the strict reader, and returns whether it gave the row. A stored board needs no tree if it
// inherits no facts and draws no warning. One that is too long for a tree is taken even with
// warnings.
static bool import_stored(importer *it, snl_tree *tree, const text_part *part, uint32_t line) {
    const snl_bytes bytes = {.bytes = part->text.bytes, .size = part->text.size};
    snl_facts *facts = copy_facts(it, part->facts);
    bool inherits = false;
    for (uint32_t fact = 0; fact < SNL_NO_FACT; fact++) {
        inherits |= fact != SNL_FACT_NAME && part->facts->stated[fact];
    }
    snl_board board;
    const bool is_stored = facts && snl_read_board_with_warnings(bytes, &snl_no_rules, &board,
                                                                 &facts->warnings, &it->work);
    snl_cursor json = snl_json_open(bytes, "", &it->work);
    if (is_stored && facts->warnings.jumps_say_more) {
        snl_warn(&facts->warnings, SNL_WARNING_JUMPS, "ignored the jumps' other keys");
    }
    if (is_stored && !inherits && (!facts->warnings.has_any || bytes.size > SNL_MAX_BOARD_TEXT)) {
        add_row(it, line, stored_name(json, part->name), part->text, &facts->warnings);
        return true;
    }
    tree->is_json = snl_json_skip(&json) && snl_json_finish(&json);
    return false;
}

static void import_tree(importer *it, snl_tree *tree, text_part part, uint32_t first) {
    snl_facts *facts = copy_facts(it, part.facts);
    const snl_reading reading = facts ? snl_read_text(tree) : SNL_READ_REFUSED;
    part.facts = facts;
    part.text = reading == SNL_READ_FENCED ? snl_keep_fenced(tree, facts) : part.text;
    const uint32_t skipped = tree->prose_line ? tree->prose_line : tree->code_line;
    if (skipped && facts) {
        snl_warn(&facts->warnings, SNL_WARNING_OTHER, "skipped %s from line %u",
                 tree->prose_line ? "words" : "code", skipped);
    }
    if (reading == SNL_READ_REFUSED) {
        add_error(it, first, part.name);
    } else if (reading == SNL_READ_FENCED) {
        import_part(it, part);
    } else {
        import_node(it, tree, tree->root, part);
    }
}

static void import_unwrapped(importer *it, text_part part) {
    enum { MOST_WRAPPINGS = 4 };
    snl_tree tree = {.call = &it->work, .text = part.text, .line = part.line};
    tree.is_one_of_many = part.is_one_of_many;
    const snl_lexer first = snl_lex(&tree, part.text, part.line);
    snl_lines lines = {.rest = part.text, .next = part.line};
    if (part.depth > SNL_MAX_NESTING) {
        snl_refuse_depth(&it->work, part.line);
        add_error(it, part.line, part.name);
    } else if (import_stored(it, &tree, &part, first.line)) {
        return;
    } else if (first.kind == SNL_LEX_STRING && snl_peek(&first).kind == SNL_LEX_END &&
               part.depth < MOST_WRAPPINGS) {
        part.line = first.line;
        part.text = snl_token_meaning(&first);
        import_part(it, part);
    } else if (!tree.is_json && snl_is_yaml_stream(&tree)) {
        while (snl_take_document(&lines, &part.text, &part.line)) {
            import_part(it, part);
        }
    } else if (!tree.is_json && (first.kind == SNL_LEX_STRING || snl_is_at(&first, " { [ ")) &&
               snl_is_json_lines(&tree)) {
        for (part.is_one_of_many = true; snl_take_line(&lines);) {
            part.text = lines.text;
            part.line = lines.number;
            if (part.text.size && !snl_has_at(part.text, 0, "#/")) {
                import_part(it, part);
            }
        }
    } else {
        import_tree(it, &tree, part, first.kind == SNL_LEX_END ? part.line : first.line);
    }
}

static void import_part(importer *it, text_part part) {
    const snl_mark before = snl_mark_now(&it->work);
    part.depth++;
    if (snl_spend(&it->work, SNL_STEPS_PER_NODE) && !it->work.halt) {
        import_unwrapped(it, part);
    }
    snl_rewind(&it->work, before);
}

static void import_bytes(importer *it, snl_bytes bytes) {
    static const snl_facts no_facts = {.has_own_size = false};
    snl_buffer text = {.call = it->call};
    snl_cursor json = snl_json_open(bytes, "", &it->work);
    it->is_jsonb = json.is_jsonb;
    if (!json.is_jsonb) {
        snl_decode_text(bytes, &text);
    } else if (!snl_spell_jsonb(&json, SIZE_MAX, &text) || !snl_json_finish(&json)) {
        add_error(it, 1, (snl_string){.size = 0});
        return;
    }
    if (!it->call->halt && snl_buffer_make_room(&text, 1)) {
        it->text = (snl_string){.bytes = text.data, .size = text.size};
        import_part(it, (text_part){.text = it->text, .line = 1, .facts = &no_facts});
    }
}

bool snl_import_text(snl_bytes text, uint32_t squares, snl_call *call, snl_imports *imports) {
    enum { WORK_STORAGE = 65536 };
    importer it = {.call = call, .rows = {.call = call}, .squares = squares};
    void *storage = snl_take(call, WORK_STORAGE, 1);
    if (!storage) {
        return false;
    }
    snl_call_begin(&it.work, call->host, call->handle, storage, WORK_STORAGE);
    import_bytes(&it, text);
    call->halt = call->halt ? call->halt : it.work.halt;
    snl_call_end(&it.work);
    *imports = (snl_imports){it.rows.data, (uint32_t)(it.rows.size / sizeof *imports->rows)};
    SNL_ASSERT(call->halt || imports->count > 0);
    return !call->halt;
}
