// The `options` argument of the pictures.
#ifndef SNL_DRAW_OPTIONS_H
#define SNL_DRAW_OPTIONS_H

#include "core/game/replay.h"

// In characters.
enum { SNL_MAX_TITLE = 100, SNL_MAX_CAPTION = 1000, SNL_MAX_LABEL = 40 };
enum { SNL_MAX_ROUTE_ROLLS = 10000 };

typedef enum snl_route_kind { SNL_ROUTE_SHORTEST, SNL_ROUTE_NONE, SNL_ROUTE_GIVEN } snl_route_kind;

// A zeroed struct has the defaults. Each title, caption or label is NULL or *cleaned*: it is valid
// UTF-8, is not blank, has single spaces between its words, and has no control characters. The one
// exception is that a caption may have line ends.
typedef struct snl_options {
    snl_route_kind route;
    snl_rolls rolls; // of a given route
    const char *title, *caption;
    const char **labels; // by square, or NULL
    double *shades;      // by square, with NAN for none; or NULL
} snl_options;

bool snl_read_options(snl_bytes text, const snl_board *board, snl_options *options, snl_call *call);

#endif
