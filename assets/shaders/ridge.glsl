// Distant land, as upright slices, painted into a texture.
#include "view.glsl"
VARYING vec2 place;  // x, and the depth below the crest

#ifdef VERTEX
layout(location = 0) in vec2 left;
layout(location = 1) in vec2 right;

void main() {
    vec2 crest = corner().x < 0.5 ? left : right;
    float y = corner().y * (crest.y + 2.0 * pixel);
    place = vec2(crest.x, crest.y - y);
    gl_Position = project(vec2(crest.x, y));
}
#else
#include "grain.glsl"
uniform sampler2D flanks;  // light and snow, over this extent of place
uniform vec2 extent;
uniform vec3 lit, shaded;

void main() {
    vec4 grain = grain_here();
    vec2 flank = texture(flanks, place / extent).rg;
    float light = unit(flank.r + (grain.r - 0.5) * 0.12);
    vec3 colour = mix(mix(shaded, lit, light), mix(0.45 + 0.55 * shaded, vec3(1.08, 1.05, 1.0), light), flank.g);
    result = hazed(vec4(colour, 1.0), grain) * unit(place.y / pixel * 0.7 + grain.g);
}
#endif
