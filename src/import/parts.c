#include "import/grammar.h"

// Whether the whole line is an object or a nested list, perhaps inside a string. TOML's section
// line `[[level]]` does not count.
static bool is_whole_record(snl_string line) {
    if (line.size > 2 && snl_begins(line, "\"") && snl_ends_in(line, "\"")) {
        line = snl_between(line.bytes + 1, snl_end_of(line) - 1);
    }
    const bool is_list =
        snl_begins(line, "[") && snl_has_at(line, 1, "[{") && snl_ends_in(line, "]");
    return is_list ? snl_find_any(line, ",:") || snl_begins(line, "[[-")
                   : snl_begins(line, "{") && snl_ends_in(line, "}") && snl_find(line, ":");
}

static bool is_one_jump(const snl_tree *tree, snl_string line) {
    const snl_mark before = snl_mark_now(tree->call);
    snl_tree scratch = {.call = tree->call, .text = line};
    bool is_damaged = false;
    const snl_node *record =
        snl_read_literal((snl_lexer[]){snl_lex(&scratch, line, 0)}, 0, &is_damaged);
    snl_found_jump jump;
    const bool is_jump = record && snl_read_found_jump(record, SNL_WORD_JUMP, &jump);
    snl_rewind(tree->call, before);
    return is_jump;
}

// At least half of the lines must be whole records. But just two lines with no vowel, and so no
// keys, may be one board's ladders and snakes, as `[[4,14],[9,31]]` above `[[16,6],[98,22]]` are.
bool snl_is_json_lines(const snl_tree *tree) {
    size_t count = 0;
    size_t records = 0;
    snl_string last = {.size = 0};
    for (snl_lines lines = {.rest = tree->text};
         snl_take_line(&lines) && snl_spend(tree->call, lines.text.size);) {
        count += lines.text.size && !snl_has_at(lines.text, 0, "#/");
        if (!lines.indent && is_whole_record(lines.text)) {
            records++;
            last = lines.text;
        }
    }
    return count > 1 && 2 * records >= count && (records > 1 || snl_begins(tree->text, "{")) &&
           (count > 2 || snl_find_any(tree->text, "aeiouAEIOU")) && !is_one_jump(tree, last);
}

bool snl_take_document(snl_lines *stream, snl_string *document, uint32_t *line) {
    bool has_value = false;
    for (bool is_marker = true; !(is_marker && has_value);) {
        if (is_marker) {
            *document = snl_between(stream->rest.bytes, stream->rest.bytes);
            *line = stream->next;
        }
        if (!snl_take_line(stream)) {
            break;
        }
        const snl_string first_word = snl_before(stream->text, " ");
        is_marker = !stream->indent && snl_is_one_of(first_word, " --- ... %YAML ");
        if (!is_marker) {
            *document = snl_between(document->bytes, stream->rest.bytes);
            has_value |= stream->text.size && !snl_begins(stream->text, "#");
        } else if (snl_begins(stream->text, "--- ")) { // as in `--- {a: 1}`
            stream->rest = snl_between(snl_end_of(first_word) + 1, snl_end_of(stream->rest));
            stream->next--;
        }
    }
    return has_value;
}

bool snl_is_yaml_stream(const snl_tree *tree) {
    bool is_yaml = snl_begins(tree->text, "---") || snl_find(tree->text, "\n---") ||
                   snl_find(tree->text, "\n...");
    snl_lines stream = {.rest = tree->text};
    snl_string document;
    uint32_t count = 0;
    for (uint32_t line = 0; is_yaml && snl_take_document(&stream, &document, &line); count++) {
        const snl_mark before = snl_mark_now(tree->call);
        snl_tree one = {.call = tree->call, .text = document, .is_in_stream = true};
        one.root = snl_new_node(&one, SNL_FORM_GROUP, document, line);
        is_yaml = one.root && document.size < tree->text.size &&
                  document.size <= SNL_MAX_BOARD_TEXT && snl_read_yaml(&one);
        snl_rewind(tree->call, before);
    }
    return is_yaml && count;
}

snl_string snl_keep_fenced(snl_tree *tree, snl_facts *facts) {
    const snl_node **size = &facts->stated[SNL_FACT_OTHER_SIZE];
    const snl_string text = tree->text;
    snl_buffer buffer = {.call = tree->call};
    snl_buffer_add(&buffer, text.bytes, text.size);
    uint8_t *copy = buffer.data;
    bool is_inside = false;
    tree->prose_line = tree->code_line = 0;
    for (snl_lines lines = {.rest = text, .next = tree->line}; copy && snl_take_line(&lines);) {
        const bool toggles = snl_is_fence(lines.text);
        snl_node prose = {.key = lines.text, .line = lines.number};
        prose.text =
            snl_before(snl_after(prose.key, snl_before_any(prose.key, SNL_DIGITS).size), " ");
        prose.words = prose.text.size && !is_inside ? snl_key_words(tree, lines.text) : 0;
        prose.words &= SNL_WORD_SIZE | SNL_WORD_SQUARE | SNL_WORD_BOARD;
        *size = !*size && snl_may_be_size(&prose) ? snl_copy_under(tree, &prose, &prose) : *size;
        if (toggles || !is_inside) {
            snl_note_prose(tree, toggles || !lines.text.size ? 0 : lines.number);
            memset(copy + (lines.text.bytes - text.bytes), toggles ? '#' : ' ', lines.text.size);
        }
        is_inside ^= toggles;
    }
    return (snl_string){.bytes = copy, .size = buffer.size};
}
