#include "oracle/game.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void *zeroed(size_t count, size_t size) {
    void *memory = calloc(count ? count : 1, size);
    if (!memory) {
        abort();
    }
    return memory;
}

void text_begin(text_builder *builder) {
    builder->out = open_memstream(&builder->text, &builder->size);
    if (!builder->out) {
        abort();
    }
}

char *text_finish(text_builder *builder) {
    fclose(builder->out);
    return builder->text;
}

game game_create(int32_t squares) {
    game made = {.squares = squares, .start = 1, .ways = {0, 1, 1, 1, 1, 1, 1}, .die = "6"};
    made.jump = zeroed((size_t)squares + 1, sizeof *made.jump);
    for (int32_t square = 0; square <= squares; square++) {
        made.jump[square] = square;
    }
    return made;
}

void game_free(game *game) {
    free(game->jump);
}

int32_t game_move(const game *game, int32_t from, int32_t roll, int32_t *landed) {
    int32_t square = from + roll;
    if (square > game->squares && game->overshoot == GAME_STAY) {
        *landed = -1;
        return from;
    }
    if (square > game->squares) {
        square = game->overshoot == GAME_WIN ? game->squares : 2 * game->squares - square;
    }
    square = *landed = square < 1 ? 1 : square;
    do {
        square = game->jump[square];
    } while (game->chain && game->jump[square] != square);
    return square;
}

int32_t draw(uint64_t *seed, int32_t lowest, int32_t highest) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return lowest + (int32_t)((*seed >> 32) * (uint64_t)(highest - lowest + 1) >> 32);
}

static bool leads_to(const game *game, int32_t square, int32_t goal) {
    while (square != goal && game->jump[square] != square) {
        square = game->jump[square];
    }
    return square == goal;
}

void game_scatter_jumps(game *game, uint64_t *seed, int32_t percent) {
    for (int32_t from = 1; from <= game->squares; from++) {
        const int32_t to = draw(seed, game->start == 0 ? 0 : 1, game->squares);
        if (draw(seed, 0, 99) < percent && !(game->chain && leads_to(game, to, from))) {
            game->jump[from] = to;
        }
    }
}

static void set_die(game *game, int32_t kind) {
    static const struct {
        const char *json;
        int32_t faces; // of a fair die, or else:
        int32_t ways[101];
    } dice[] = {
        {.json = "6", .faces = 6},
        {.json = "1", .faces = 1},
        {.json = "2", .faces = 2},
        {.json = "15", .faces = 15},
        {.json = "100", .faces = 100},
        {.json = "[2,4,6]", .ways = {[2] = 1, [4] = 1, [6] = 1}},
        {.json = "[5,1,1,3,1]", .ways = {[1] = 3, [3] = 1, [5] = 1}},
        {.json = "[1,63,64,65,100]", .ways = {[1] = 1, [63] = 1, [64] = 1, [65] = 1, [100] = 1}},
        {.json = "\"2d6\"", .ways = {0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1}},
    };
    snprintf(game->die, sizeof game->die, "%s", dice[kind].json);
    for (int32_t roll = 1; roll <= 100; roll++) {
        game->ways[roll] = roll <= dice[kind].faces ? 1 : dice[kind].ways[roll];
    }
}

game game_example(int32_t number, int32_t most_squares) {
    static const int32_t percents[] = {2, 10, 10, 25, 60};
    uint64_t seed = (uint64_t)number * 0x9E3779B97F4A7C15U;
    game made = game_create(draw(&seed, 1, most_squares));
    made.overshoot = (game_overshoot)(number % 3);
    made.chain = number / 3 % 2;
    made.start = number / 6 % 3 < 2 ? number / 6 % 3 : draw(&seed, 0, made.squares);
    set_die(&made, number / 18 % 9);
    game_scatter_jumps(&made, &seed, percents[draw(&seed, 0, 4)]);
    return made;
}

char *game_as_grid(const game *game, const char *comma) {
    const int32_t side = (int32_t)sqrt(game->squares);
    text_builder text;
    text_begin(&text);
    for (int32_t row = side - 1; row >= 0; row--) {
        fprintf(text.out, "%s[", row == side - 1 ? "[" : comma);
        for (int32_t column = 0; column < side; column++) {
            const int32_t square = row * side + 1 + (row % 2 ? side - 1 - column : column);
            fputs(column ? comma : "", text.out);
            if (game->jump[square] == square) {
                fputs("-1", text.out);
            } else {
                fprintf(text.out, "%d", game->jump[square]);
            }
        }
        fputs(row ? "]" : "]]", text.out);
    }
    return text_finish(&text);
}

char *game_as_jump_list(const game *game) {
    static const char *const overshoots[] = {"stay", "bounce", "win"};
    text_builder text;
    text_begin(&text);
    fprintf(text.out, "{\"squares\":%d,\"start\":%d,\"die\":%s,\"overshoot\":\"%s\",\"chain\":%s",
            game->squares, game->start, game->die, overshoots[game->overshoot],
            game->chain ? "true" : "false");
    fputs(",\"jumps\":[", text.out);
    const char *comma = "";
    for (int32_t from = 1; from <= game->squares; from++) {
        if (game->jump[from] != from) {
            fprintf(text.out, "%s[%d,%d]", comma, from, game->jump[from]);
            comma = ",";
        }
    }
    fputs("]}", text.out);
    return text_finish(&text);
}
