// An accelerator for lists whose items differ only in two numbers, as a program writes them:
//
//     [[16,6],[47,26],...      {"16":6,"47":26,...      [{"from": 16, "to": 6}, {"from": 47, ...
//
// Once an item has been read in the usual way, a *stencil* is cut from it: the item's bytes, with
// two holes where its numbers were. A later item *fits* if it has the same bytes around two plain
// numbers. Such an item is valid and differs only in its numbers, so it needs no parsing, whatever
// its shape, keys or layout. Any other item is left to the usual reader.
#ifndef SNL_CORE_JSON_STENCIL_H
#define SNL_CORE_JSON_STENCIL_H

#include "core/base/buffer.h"
#include "core/json/cursor.h"

// The item to cut a stencil from. It is a container such as [16,6], or a member such as "16":6.
typedef struct snl_example {
    snl_place begin, end;
    snl_place first, second; // its numbers, or the strings that spell them, in written order
} snl_example;

// An item's numbers, which are plain (see number.h).
typedef struct snl_pair {
    snl_place place; // of the item
    uint32_t first, second;
} snl_pair;

// The limit keeps the pairs in the cache, and lets the caller check them without polling.
enum { SNL_MOST_LIKE_ITEMS = 4096 };

// Call this in place of snl_json_next after reading `example`. It also steps over the following
// items that fit the example's stencil, up to SNL_MOST_LIKE_ITEMS, and adds an snl_pair to `pairs`
// for each.
bool snl_json_next_unlike(snl_cursor *json, const snl_items *items, const snl_example *example,
                          snl_buffer *pairs);

#endif
