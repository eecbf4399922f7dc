// An accelerator for lists whose items differ only in two numbers, as a program writes them:
//
//     [[16,6],[47,26],...      {"16":6,"47":26,...      [{"from": 16, "to": 6}, {"from": 47, ...
//
// Once an item has been read in the usual way, a *stencil* is cut from it: the item, with two holes
// where its numbers were. An item that has the same bytes around two plain numbers is valid, and
// means the same with those numbers. So it needs no parsing, whatever its shape, keys or layout.
// Any other item is left to the usual reader.
#ifndef SNL_CORE_JSON_STENCIL_H
#define SNL_CORE_JSON_STENCIL_H

#include "core/base/buffer.h"
#include "core/json/cursor.h"

// An item that has been read. It is a container, or a member whose key is its first number.
typedef struct snl_example {
    snl_place begin, end;
    snl_place first, second; // its numbers, or the strings that spell them, in their order
} snl_example;

// An item's numbers, which are plain (see number.h).
typedef struct snl_pair {
    snl_place place; // of the item
    uint32_t first, second;
} snl_pair;

// So few that the caller finds their pairs still in the cache, and need not poll as it checks them.
enum { SNL_MOST_LIKE_ITEMS = 4096 };

// Takes the place of snl_json_next after `example`. It also passes over up to SNL_MOST_LIKE_ITEMS
// that fit the example's stencil, and adds an snl_pair to `pairs` for each.
bool snl_json_next_unlike(snl_cursor *json, const snl_items *items, const snl_example *example,
                          snl_buffer *pairs);

#endif
