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

static void destroy_shader(Shared *shared) {
    Shader *shader = (Shader *)shared;
    program_delete(shader->gpu, &shader->program);
    names_free(&shader->words);
    names_free(&shader->uniform_names);
    array_free(&shader->uniforms);
    free(shader);
}

static Shader *compile(Gpu *gpu, int64_t id, ShaderKind kind, Span source, char **report) {
    char *text = clean_source(source);
    Program program = {0};
    *report = gpu ? program_link(gpu, &program, kind, text) : NULL;
    Shader *shader = NULL;
    if (!*report) {
        shader = NEW(Shader);
        *shader = (Shader){{.destroy = destroy_shader}, gpu, id, kind, .program = program};
        gather_words(&shader->words, text);
        heap_hold(&shader->shared);
    }
    free(text);
    return shader;
}

static void release_shader(Backend *backend, void *shader) {
    backlog_flush(backend);
    heap_drop(&((Shader *)shader)->shared);
}

Shader *shader_create(Render *render, ShaderKind kind, Span source, char **report) {
    // A failure uses up an id too, so that later ids are the same with and without a compiler.
    int64_t id = FIRST_SHADER_ID + (int64_t)render->shaders.count;
    Shader *shader = compile(render->backend->gpu, id, kind, source, report);
    array_push(&render->shaders, shader);
    return shader;
}

static int add_uniform(Shader *shader, const char *name) {
    Uniform uniform = {.slot.location = -1};
    if (shader->gpu) uniform.slot = program_find_uniform(shader->gpu, &shader->program, name);
    array_push(&shader->uniforms, uniform);
    return names_add(&shader->uniform_names, name);
}

char *shader_recompile(Render *render, Shader *shader, Span source) {
    char *report;
    Shader *fresh = compile(shader->gpu, shader->id, shader->kind, source, &report);
    if (!fresh) return report;
    backlog_flush(render->backend);
    for (size_t i = 0; i < shader->uniforms.count; i++) {
        int uniform = add_uniform(fresh, shader->uniform_names.list.items[i]);
        UniformValue value = shader->uniforms.items[i].value;
        if (uniform_takes(&fresh->uniforms.items[uniform], value.type)) {
            shader_set_uniform(fresh, uniform, value);
        }
    }
    if (render->draw_shader == shader) render->draw_shader = fresh;
    render->shaders.items[shader->id - FIRST_SHADER_ID] = fresh;
    render_retire(render, release_shader, shader);
    return NULL;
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

int shader_find_uniform(Shader *shader, const char *name) {
    int number = names_find(&shader->uniform_names, name);
    if (number >= 0) return number;

    char *word = memory_copy(name, strcspn(name, "[.")); // As in "u_lights[2].color".
    bool mentioned = names_find(&shader->words, word) >= 0;
    free(word);
    return mentioned ? add_uniform(shader, name) : -1;
}

int shader_find_element(Shader *shader, const char *name, size_t index) {
    char *element = text_format("%s[%zu]", name, index);
    int number = shader_find_uniform(shader, element);
    free(element);
    return number;
}

void shader_set_uniform(Shader *shader, int uniform, UniformValue value) {
    int location = shader->uniforms.items[uniform].slot.location;
    shader->uniforms.items[uniform].value = value;
    if (location < 0) return;
    program_use(shader->gpu, &shader->program);
    program_set_uniform(shader->gpu, location, value);
}

void shader_reset_uniforms(Shader *shader) {
    for (size_t i = 0; i < shader->uniforms.count; i++) {
        Uniform *uniform = &shader->uniforms.items[i];
        shader_set_uniform(shader, (int)i, uniform->slot.initial);
        uniform->value = (UniformValue){0};
    }
}
