// Copies a layer, with a dark line of one pixel around everything on it.
in highp vec2 TexCoord;
out vec4 result;
uniform sampler2D u_texture;

const vec3 INK = vec3(21.0, 15.0, 36.0) / 255.0;

float cover(float x, float y) {
    return texture(u_texture, TexCoord + vec2(x, y) / vec2(textureSize(u_texture, 0))).a;
}

void main() {
    vec4 own = texture(u_texture, TexCoord);
    float near = max(max(cover(-1.0, 0.0), cover(1.0, 0.0)), max(cover(0.0, -1.0), cover(0.0, 1.0)));
    result = vec4(own.rgb + INK * (1.0 - own.a), max(own.a, near));
}
