// Paints a layer's silhouette, faint and moved down and to the right.
in highp vec2 TexCoord;
out vec4 result;
uniform sampler2D u_texture;

const vec2 TO_LIGHT = vec2(-2.0, 4.0); // In pixels, with y pointing up.

void main() {
    float cover = texture(u_texture, TexCoord + TO_LIGHT / vec2(textureSize(u_texture, 0))).a;
    result = vec4(0.05, 0.03, 0.12, 0.45 * cover);
}
