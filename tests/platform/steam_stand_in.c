// Stands in for Valve's library: one achievement, WIN, and two stats, the integer `kills` and the
// float `metres`. It prints what it is sent. With OLD it has the functions of an earlier SDK.
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct {
    bool is_known, won;
    int32_t kills;
    float metres;
} stats;
static struct {
    const char *name;
    bool has_called_back;
} friends = {"Zoë"};

#define SAY(...) (printf("steam: " __VA_ARGS__), fflush(stdout), true)

static bool is(const void *self, const char *name, const char *known) {
    return self == &stats && stats.is_known && strcmp(name, known) == 0;
}

#ifdef OLD
bool SteamAPI_Init(void) {
    return SAY("started\n");
}

void *SteamAPI_SteamUserStats_v012(void) {
    return &stats;
}

void *SteamAPI_SteamFriends_v017(void) {
    return &friends;
}

bool SteamAPI_ISteamUserStats_RequestCurrentStats(void *self) {
    return stats.is_known = self == &stats;
}
#else
int SteamAPI_InitFlat(char *reason) {
    strcpy(reason, "no client");
    stats.is_known = !getenv("NO_STEAM_CLIENT") && SAY("started\n");
    return stats.is_known ? 0 : 2;
}

void *SteamAPI_SteamUserStats_v013(void) {
    return &stats;
}

void *SteamAPI_SteamFriends_v018(void) {
    return &friends;
}
#endif

void SteamAPI_Shutdown(void) {
    (void)SAY("shut down\n");
}

void SteamAPI_RunCallbacks(void) {
    friends.has_called_back = friends.has_called_back || SAY("called back\n");
}

const char *SteamAPI_ISteamFriends_GetPersonaName(void *self) {
    return self == &friends ? friends.name : "";
}

bool SteamAPI_ISteamFriends_SetRichPresence(void *self, const char *key, const char *value) {
    return self == &friends && SAY("%s=%s\n", key, value);
}

bool SteamAPI_ISteamUserStats_SetAchievement(void *self, const char *name) {
    return is(self, name, "WIN") && (stats.won = true);
}

bool SteamAPI_ISteamUserStats_ClearAchievement(void *self, const char *name) {
    return is(self, name, "WIN") && !(stats.won = false);
}

bool SteamAPI_ISteamUserStats_GetAchievement(void *self, const char *name, bool *achieved) {
    *achieved = stats.won;
    return is(self, name, "WIN");
}

bool SteamAPI_ISteamUserStats_GetStatInt32(void *self, const char *name, int32_t *value) {
    *value = stats.kills;
    return is(self, name, "kills");
}

bool SteamAPI_ISteamUserStats_SetStatInt32(void *self, const char *name, int32_t value) {
    return is(self, name, "kills") && (stats.kills = value, true);
}

bool SteamAPI_ISteamUserStats_GetStatFloat(void *self, const char *name, float *value) {
    *value = stats.metres;
    return is(self, name, "metres");
}

bool SteamAPI_ISteamUserStats_SetStatFloat(void *self, const char *name, float value) {
    return is(self, name, "metres") && (stats.metres = value, true);
}

bool SteamAPI_ISteamUserStats_StoreStats(void *self) {
    return self == &stats && SAY("stored %d %d %g\n", stats.won, (int)stats.kills, stats.metres);
}
