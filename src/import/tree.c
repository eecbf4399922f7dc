#include "import/tree.h"

snl_node *snl_new_node(snl_tree *tree, snl_form form, snl_string text, uint32_t line) {
    enum { NODES_PER_BATCH = 64 };
    if (!tree->spare_count) {
        tree->spare = snl_take(tree->call, NODES_PER_BATCH, sizeof *tree->spare);
        if (!tree->spare) {
            return NULL;
        }
        tree->spare_count = NODES_PER_BATCH;
    }
    snl_node *node = &tree->spare[--tree->spare_count];
    *node = (snl_node){.form = (uint8_t)form,
                       .text = text,
                       .line = line,
                       .whole = SNL_NOT_WHOLE,
                       .numbers = form == SNL_FORM_NUMBER};
    return node;
}

snl_words snl_key_words(const snl_tree *tree, snl_string key) {
    enum { STEPS_PER_LETTER = 200 };
    return snl_spend(tree->call, key.size * STEPS_PER_LETTER) ? snl_words_of(key) : 0;
}

void snl_set_key(snl_tree *tree, snl_node *node, snl_string key) {
    node->key = key;
    node->numbers += snl_has_number_key(node);
    // `first = Snake(16, 6)` is a snake whatever it is called.
    if (!(node->words & SNL_WORDS_KINDS)) {
        node->words = snl_key_words(tree, key);
    }
    tree->mentioned |= node->words;
}

bool snl_adopt(snl_node *parent, snl_node *child) {
    if (!child) {
        return false;
    }
    *(parent->last ? &parent->last->next : &parent->first) = child;
    parent->last = child;
    parent->numbers += child->numbers;
    child->parent = parent;
    child->index = parent->count++;
    return true;
}

// The root stands for the whole text, so a path starts below it. A long one keeps its last steps.
static snl_message path_of(const snl_tree *tree, const snl_node *node) {
    enum { LONGEST = 40 };
    snl_message steps = {.text = ""};
    for (; node->parent && (node->parent->parent || node->key.bytes); node = node->parent) {
        if (strlen(steps.text) > LONGEST) {
            return snl_message_of("%s..%s", tree->path, steps.text);
        }
        steps = node->key.bytes ? snl_message_of(".%s%s", snl_quote(node->key).text, steps.text)
                                : snl_message_of("[%u]%s", node->index, steps.text);
    }
    return snl_message_of("%s%s", tree->path, steps.text);
}

bool snl_fail_at(const snl_tree *tree, const snl_node *node, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const snl_message message = snl_message_from(format, values);
    va_end(values);
    return tree->path ? snl_fail(tree->call, "%s: %s", path_of(tree, node).text, message.text)
                      : snl_fail(tree->call, "line %u: %s", node->line, message.text);
}
