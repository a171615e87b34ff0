/* census VERTICES: for each number of vertices up to that, prints how many complexes have property P, up to
 * isomorphism, and how many are minimal without it.
 *
 * The property passes to induced subcomplexes, so each member is extended by one vertex. The new faces are chosen by
 * backtracking, which stops at the first induced subcomplex that is no member. Each class is decided once, exactly. */
#include "plain.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { MOST_VERTICES = 7, MOST_SETS = 1 << MOST_VERTICES, SLOT_BITS = 13, SLOTS = 1 << SLOT_BITS };

/* A set of vertices is a bit mask, and a complex has a bit for each set that is a face. */
__extension__ typedef unsigned __int128 Complex;

typedef struct {
    Complex faces;
    int vertices;
    bool is_member;
} Class;

/* A hash table with open addressing. There are 1,141 classes to keep. */
static Class classes[SLOTS];

static bool has(Complex faces, unsigned set) {
    return faces >> set & 1;
}

static bool has_boundary(Complex faces, unsigned set) {
    for (unsigned rest = set; rest; rest &= rest - 1)
        if (!has(faces, set ^ (rest & -rest)))
            return false;
    return true;
}

static Complex induced(Complex faces, unsigned vertices) {
    Complex result = 0;
    unsigned subset = 0, renamed = 0;
    do {
        result |= (Complex)has(faces, subset) << renamed++;
        subset = (subset - vertices) & vertices;
    } while (subset);
    return result;
}

/* The search for the least relabelling among those that sort the vertices by their profiles. */
typedef struct {
    Complex faces, least;
    int vertices;
    /* A vertex's profile counts its faces of each size. */
    uint64_t profile[MOST_VERTICES];
    /* The earlier vertices that can be swapped with a vertex. Only one order of those is tried. */
    unsigned twins[MOST_VERTICES];
    /* For each set of new labels, the old ones. */
    unsigned old[MOST_SETS];
} Labelling;

static void label(Labelling *search, int next, Complex relabelled) {
    if (next == search->vertices) {
        if (relabelled < search->least)
            search->least = relabelled;
        return;
    }
    unsigned bit = 1u << next, used = search->old[bit - 1];
    uint64_t lowest = UINT64_MAX;
    for (int v = 0; v < search->vertices; v++)
        if (!(used >> v & 1) && search->profile[v] < lowest)
            lowest = search->profile[v];
    for (int v = 0; v < search->vertices; v++) {
        if (used >> v & 1 || search->profile[v] != lowest || search->twins[v] & ~used)
            continue;
        Complex more = relabelled;
        for (unsigned set = 0; set < bit; set++) {
            search->old[bit | set] = search->old[set] | 1u << v;
            more |= (Complex)has(search->faces, search->old[bit | set]) << (bit | set);
        }
        label(search, next + 1, more);
    }
}

static bool can_swap(Complex faces, int vertices, int u, int v) {
    unsigned both = 1u << u | 1u << v;
    for (unsigned set = 0; set < 1u << vertices; set++)
        if ((set & both) == 1u << u && has(faces, set) != has(faces, set ^ both))
            return false;
    return true;
}

static Complex canonical(Complex faces, int vertices) {
    Labelling search = {.faces = faces, .least = ~(Complex)0, .vertices = vertices};
    for (unsigned set = 1; set < 1u << vertices; set++)
        if (has(faces, set))
            for (unsigned rest = set; rest; rest &= rest - 1)
                search.profile[__builtin_ctz(rest)] += UINT64_C(1) << 8 * __builtin_popcount(set);
    for (int v = 0; v < vertices; v++)
        for (int u = 0; u < v; u++)
            if (search.profile[u] == search.profile[v] && can_swap(faces, vertices, u, v))
                search.twins[v] |= 1u << u;
    label(&search, 0, 1);
    return search.least;
}

