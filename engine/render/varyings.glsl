// What draw_vertex.glsl hands to draw_fragment.glsl. A software renderer pays for each varying, and
// more for one that is interpolated, so every kind of primitive shares the same few.
#ifdef GL_ES
#define LINEAR smooth
#else
#define LINEAR noperspective
#endif

#define GRADIENTS (BOXES * SECOND_COLOR)
#define FLASHES (SPRITES * SECOND_COLOR)

LINEAR VARYING vec2 v_point;
flat VARYING vec4 v_shape;
flat VARYING float v_kind;
flat VARYING vec3 v_flash;
#if GRADIENTS
LINEAR VARYING vec4 v_color;
#else
flat VARYING vec4 v_color;
#endif
