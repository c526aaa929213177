// Text from the player: typed, unfinished, or dropped on the window.
#include "input/texts.h"
#include "api/input/input.h"
#include "platform/devices.h"

static int push_typed(lua_State *L, const Codepoints *typed) {
    attention_of(L)->text = true;
    devices_want_text(modules_of(L)->devices);
    luaL_Buffer text;
    luaL_buffinit(L, &text);
    array_each (codepoint, typed) {
        lua_pushfstring(L, "%U", (long)*codepoint);
        luaL_addvalue(&text);
    }
    luaL_pushresult(&text);
    return 1;
}

static int l_input_text(lua_State *L) {
    warn_if_drawing(L);
    return push_typed(L, input_typed(input_of(L)));
}

static int l_engine_get_typed_text(lua_State *L) {
    Codepoints *typed = &input_texts(input_of(L))->typed;
    push_typed(L, typed);
    typed->count = 0;
    return 1;
}

static int l_input_composition(lua_State *L) {
    float x = opt_float(L, 1, 0);
    devices_want_composition(modules_of(L)->devices, vec2(x, opt_float(L, 2, 0)));
    const Texts *texts = input_texts(input_of(L));
    push_span(L, bytes_span(&texts->composition));
    const char *text = lua_tostring(L, -1), *cursor = text;
    for (int32_t i = 0; i < texts->cursor && *cursor; i++) text_next_codepoint(&cursor);
    lua_pushinteger(L, cursor - text);
    return 2;
}

static int l_engine_get_drops(lua_State *L) {
    devices_want_drops(modules_of(L)->devices);
    Texts *texts = input_texts(input_of(L));
    lua_newtable(L);
    array_each (drop, &texts->drops) {
        lua_newtable(L);
        set_string(L, "kind", drop->kind == DROP_FILE ? "file" : "text");
        push_span(L, bytes_span(&drop->value));
        lua_setfield(L, -2, "value");
        lua_rawseti(L, -2, drop - texts->drops.items + 1);
    }
    texts_forget_drops(texts);
    return 1;
}

void open_input_texts(lua_State *L) {
    static const luaL_Reg functions[] = {
        BINDING(input_text),
        BINDING(engine_get_typed_text),
        BINDING(input_composition),
        BINDING(engine_get_drops),
        {0},
    };
    define_globals(L, functions);
}
