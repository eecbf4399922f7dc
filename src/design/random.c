#include "design/random.h"

#include "core/base/utf8.h"
#include "design/style.h"

typedef struct named_style {
    const char *name;
    snl_style *add_jumps;
    int64_t squares_per_jump; // a board must have at least this many squares for each jump
    const char *fraction;     // 1 / squares_per_jump, in words
} named_style;

static const named_style styles[] = {
    {"plain", snl_add_plain_jumps, 3, "a third"},
    {"tidy", snl_add_tidy_jumps, 5, "a fifth"},
    {"tricky", snl_add_tricky_jumps, 3, "a third"},
};

// Whether `text` is `name`, ignoring case. `name` must have only lower-case letters.
static bool spells_name(snl_bytes text, const char *name) {
    size_t same = 0;
    while (same < text.size && (text.bytes[same] | 0x20) == name[same]) {
        same++;
    }
    return same == text.size && !name[same];
}

static const named_style *find_style(const snl_bytes *name, snl_call *call) {
    for (size_t i = 0; i < SNL_COUNT(styles); i++) {
        if (!name || spells_name(*name, styles[i].name)) {
            return &styles[i];
        }
    }
    snl_refuse(call, "style: '%s' is not a style; use 'plain', 'tidy' or 'tricky'",
               snl_excerpt_of(name->bytes, name->bytes + name->size).text);
    return NULL;
}

static bool check_recipe(snl_recipe recipe, const named_style *style, snl_call *call) {
    if (recipe.side < 1 || recipe.side > SNL_MAX_SIDE) {
        return snl_refuse(call, "side: %lld is out of range; use 1 to %d", (long long)recipe.side,
                          SNL_MAX_SIDE);
    }
    const int64_t most = recipe.side * recipe.side / style->squares_per_jump;
    if (recipe.snakes < 0 || recipe.ladders < 0 || recipe.snakes > most - recipe.ladders) {
        return snl_refuse(call,
                          "%lld snakes and %lld ladders do not fit; use 0 or more of each, and "
                          "together at most %lld, %s of the squares",
                          (long long)recipe.snakes, (long long)recipe.ladders, (long long)most,
                          style->fraction);
    }
    return true;
}

bool snl_random_board(snl_recipe recipe, snl_board *board, snl_call *call) {
    const named_style *style = find_style(recipe.style, call);
    const uint32_t side = (uint32_t)recipe.side;
    if (!style || !check_recipe(recipe, style, call) ||
        !snl_board_create(board, side * side, side, call)) {
        return false;
    }
    const snl_mark before_scratch = snl_mark_now(call);
    snl_dealer dealer = {.board = board,
                         .snakes = (uint32_t)recipe.snakes,
                         .ladders = (uint32_t)recipe.ladders,
                         .heads = snl_board_empty_set(board, call),
                         .state = (uint64_t)recipe.seed,
                         .call = call};
    const bool done = dealer.heads && style->add_jumps(&dealer);
    snl_rewind(call, before_scratch);
    return done;
}
