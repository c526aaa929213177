#include "search/hints.h"

#include "base/text.h"

#include <ctype.h>

enum { LONGEST_WORD = 32 };

// Each list has a space before and after each word.
static const struct {
    Hints hints;
    const char *words;
} VOCABULARY[] = {
    {HINT_HEALTH | HINT_HIT_POINTS, " hp health hitpoints "},
    {HINT_HEALTH | HINT_LIFE, " life "},
    {HINT_HEALTH, " lives heart hearts vitality hull fuel oxygen food "},
    {HINT_WEALTH, " gold coin coins money cash credits gems ammo potions keys xp wood stone ore "
                  "scrap funds silver purse wallet score points "},
    {HINT_SUPPLY, " shield shields armor armour block energy mana stamina "},
    {HINT_LIMIT, " max cost price timer time bar text best "},
    {HINT_PROGRESS,
     " floor level depth stage wave round fight battle room act day chapter progress "},
    {HINT_SCREEN, " phase scene screen state mode "},
    {HINT_SETTINGS, " settings options opts config cfg prefs rules modifiers "},
    {HINT_MENU, " menu "},
    {HINT_HERO, " player players hero heroes party ship avatar me "},
    {HINT_FOE, " enemy enemies foe foes boss monster monsters mob opponent "},
    {HINT_FOLLOWER, " camera cam view focus light shadow target last prev old "},
    {HINT_POINTER, " mouse pointer aim hover drag "},
    {HINT_SHOW, " shake spring springs entries animation particle particles sparks effects tween "
                "tweens flash hot hovered mouse id ids "},
    {HINT_MODULES, " package loaded "},
};

// Names are divided at what is no letter, and where a capital follows a small one.
Hints hints_of(const char *name) {
    Hints hints = 0;
    while (*name) {
        char word[LONGEST_WORD + 3] = " ";
        size_t length = 1;
        for (; isalpha((unsigned char)*name) && length <= LONGEST_WORD; name++) {
            if (length > 1 && isupper((unsigned char)*name) && islower((unsigned char)name[-1]))
                break;
            word[length++] = (char)tolower((unsigned char)*name);
        }
        word[length] = ' ';
        for (size_t i = 0; length > 1 && i < COUNT_OF(VOCABULARY); i++) {
            if (strstr(VOCABULARY[i].words, word)) hints |= VOCABULARY[i].hints;
        }
        if (length == 1) name++;
    }
    return hints;
}

static const char *const AXES[][2] = {{"x", "y"},        {"X", "Y"}, {"col", "row"},
                                      {"column", "row"}, {"c", "r"}, {"i", "j"}};

// The last two pairs are only ever whole names.
static bool ends_in_axis(const char *name, size_t pair, int axis) {
    return pair < 4 ? text_ends_with(name, AXES[pair][axis]) : text_equal(name, AXES[pair][axis]);
}

bool may_be_coordinate(const char *name) {
    for (size_t i = 0; i < COUNT_OF(AXES); i++) {
        if (ends_in_axis(name, i, 0) || ends_in_axis(name, i, 1)) return true;
    }
    return false;
}

bool are_coordinates(const char *x, const char *y) {
    for (size_t i = 0; i < COUNT_OF(AXES); i++) {
        if (!ends_in_axis(x, i, 0)) continue;
        size_t stem = strlen(x) - strlen(AXES[i][0]);
        bool is_speed = stem == 1 && (*x == 'v' || *x == 'd' || *x == 's');
        if (!is_speed && strncmp(x, y, stem) == 0 && text_equal(y + stem, AXES[i][1])) return true;
    }
    return false;
}
