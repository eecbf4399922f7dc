#include "import/tree.h"

snl_node *snl_new_node(snl_tree *tree, snl_form form, snl_string text, uint32_t line) {
    snl_node *node = snl_take(tree->call, 1, sizeof *node);
    if (node) {
        *node =
            (snl_node){.form = (uint8_t)form, .text = text, .line = line, .whole = SNL_NOT_WHOLE};
        node->numbers = form == SNL_FORM_NUMBER;
    }
    tree->has_code |= form == SNL_FORM_CODE;
    return node;
}

snl_words snl_key_words(const snl_tree *tree, snl_string key) {
    enum { STEPS_PER_LETTER = 200 };
    if (!snl_spend(tree->call, key.size * STEPS_PER_LETTER)) {
        return 0;
    }
    const snl_words words = snl_words_of(key);
    const snl_words ends = words & SNL_WORDS_ENDS;
    if ((words & SNL_WORDS_KINDS) &&
        (ends == (SNL_WORD_FROM | SNL_WORD_TO) || ends == (SNL_WORD_HIGH | SNL_WORD_LOW))) {
        return words & ~SNL_WORDS_OF_ENDS; // `snakesFromTo` holds whole jumps, not one end of each
    }
    const uint8_t *dot = snl_find_any(key, ".:>");
    if (!dot || (words & SNL_WORDS_BOTH_KINDS) != SNL_WORDS_BOTH_KINDS) {
        return words;
    }
    // In `SnakesAndLadders.size` the first part is only the game's name, and is dropped. In
    // `snakesAndLadders.put` it is the list of jumps, and is kept.
    const snl_words rest = snl_words_of(snl_between(dot, snl_end_of(key)));
    return snl_only_words(rest, SNL_WORD_ADD) ? words : rest;
}

snl_node *snl_set_key(snl_tree *tree, snl_node *node, snl_string key, uint32_t line) {
    if (node) {
        const snl_words words = snl_key_words(tree, key);
        node->key = key;
        node->line = line;
        node->numbers += snl_has_number_key(node);
        // `first = Snake(16, 6)` is a snake whatever its key. `game = SnakeAndLadder(100, 2)` more
        // likely makes the whole game, so it is a jump only if its key has a digit or names a kind.
        const bool is_constructed = node->first && node->numbers == 2 && node->text.bytes[0] != '(';
        if (is_constructed && node->words == SNL_WORDS_BOTH_KINDS && !snl_kind_of(words, 0) &&
            !snl_find_any(key, SNL_DIGITS)) {
            node->words = SNL_WORD_LEVEL;
        } else if (!node->words ||
                   (!snl_kind_of(node->words, 0) && snl_has_just(words, SNL_WORDS_WHOSE, 0))) {
            node->words = words;
        }
        // In a game file, "snl" holds the players and the picture. In a program it may name jumps.
        const bool is_game = node->first && snl_is_game_setting(node->first->key);
        node->words = is_game && snl_is_one_of(key, " snl ") ? SNL_WORD_LOOKS : node->words;
        tree->mentioned |= node->words;
    }
    return node;
}

snl_node *snl_copy_under(snl_tree *tree, const snl_node *cell, const snl_node *name) {
    snl_node *copy = snl_take(tree->call, 1, sizeof *copy);
    if (copy) {
        *copy = *cell;
        copy->next = NULL;
        copy->key = name->key;
        copy->words = name->words;
    }
    return copy;
}

bool snl_adopt(snl_node *parent, snl_node *child) {
    if (!child) {
        return false;
    }
    *(parent->last ? &parent->last->next : &parent->first) = child;
    parent->last = child;
    child->parent = parent;
    child->index = parent->count++;
    for (; parent; parent = parent->parent) {
        parent->numbers += child->numbers;
    }
    return true;
}

void snl_mark_used(snl_node *node, snl_use use) {
    node->use = (uint8_t)use;
    for (node = node->parent; node && node->use == SNL_UNUSED; node = node->parent) {
        node->use = SNL_PARTLY_USED;
    }
}

// A long path keeps its last steps.
static snl_message path_of(const snl_node *node) {
    enum { LONGEST = 40 };
    snl_message steps = {.text = ""};
    for (; node->parent && node->parent->parent && strlen(steps.text) <= LONGEST;
         node = node->parent) {
        steps = node->key.bytes ? snl_message_of(".%s%s", snl_quote(node->key).text, steps.text)
                                : snl_message_of("[%u]%s", node->index, steps.text);
    }
    return snl_message_of("$%s%s", node->parent && node->parent->parent ? ".." : "", steps.text);
}

snl_message snl_word_refusal(const snl_refusal *refusal, bool is_jsonb) {
    const snl_node *node = refusal->place;
    if (refusal->kind < SNL_REFUSAL_AT_PLACE) {
        return snl_message_of("%s", refusal->text);
    }
    const snl_message place = is_jsonb ? path_of(node) : snl_message_of("line %u", node->line);
    const char *quote = node->form == SNL_FORM_TEXT || node->is_quoted ? "\"" : "";
    const snl_message value = snl_message_of("%s%s%s ", quote, snl_quote(node->text).text, quote);
    const bool has_value = refusal->kind == SNL_REFUSAL_OF_VALUE;
    return snl_message_of("%s: %s%s", place.text, has_value ? value.text : "", refusal->text);
}
