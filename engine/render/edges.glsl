// The edges of all the polygons on a layer. Each texel has both ends of one.
uniform sampler2D anchor_edges;

vec4 edge_at(int index) {
    return texelFetch(anchor_edges, ivec2(index & 2047, index >> 11), 0);
}