/* Bareiss's elimination on these columns, from the row `rank` on. Gives the new rank. */
static int eliminate(long rows[][MOST_VERTICES], int count, unsigned columns, int rank, long *divisor) {
    for (; columns; columns &= columns - 1) {
        int column = __builtin_ctz(columns), found = rank;
        while (found < count && rows[found][column] == 0)
            found++;
        if (found == count)
            continue;
        long pivot[MOST_VERTICES];
        memcpy(pivot, rows[found], sizeof pivot);
        memmove(rows[found], rows[rank], sizeof pivot);
        memcpy(rows[rank++], pivot, sizeof pivot);
        for (int row = rank; row < count; row++) {
            long factor = rows[row][column];
            for (int v = 0; v < MOST_VERTICES; v++)
                rows[row][v] = (rows[row][v] * pivot[column] - pivot[v] * factor) / *divisor;
        }
        *divisor = pivot[column];
    }
    return rank;
}

/* Property P fails if the span of the circuits has a nonzero, nonnegative vector on a face. Then it has one of minimal
 * support, and on that face the span has only one line. */
static bool has_property_p(Complex faces, int vertices) {
    unsigned all = (1u << vertices) - 1;
    long basis[MOST_SETS][MOST_VERTICES] = {0}, divisor = 1;
    int circuits = 0;
    for (unsigned set = 1; set <= all; set++) {
        if (has(faces, set) || !has_boundary(faces, set))
            continue;
        for (int v = 0; v < vertices; v++)
            basis[circuits][v] = set >> v & 1;
        circuits++;
    }
    int rank = eliminate(basis, circuits, all, 0, &divisor);
    for (unsigned face = 1; face <= all; face++) {
        if (!has(faces, face))
            continue;
        long rows[MOST_VERTICES][MOST_VERTICES];
        memcpy(rows, basis, sizeof rows);
        divisor = 1;
        if (eliminate(rows, rank, all & ~face, 0, &divisor) != rank - 1)
            continue;
        bool is_positive = false, is_negative = false;
        for (int v = 0; v < vertices; v++) {
            is_positive |= rows[rank - 1][v] > 0;
            is_negative |= rows[rank - 1][v] < 0;
        }
        if (is_positive != is_negative)
            return false;
    }
    return true;
}

/* All the proper induced subcomplexes must be members. */
static bool is_member(Complex faces, int vertices) {
    faces = canonical(faces, vertices);
    uint64_t slot = ((uint64_t)faces + 3 * (uint64_t)(faces >> 64)) * UINT64_C(0x9e3779b97f4a7c15) >> (64 - SLOT_BITS);
    while (classes[slot].faces && classes[slot].faces != faces)
        slot = (slot + 1) % SLOTS;
    if (!classes[slot].faces)
        classes[slot] = (Class){faces, vertices, has_property_p(faces, vertices)};
    return classes[slot].is_member;
}

/* Makes `set` a face or not, and goes on with the later sets that hold the newest vertex. */
static void extend(Complex faces, unsigned set, int vertices) {
    if (set == 1u << vertices)
        return;
    int size = __builtin_popcount(set);
    if (size > 1 && is_member(induced(faces, set), size))
        extend(faces, set + 1, vertices);
    if (has_boundary(faces, set)) {
        faces |= (Complex)1 << set;
        if (is_member(induced(faces, set), size))
            extend(faces, set + 1, vertices);
    }
}

int main(int argc, char **argv) {
    if (argc != 2)
        fail("usage: census VERTICES");
    int most = number(argv[1], 1, MOST_VERTICES);
    is_member(1, 0);
    for (int vertices = 1; vertices <= most; vertices++) {
        for (int slot = 0; slot < SLOTS; slot++)
            if (classes[slot].is_member && classes[slot].vertices == vertices - 1)
                extend(classes[slot].faces, 1u << (vertices - 1), vertices);
        int members = 0, forbidden = 0;
        for (int slot = 0; slot < SLOTS; slot++)
            if (classes[slot].vertices == vertices)
                ++*(classes[slot].is_member ? &members : &forbidden);
        printf("%d %d\n", members, forbidden);
    }
}
