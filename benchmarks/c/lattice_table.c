/* lattice_table count|values DIMENSION MOST ENTRY...: tabulates a lattice game on N^2 or N^3, with no heap above MOST.
 * The entries are those of the moves, one move after another, and none is negative. It prints the number of
 * P-positions, or the Sprague-Grundy values in lexicographic order.
 *
 * A position has a byte. The box has a margin as wide as the longest move, so no move needs a test of its bounds.
 * Only the layers that a move can reach are kept. */
#include "plain.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { MOST_MOVES = 30, LONGEST_MOVE = 100 };

/* A byte is 1 for a P-position, and else 0. */
static uint64_t fill_outcomes(uint8_t *line, int length, const ptrdiff_t *options, int moves) {
    uint64_t count = 0;
    for (int at = 0; at < length; at++) {
        int move = 0;
        while (move < moves && !line[at + options[move]])
            move++;
        line[at] = move == moves;
        count += move == moves;
    }
    return count;
}

/* A byte is one more than the value, so that the margin has none. */
static void fill_values(uint8_t *line, int length, const ptrdiff_t *options, int moves, char *text) {
    char *end = text;
    for (int at = 0; at < length; at++) {
        unsigned seen = 1;
        for (int move = 0; move < moves; move++)
            seen |= 1u << line[at + options[move]];
        unsigned stored = (unsigned)__builtin_ctz(~seen);
        line[at] = (uint8_t)stored;
        end = put_value(end, stored - 1);
    }
    fwrite(text, 1, (size_t)(end - text), stdout);
}

int main(int argc, char **argv) {
    if (argc < 4 || (strcmp(argv[1], "count") != 0 && strcmp(argv[1], "values") != 0))
        fail("usage: lattice_table count|values DIMENSION MOST ENTRY...");
    bool counts = strcmp(argv[1], "count") == 0;
    int dimension = number(argv[2], 2, 3), side = number(argv[3], 0, 1 << 20) + 1, moves = (argc - 4) / dimension;
    if ((argc - 4) % dimension != 0 || moves > MOST_MOVES)
        fail("the last move is not whole, or there are too many");

    /* A game on N^2 has one line in each layer. */
    int step[MOST_MOVES][3] = {0}, margin[3] = {0}, lines = dimension == 3 ? side : 1;
    for (int entry = 0; entry < moves * dimension; entry++) {
        int axis = entry % dimension * (dimension == 3 ? 1 : 2), taken = number(argv[4 + entry], 0, LONGEST_MOVE);
        step[entry / dimension][axis] = taken;
        if (taken > margin[axis])
            margin[axis] = taken;
    }
    int kept = margin[0] + 1;
    ptrdiff_t line_size = margin[2] + side, layer_size = (margin[1] + lines) * line_size;
    uint8_t *layers = zeroed((size_t)kept, (size_t)layer_size);
    char *text = zeroed((size_t)side, 4);

    uint64_t count = 0;
    for (int level = 0; level < side; level++) {
        ptrdiff_t options[MOST_MOVES];
        for (int move = 0; move < moves; move++) {
            int layers_on = (level + kept - step[move][0]) % kept - level % kept;
            options[move] = layers_on * layer_size - step[move][1] * line_size - step[move][2];
        }
        for (int row = 0; row < lines; row++) {
            uint8_t *line = layers + level % kept * layer_size + (margin[1] + row) * line_size + margin[2];
            if (counts)
                count += fill_outcomes(line, side, options, moves);
            else
                fill_values(line, side, options, moves, text);
        }
    }
    if (counts)
        printf("%llu\n", (unsigned long long)count);
    free(text);
    free(layers);
}
