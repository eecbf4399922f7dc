// A game described as plainly as possible, sharing no code with snl, and seeded examples of it.
#ifndef SNL_TESTS_ORACLE_GAME_H
#define SNL_TESTS_ORACLE_GAME_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum game_overshoot { GAME_STAY, GAME_BOUNCE, GAME_WIN } game_overshoot;

typedef struct game {
    int32_t squares, start;
    int32_t *jump;     // by square: where its jump leads, or the square itself
    int32_t ways[101]; // by roll
    char die[32];      // the same, as JSON
    game_overshoot overshoot;
    bool chain;
} game;

// Plain squares under the default rules.
game game_create(int32_t squares);
void game_free(game *game);

// Where a roll leaves the token. `*landed` is -1 for a move that is spent.
int32_t game_move(const game *game, int32_t from, int32_t roll, int32_t *landed);

// From `lowest` to `highest`.
int32_t draw(uint64_t *seed, int32_t lowest, int32_t highest);

// Gives about `percent` of the squares a jump to any square.
void game_scatter_jumps(game *game, uint64_t *seed, int32_t percent);

// Game number `number`. Any GAME_RULE_SETS in a row have every combination of the rules.
enum { GAME_RULE_SETS = 3 * 2 * 3 * 9 };
game game_example(int32_t number, int32_t most_squares);

// Texts for the caller to free. The grid needs a whole side, and says nothing of the rules.
char *game_as_grid(const game *game, const char *comma);
char *game_as_jump_list(const game *game);

// A text that grows through `out`, until text_finish hands it over.
typedef struct text_builder {
    FILE *out;
    char *text;
    size_t size;
} text_builder;

void text_begin(text_builder *builder);
char *text_finish(text_builder *builder);

// calloc that cannot fail.
void *zeroed(size_t count, size_t size);

#endif
