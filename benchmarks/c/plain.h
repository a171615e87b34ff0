/* What the plain programs share: reading numbers, getting memory, and printing values. */
#ifndef PLAIN_H
#define PLAIN_H

#include <stdio.h>
#include <stdlib.h>

static inline _Noreturn void fail(const char *message) {
    fprintf(stderr, "error: %s\n", message);
    exit(2);
}

static inline int number(const char *text, int least, int most) {
    char *end;
    long value = strtol(text, &end, 10);
    if (end == text || *end || value < least || value > most)
        fail("an argument is no number, or is out of range");
    return (int)value;
}

static inline void *zeroed(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (!memory)
        fail("out of memory");
    return memory;
}

/* Writes a value below 1,000 and a comma, and gives their end. printf would take longer than the table. */
static inline char *put_value(char *text, unsigned value) {
    if (value >= 100)
        *text++ = (char)('0' + value / 100);
    if (value >= 10)
        *text++ = (char)('0' + value / 10 % 10);
    *text++ = (char)('0' + value % 10);
    *text++ = ',';
    return text;
}

#endif
