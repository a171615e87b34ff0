/* triangles WEIGHT < GAMES: for each line such as moves:[[1,0],[-1,2]], prints the number of P-positions (a,b) with
 * a + b <= WEIGHT. Each move must lower a + b, and may raise a heap.
 *
 * A position has a byte, in the row of its weight. The rows have margins, so no move needs a test of its bounds. */
#include "plain.h"

#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { MOST_MOVES = 30, LONGEST_MOVE = 16, MARGIN = 2 * LONGEST_MOVE };

/* Gives the number of moves, and for each how far the option is from the position. */
static int read_moves(const char *text, ptrdiff_t row_size, ptrdiff_t *options) {
    int moves = 0, a, b;
    if (strncmp(text, "moves:[", strlen("moves:[")) != 0)
        fail("a line does not start with moves:[");
    for (text += strlen("moves:["); (text = strchr(text, '[')); text++) {
        if (sscanf(text, "[%4d,%4d]", &a, &b) != 2 || moves == MOST_MOVES)
            fail("a move is no pair, or there are too many");
        if (abs(a) > LONGEST_MOVE || abs(b) > LONGEST_MOVE || a + b <= 0)
            fail("a move is too long, or does not lower the weight");
        options[moves++] = -(a + b) * row_size - a;
    }
    return moves;
}

int main(int argc, char **argv) {
    if (argc != 2)
        fail("usage: triangles WEIGHT < GAMES");
    int heaviest = number(argv[1], 0, 1 << 15);
    ptrdiff_t row_size = MARGIN + heaviest + 1;
    /* Each game writes the same bytes before it reads them, so the table is never cleared. */
    uint8_t *is_p = zeroed((size_t)(MARGIN + heaviest + 2), (size_t)row_size);

    for (char game[1024]; fgets(game, sizeof game, stdin);) {
        ptrdiff_t options[MOST_MOVES];
        int moves = read_moves(game, row_size, options);
        long count = 0;
        for (int weight = 0; weight <= heaviest; weight++) {
            uint8_t *row = is_p + (MARGIN + weight) * row_size + MARGIN;
            for (int a = 0; a <= weight; a++) {
                int move = 0;
                while (move < moves && !row[a + options[move]])
                    move++;
                row[a] = move == moves;
                count += move == moves;
            }
        }
        printf("%ld\n", count);
    }
    free(is_p);
}
