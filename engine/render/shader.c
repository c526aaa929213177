#include "render/shader.h"

#include "base/text.h"
#include "render/state.h"

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789"

// The source as the compiler wants it. Its lines keep their numbers.
static char *clean_source(Span file) {
    Span text = text_skip_bom(file);
    char *source = memory_copy(text.data, text.size);
    size_t length = 0;
    for (size_t i = 0; i < text.size; i++) {
        if (source[i] == '\r' && source[i + 1] == '\n') continue;
        source[length++] = source[i] ? source[i] : ' ';
    }
    source[length] = 0;
    // We supply the version, which differs on the web.
    for (char *at = strstr(source, "#version"); at; at = strstr(at + 1, "#version")) {
        size_t indent = 0;
        while (at - indent > source && strchr(" \t", *(at - indent - 1))) indent++;
        bool begins_line = at - indent == source || *(at - indent - 1) == '\n';
        if (begins_line) memset(at, ' ', strcspn(at, "\n"));
    }
    return source;
}

static void gather_words(Names *words, char *source) {
    names_free(words);
    *words = (Names){0};
    names_add(words, "u_offset"); // Our side of the program declares these.
    names_add(words, "projection");
    while (*(source += strcspn(source, NAME_CHARACTERS))) {
        char *end = source + strspn(source, NAME_CHARACTERS), after = *end;
        *end = 0;
        names_add(words, source);
        *end = after;
        source = end;
    }
}

static int locate(Render *render, const Shader *shader, const char *name) {
    return render->gpu ? program_find_uniform(render->gpu, &shader->program, name) : -1;
}

char *shader_recompile(Render *render, Shader *shader, Span source) {
    char *text = clean_source(source);
    Program program = {0};
    char *report = render->gpu ? program_link(render->gpu, &program, shader->kind, text) : NULL;
    if (!report) {
        program_delete(render->gpu, &shader->program);
        shader->program = program;
        gather_words(&shader->words, text);
        for (size_t i = 0; i < shader->uniforms.count; i++) {
            Uniform *uniform = &shader->uniforms.items[i];
            uniform->location = locate(render, shader, shader->uniform_names.list.items[i]);
            shader_set_uniform(render, shader, (int)i, uniform->value);
        }
    }
    free(text);
    return report;
}

Shader *shader_create(Render *render, ShaderKind kind, Span source, char **report) {
    Shader *shader = NEW(Shader);
    shader->kind = kind;
    *report = shader_recompile(render, shader, source);
    // A failure uses up an id too, so that later ids are the same with and without a compiler.
    shader->id = FIRST_SHADER_ID + (int64_t)render->shaders.count;
    array_push(&render->shaders, *report ? NULL : shader);
    if (*report) free(shader);
    return array_last(&render->shaders);
}

static void release_shader(Render *render, void *object) {
    Shader *shader = object;
    program_delete(render->gpu, &shader->program);
    names_free(&shader->words);
    names_free(&shader->uniform_names);
    array_free(&shader->uniforms);
    free(shader);
}

void shader_destroy(Render *render, Shader *shader) {
    if (render->draw_shader == shader) shader_use_for_drawing(render, NULL);
    render->shaders.items[shader->id - FIRST_SHADER_ID] = NULL;
    render_retire(render, release_shader, shader);
}

Shader *shader_get(const Render *render, int64_t id) {
    if (id < FIRST_SHADER_ID || (uint64_t)(id - FIRST_SHADER_ID) >= render->shaders.count) {
        return NULL;
    }
    return render->shaders.items[id - FIRST_SHADER_ID];
}

void shader_use_for_drawing(Render *render, Shader *shader) {
    render->draw_shader = shader;
    pool_each (Texture, texture, &render->textures) texture->whole = (Sprite){0};
}

Shader *shader_for_drawing(const Render *render) {
    return render->draw_shader;
}

int shader_find_uniform(Render *render, Shader *shader, const char *name) {
    int number = names_find(&shader->uniform_names, name);
    if (number >= 0) return number;

    char *word = memory_copy(name, strcspn(name, "[.")); // As in "u_lights[2].color".
    bool mentioned = names_find(&shader->words, word) >= 0;
    free(word);
    if (!mentioned) return -1;
    array_push(&shader->uniforms, (Uniform){.location = locate(render, shader, name)});
    return names_add(&shader->uniform_names, name);
}

void shader_set_uniform(Render *render, Shader *shader, int uniform, UniformValue value) {
    Uniform *slot = &shader->uniforms.items[uniform];
    slot->value = value;
    if (slot->location < 0) return;
    program_use(render->gpu, &shader->program);
    program_set_uniform(render->gpu, slot->location, value);
}
