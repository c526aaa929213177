#include "base/names.h"

#include "base/hash.h"
#include "base/text.h"

// The bucket that holds the name, or the empty one where it belongs.
static int *find_bucket(const Names *names, const char *name) {
    size_t mask = names->bucket_count - 1;
    for (size_t i = hash_bytes(0, name, strlen(name)) & mask;; i = (i + 1) & mask) {
        int *bucket = &names->buckets[i];
        if (!*bucket || text_equal(names->list.items[*bucket - 1], name)) return bucket;
    }
}

static void grow_buckets(Names *names) {
    free(names->buckets);
    names->bucket_count = MAX(names->bucket_count * 2, 16);
    names->buckets = NEW_ARRAY(int, names->bucket_count);
    for (size_t i = 0; i < names->list.count; i++) {
        *find_bucket(names, names->list.items[i]) = (int)i + 1;
    }
}

int names_find(const Names *names, const char *name) {
    return names->bucket_count ? *find_bucket(names, name) - 1 : -1;
}

int names_add(Names *names, const char *name) {
    if (names->list.count * 2 >= names->bucket_count) grow_buckets(names);
    int *bucket = find_bucket(names, name);
    if (!*bucket) {
        array_push(&names->list, text_copy(name));
        *bucket = (int)names->list.count;
    }
    return *bucket - 1;
}

void names_free(Names *names) {
    array_each (name, &names->list) free(*name);
    array_free(&names->list);
    free(names->buckets);
    *names = (Names){0};
}
