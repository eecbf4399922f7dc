// A design begins with a layout that keeps off the free squares: an even one for a new board, or
// the user's own. search.c then moves its jumps to meet the rest of the brief.
#include "design/design.h"

#include "design/search.h"

// Puts down a jump that is not on the board: near its wish if there is room, and otherwise
// anywhere. It looks long for a legal place, but only a little longer for a better one than a puny
// one.
static bool find_room(snl_layout *layout, uint32_t index, snl_wish wish) {
    enum { WISHES_FOR_LOOKS = 8 };
    snl_call *call = layout->dealer->call;
    const uint32_t wishes_for_room = 4 * layout->dealer->board->squares;
    snl_offer offer = snl_best_offer(layout, wish, 4 * SNL_FEW_TRIES, snl_no_offer);
    for (uint32_t i = 0;
         offer.cost >= SNL_PUNY && i < (offer.jump.from ? WISHES_FOR_LOOKS : wishes_for_room) &&
         snl_spend(call, 1);
         i++) {
        wish.rows = snl_pick_between(layout, 1, layout->longest);
        wish = snl_shift_wish(layout, wish, SNL_ANYWHERE);
        offer = snl_best_offer(layout, wish, SNL_FEW_TRIES, offer);
    }
    if (!offer.jump.from) {
        return snl_refuse(call, "no board was found with room for every jump; try fewer free "
                                "squares, or fewer snakes and ladders");
    }
    layout->jumps[index] = offer.jump;
    snl_put_jump(layout, offer.jump, 1);
    return true;
}

static bool lay_out_new_board(snl_layout *layout, snl_jump *homes) {
    for (uint32_t i = 0; i < layout->count; i++) {
        if (!find_room(layout, i, snl_even_wish(layout, i))) {
            return false;
        }
    }
    const bool is_done = snl_improve_layout(layout, true);
    memcpy(homes, layout->jumps, layout->count * sizeof *homes);
    return is_done;
}

static bool lay_out_given_board(const snl_brief *brief, snl_layout *layout, snl_jump *homes) {
    layout->longest = (layout->rows + 1) / 2;
    for (uint32_t i = 0, from = 0; (from = snl_board_next_jump(&brief->board, from)); i++) {
        homes[i] = layout->jumps[i] = (snl_jump){.from = from, .to = brief->board.jump_to[from]};
        snl_put_jump(layout, homes[i], 1);
    }
    for (uint32_t i = 0; i < layout->count; i++) {
        if (snl_set_has(brief->free, homes[i].from) || snl_set_has(brief->free, homes[i].to)) {
            snl_wish wish = snl_wish_of(layout, homes[i]);
            wish.rows = snl_clamp(wish.rows, 1, layout->longest);
            snl_put_jump(layout, homes[i], -1);
            if (!find_room(layout, i, wish)) {
                return false;
            }
        }
    }
    return true;
}

// A jump from the start would not be taken as the game begins, and one from a square that loses a
// turn would cancel that rule.
static void claim_special_squares(const snl_brief *brief, snl_layout *layout) {
    const uint64_t *lose_turn = brief->players.lose_turn;
    for (uint32_t square = 0; square <= brief->board.squares; square++) {
        layout->claims[square] |=
            square == brief->board.start || (lose_turn && snl_set_has(lose_turn, square));
        if (snl_set_has(brief->free, square)) {
            snl_keep_square_free(layout, square);
        }
    }
}

// The command and the page know these refusals by "no board", and give the mean in minutes.
static bool refuse_design(const snl_brief *brief, snl_trial nearest, snl_call *call) {
    const char *changes = nearest.mean < brief->target
                              ? "more snakes, fewer ladders or more squares"
                              : "more ladders, fewer snakes or fewer squares";
    if (nearest.traps) {
        return snl_refuse(call, "no board was found on which every token can always finish; try "
                                "another die, the overshoot rule \"win\", other numbers of snakes "
                                "and ladders, or fewer free squares");
    }
    if (nearest.mean >= SNL_TOO_LONG) {
        return snl_refuse(call, "no board had a game short enough to follow to its end; try %s",
                          changes);
    }
    const uint64_t hundredths = (uint64_t)(100 * nearest.mean + 0.5);
    return snl_refuse(call,
                      "no board met the target; the nearest had a mean of %u.%02u %s. Ask for "
                      "that, or try %s",
                      (uint32_t)(hundredths / 100), (uint32_t)(hundredths % 100),
                      brief->figure == SNL_MATCH_MEAN_TURNS ? "turns" : "rounds", changes);
}

bool snl_design_board(snl_brief *brief, snl_call *call) {
    snl_dealer dealer = {.board = &brief->board,
                         .snakes = brief->snakes,
                         .ladders = brief->ladders,
                         .heads = snl_board_empty_set(&brief->board, call),
                         .state = brief->seed,
                         .call = call};
    snl_jump *homes = snl_take(call, brief->snakes + brief->ladders, sizeof *homes);
    snl_layout layout;
    snl_trial nearest;
    if (!dealer.heads || !homes || !snl_layout_open(&layout, &dealer)) {
        return false;
    }
    claim_special_squares(brief, &layout);
    return (brief->is_tuning ? lay_out_given_board(brief, &layout, homes)
                             : lay_out_new_board(&layout, homes)) &&
           snl_search_for_design(brief, &layout, homes, &nearest) &&
           (nearest.miss > 0 ? refuse_design(brief, nearest, call)
                             : snl_lay_jumps(brief, layout.jumps, call));
}
