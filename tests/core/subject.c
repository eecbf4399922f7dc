#include "core/subject.h"

#include "testing.h"

#include "core/search/forward.h"

void open_subject(subject *it, const game *example) {
    char *text = game_as_jump_list(example);
    *it = (subject){.call = heap_call()};
    assert_true(read_text(text, &it->board, &it->call));
    assert_true(snl_chance_open(&it->chance, &it->board, &it->call));
    free(text);
}

double figure_of(subject *it, bool (*compute)(snl_chance *, double *)) {
    double figure = NAN;
    assert_true(compute(&it->chance, &figure));
    return figure;
}

void begin_percentiles(subject *it, snl_percentiles *percentiles) {
    int32_t fewest = 0;
    assert_true(snl_fewest_moves(&it->board, &it->call, &fewest));
    snl_percentiles_begin(percentiles, &it->chance, (uint32_t)fewest);
}

int32_t percentile_of(subject *it, double fraction) {
    snl_percentiles percentiles;
    int32_t moves = 0;
    begin_percentiles(it, &percentiles);
    assert_true(snl_percentile(&percentiles, fraction, &moves));
    return moves;
}

game gauntlet(int32_t first, int32_t gates, int32_t tail) {
    game made = game_create(first + 2 * gates - 1);
    strcpy(made.die, "2");
    made.start = first - 1;
    for (int32_t gate = 0; gate < gates; gate++) {
        made.jump[first + 2 * gate] = tail;
    }
    return made;
}
