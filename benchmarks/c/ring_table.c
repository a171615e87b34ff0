/* ring_table positions|lines HEAPS WIDTH MOST: counts the P-positions of cycle:HEAPS,WIDTH with no heap above MOST.
 *
 * A position has a byte, with a bit for each facet: whether lowering the facet's heaps, perhaps by nothing, can reach a
 * P-position. That follows from the positions with one token fewer, so only two layers of the box are kept.
 * A layer is filled in the plain way, a position at a time, or else in a tuned way, a line at a time. */
#include "plain.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { MOST_HEAPS = 8, LONGEST_LINE = 64, ALL_FACETS = 0xff };

typedef struct {
    int last, most;
    /* For each heap, the facets that hold it. */
    uint8_t through[MOST_HEAPS];
    ptrdiff_t stride[MOST_HEAPS];
} Ring;

static uint64_t fill_by_positions(Ring ring, uint8_t *restrict here, const uint8_t *before) {
    uint64_t count = 0;
    int position[MOST_HEAPS] = {0};
    for (ptrdiff_t at = 0; at < ring.stride[ring.last]; at++) {
        unsigned wins = before[at] & ring.through[ring.last];
        for (int heap = 0; heap < ring.last; heap++)
            if (position[heap] > 0)
                wins |= here[at - ring.stride[heap]] & ring.through[heap];
        here[at] = (uint8_t)(wins ? wins : ALL_FACETS);
        count += wins == 0;
        for (int heap = 0; heap < ring.last && position[heap]++ == ring.most; heap++)
            position[heap] = 0;
    }
    return count;
}

/* Earlier lines are merged in loops of a fixed length, which the compiler turns into vector code. What they read past
 * the end of a line is not used. */
static uint64_t fill_by_lines(Ring ring, uint8_t *restrict here, const uint8_t *before) {
    uint64_t count = 0;
    int position[MOST_HEAPS] = {0};
    for (ptrdiff_t line = 0; line < ring.stride[ring.last]; line += ring.stride[1]) {
        uint8_t from_others[LONGEST_LINE];
        for (int at = 0; at < LONGEST_LINE; at++)
            from_others[at] = before[line + at] & ring.through[ring.last];
        for (int heap = 1; heap < ring.last; heap++)
            if (position[heap] > 0)
                for (int at = 0; at < LONGEST_LINE; at++)
                    from_others[at] |= here[line - ring.stride[heap] + at] & ring.through[heap];
        unsigned wins = 0;
        for (int at = 0; at <= ring.most; at++) {
            wins = from_others[at] | (wins & ring.through[0]);
            count += wins == 0;
            wins = wins ? wins : ALL_FACETS;
            here[line + at] = (uint8_t)wins;
        }
        for (int heap = 1; heap < ring.last && position[heap]++ == ring.most; heap++)
            position[heap] = 0;
    }
    return count;
}

int main(int argc, char **argv) {
    if (argc != 5 || (strcmp(argv[1], "positions") != 0 && strcmp(argv[1], "lines") != 0))
        fail("usage: ring_table positions|lines HEAPS WIDTH MOST");
    bool by_lines = strcmp(argv[1], "lines") == 0;
    int heaps = number(argv[2], 2, MOST_HEAPS), width = number(argv[3], 1, heaps);
    Ring ring = {.last = heaps - 1, .most = number(argv[4], 0, LONGEST_LINE - 1), .stride = {1}};
    for (int facet = 0; facet < heaps; facet++)
        for (int i = 0; i < width; i++)
            ring.through[(facet + i) % heaps] |= (uint8_t)(1 << facet);
    for (int heap = 1; heap < heaps; heap++)
        ring.stride[heap] = ring.stride[heap - 1] * (ring.most + 1);

    ptrdiff_t layer = ring.stride[ring.last] + LONGEST_LINE;
    uint8_t *layers = zeroed(2, (size_t)layer);
    uint64_t count = 0;
    for (int level = 0; level <= ring.most; level++) {
        uint8_t *here = layers + level % 2 * layer, *before = layers + (level + 1) % 2 * layer;
        count += by_lines ? fill_by_lines(ring, here, before) : fill_by_positions(ring, here, before);
    }
    printf("%llu\n", (unsigned long long)count);
    free(layers);
}
