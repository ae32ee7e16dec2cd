// A slice of a piece of scenery, from an atlas.
#include "view.glsl"
VARYING vec2 texel;
VARYING vec2 screen;
flat VARYING vec4 tint;
flat VARYING vec4 haze;  // the mist that is added, and the mipmap level

#ifdef VERTEX
layout(location = 0) in vec4 lower_left;  // the corner's place, and its texel
layout(location = 1) in vec4 lower_right;
layout(location = 2) in vec4 upper_left;
layout(location = 3) in vec4 upper_right;
layout(location = 4) in vec4 paint;
layout(location = 5) in vec4 air;

void main() {
    vec4 own = gl_VertexID == 0 ? lower_left : gl_VertexID == 1 ? lower_right : gl_VertexID == 2 ? upper_left : upper_right;
    gl_Position = project(own.xy);
    texel = own.zw;
    screen = gl_Position.xy;
    tint = paint;
    haze = air;
}
#else
uniform sampler2D atlas;

void main() {
    vec4 colour = textureLod(atlas, texel, haze.a);
    result = vec4(vignetted(colour.rgb * tint.rgb + haze.rgb * colour.a, screen), colour.a * tint.a);
}
#endif
