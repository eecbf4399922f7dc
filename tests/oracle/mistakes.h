// Solvers that are wrong in the ways that people's often are. They know only a grid's rules.
#ifndef SNL_TESTS_ORACLE_MISTAKES_H
#define SNL_TESTS_ORACLE_MISTAKES_H

#include "oracle/game.h"

typedef enum jump_habit {
    TAKES_ONE_JUMP, // which is right
    TAKES_TWO_JUMPS,
    TAKES_EVERY_JUMP,
    AVOIDS_SNAKES,  // never makes a roll that lands on one
    IGNORES_SNAKES, // stays on its head
} jump_habit;

// The two squares of a move, as bits.
enum { LANDED = 1, STOOD = 2 };

// A breadth-first search with one visited set. It is right if it takes one jump, and both tests and
// marks only the square stood on.
typedef struct habits {
    jump_habit jumps;
    int32_t tests, marks; // which squares must be new to the set, and which are then added to it
    bool high_rolls_first;
    int32_t most_moves; // it answers -1 sooner than look any deeper; 0 for no limit
} habits;

// Its answer, which is -1 if it finds no way. It gives up on a search that would never end, as one
// does that keeps landing on a square that it never marks.
enum { NEVER_ENDS = -2 };
int32_t solve_with_habits(const game *game, habits solver);

// A depth-first search that remembers each square's distance to the finish, and skips a square that
// is on its current path. It remembers too long a distance if the best way led through such a one.
int32_t solve_depth_first(const game *game, bool high_rolls_first);

#endif
