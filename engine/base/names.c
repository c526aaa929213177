#include "base/names.h"

#include "base/hash.h"

enum { FEW_NAMES = 8 };

// The bucket that holds the name, or the empty one where it belongs.
static int *find_bucket(const Names *names, const char *name) {
    size_t mask = names->bucket_count - 1;
    for (size_t i = hash_bytes(0, name, strlen(name)) & mask;; i = (i + 1) & mask) {
        int *bucket = &names->buckets[i];
        if (!*bucket || text_equal(names->list.items[*bucket - 1], name)) return bucket;
    }
}

static void grow_buckets(Names *names) {
    names->bucket_count = MAX(names->bucket_count * 2, 16);
    names->buckets = memory_resize_beside(names, names->buckets, names->bucket_count, sizeof(int));
    memset(names->buckets, 0, names->bucket_count * sizeof(int));
    for (size_t i = 0; i < names->list.count; i++) {
        *find_bucket(names, names->list.items[i]) = (int)i + 1;
    }
}

int names_find(const Names *names, const char *name) {
    // Most lists are short, and their first letters tell the names apart sooner than a hash.
    if (names->list.count <= FEW_NAMES) {
        for (size_t i = 0; i < names->list.count; i++) {
            const char *known = names->list.items[i], *wanted = name;
            while (*known == *wanted && *known) known++, wanted++;
            if (*known == *wanted) return (int)i;
        }
        return -1;
    }
    return *find_bucket(names, name) - 1;
}

int names_add(Names *names, const char *name) {
    if (names->list.count * 2 >= names->bucket_count) grow_buckets(names);
    int *bucket = find_bucket(names, name);
    if (!*bucket) {
        text_list_add(&names->list, name);
        *bucket = (int)names->list.count;
    }
    return *bucket - 1;
}

void names_free(Names *names) {
    text_list_free(&names->list);
    memory_free_either(names->buckets);
    *names = (Names){0};
}
