/* ring_values HEAPS WIDTH MOST: prints the Sprague-Grundy values of cycle:HEAPS,WIDTH with no heap above MOST, in
 * lexicographic order.
 *
 * A position has a set of values for each facet: those that lowering the facet's heaps, perhaps by nothing, can reach.
 * That follows from the positions with one token fewer, so no option is visited, and only one layer is kept. */
#include "plain.h"

#include <stddef.h>
#include <stdint.h>

enum { MOST_HEAPS = 8, WORDS = 4 };

typedef struct {
    uint64_t words[WORDS];
} Values;

static void add_all(Values *into, const Values *from) {
    for (int i = 0; i < WORDS; i++)
        into->words[i] |= from->words[i];
}

static unsigned least_missing(const Values *values) {
    unsigned i = 0;
    while (values->words[i] == UINT64_MAX)
        i++;
    return 64 * i + (unsigned)__builtin_ctzll(~values->words[i]);
}

int main(int argc, char **argv) {
    if (argc != 4)
        fail("usage: ring_values HEAPS WIDTH MOST");
    int heaps = number(argv[1], 2, MOST_HEAPS), width = number(argv[2], 1, heaps);
    /* No value is above the number of tokens. */
    int most = number(argv[3], 0, (64 * WORDS - 1) / heaps);

    /* The last heap of a position is heap 0 here. A step down the first heap stays at the same place of the layer. */
    ptrdiff_t stride[MOST_HEAPS] = {0}, layer = 1;
    for (int heap = 0; heap < heaps - 1; heap++, layer *= most + 1)
        stride[heap] = layer;
    int facets[MOST_HEAPS][MOST_HEAPS];
    for (int facet = 0; facet < heaps; facet++)
        for (int i = 0; i < width; i++)
            facets[facet][i] = (facet + i) % heaps;
    Values *reached = zeroed((size_t)(layer * heaps), sizeof *reached);
    char *text = zeroed((size_t)layer, 4);

    for (int position[MOST_HEAPS] = {0}; position[heaps - 1] <= most; position[heaps - 1]++) {
        char *end = text;
        for (ptrdiff_t at = 0; at < layer; at++) {
            Values options = {0};
            for (int facet = 0; facet < heaps; facet++) {
                Values within = {0};
                for (int i = 0; i < width; i++) {
                    int heap = facets[facet][i];
                    if (position[heap] > 0)
                        add_all(&within, &reached[(at - stride[heap]) * heaps + facet]);
                }
                reached[at * heaps + facet] = within;
                add_all(&options, &within);
            }
            unsigned value = least_missing(&options);
            for (int facet = 0; facet < heaps; facet++)
                reached[at * heaps + facet].words[value / 64] |= UINT64_C(1) << value % 64;
            end = put_value(end, value);
            for (int heap = 0; heap < heaps - 1 && position[heap]++ == most; heap++)
                position[heap] = 0;
        }
        fwrite(text, 1, (size_t)(end - text), stdout);
    }
    free(text);
    free(reached);
}
