// libFuzzer's entry point. An input is a board, then optionally '|' and rules, then '|' and rolls.
#include "chance/advance.h"
#include "chance/percentile.h"
#include "chance/variance.h"
#include "chance/visits.h"
#include "core/format/write.h"
#include "draw/scene.h"
#include "fuzz/require.h"
#include "oracle/compare.h"

// Larger boards are only read, so that a run stays quick.
enum { MOST_SQUARES_TO_PLAY = 700 };

static void check_search(const snl_board *board) {
    game same = game_create((int32_t)board->squares);
    same.start = (int32_t)board->start;
    same.chain = board->chain;
    same.overshoot = board->overshoot == SNL_STAY     ? GAME_STAY
                     : board->overshoot == SNL_BOUNCE ? GAME_BOUNCE
                                                      : GAME_WIN;
    memset(same.ways, 0, sizeof same.ways);
    for (uint32_t i = 0; i < board->die->count; i++) {
        same.ways[board->die->rolls[i]] = (int32_t)board->die->weights[i];
    }
    for (uint32_t from = 0; (from = snl_board_next_jump(board, from));) {
        same.jump[from] = (int32_t)board->jump_to[from];
    }
    const char *fault = search_fault(board, &same);
    require(!fault, fault);
    game_free(&same);
}

static void check_reads_back(const snl_board *board, const snl_buffer *text) {
    snl_board again;
    require(snl_read_board(exact_copy(text->data, text->size, text->call), &snl_no_rules, &again,
                           text->call) &&
                same_board(board, &again),
            "round trip");
}

static void check_output(const snl_board *board, snl_call *call) {
    snl_buffer text = {.call = call};
    snl_write_jump_list(board, &text);
    check_reads_back(board, &text);
    text.size = 0;
    if (snl_write_grid(board, &text)) {
        check_reads_back(board, &text);
    }
    snl_scene scene;
    const snl_options options = {.route = SNL_ROUTE_SHORTEST};
    require(snl_scene_create(&scene, board, &options, call), "scene");
    snl_draw_svg(&scene, &text);
    snl_draw_text(&scene, &text);
}

// Where a few hundred plain moves reach a percentile, the proofs must give the same one.
static void check_lengths(snl_chance *chance) {
    enum { MOST_MOVES = 300 };
    const double fraction = 0.9;
    snl_occupancy occupancy;
    require(snl_occupancy_open(&occupancy, chance) &&
                snl_advance_occupancy(&occupancy, MOST_MOVES, fraction - SNL_NEGLIGIBLE_FRACTION) &&
                occupancy.just_finished >= 0 && occupancy.finished < 1 + 1e-9,
            "distribution");
    if (occupancy.moves < MOST_MOVES) {
        snl_percentiles percentiles;
        int32_t moves = 0;
        snl_percentiles_begin(&percentiles, chance, 0);
        require(snl_percentile(&percentiles, fraction, &moves) && moves == (int32_t)occupancy.moves,
                "percentile");
    }
}

static void check_chance(const snl_board *board, snl_call *call) {
    snl_chance chance = {.call = NULL};
    double finish = 0;
    require(snl_chance_open(&chance, board, call) &&
                snl_finish_probability(&chance, board->start, &finish) && finish >= 0 &&
                finish <= 1,
            "finish probability");
    if (!snl_can_finish(&chance, board->start)) {
        return;
    }
    double mean = 0;
    double deviation = 0;
    require(snl_mean_moves(&chance, &mean) && snl_stddev_moves(&chance, &deviation) && mean >= 0 &&
                deviation >= 0,
            "mean or deviation");
    const double *visits = snl_mean_visits(&chance);
    const double *uses = snl_mean_uses(&chance);
    double sum = 0;
    for (uint32_t square = 0; square <= board->squares; square++) {
        sum += visits[square];
        require(uses[square] >= 0, "uses");
    }
    require(mean > 1e300 || fabs(sum - mean) <= 1e-9 * mean, "visits against the mean");
    check_lengths(&chance);
}

static void check_replay(const snl_board *board, snl_bytes text, snl_call *call) {
    snl_rolls rolls;
    if (!snl_read_rolls(text, board->die, &rolls, call)) {
        require(is_tidy_message(call->refusal.text), "message about rolls");
        return;
    }
    snl_replay replay;
    require(snl_replay_rolls(&replay, board, rolls, call) &&
                snl_replay_square(&replay) <= board->squares,
            "replay");
}

static snl_bytes take_part(snl_bytes *input, snl_call *call) {
    const uint8_t *bar = memchr(input->bytes, '|', input->size);
    const size_t size = bar ? (size_t)(bar - input->bytes) : input->size;
    const snl_bytes part = exact_copy(input->bytes, size, call);
    input->bytes += size + (bar != NULL);
    input->size -= size + (bar != NULL);
    return part;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    snl_call call = heap_call();
    snl_bytes input = {.bytes = bytes, .size = size};
    const snl_bytes board_text = take_part(&input, &call);
    const snl_bytes rules_text = take_part(&input, &call);
    bool accepted = false;
    const char *fault = scanner_fault(board_text.bytes, board_text.size, &accepted);
    require(!fault, fault);
    snl_rules rules = snl_no_rules;
    snl_board board;
    if ((rules_text.size && !snl_read_rules(rules_text, &rules, &call)) ||
        !snl_read_board(board_text, &rules, &board, &call)) {
        require(is_tidy_message(call.refusal.text), "message");
    } else if (board.squares <= MOST_SQUARES_TO_PLAY) {
        check_search(&board);
        check_output(&board, &call);
        check_chance(&board, &call);
        check_replay(&board, take_part(&input, &call), &call);
    }
    snl_call_end(&call);
    return 0;
}
