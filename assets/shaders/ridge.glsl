// Distant land, as upright slices, painted into a texture.
#include "view.glsl"
VARYING vec3 place;  // x, depth below the crest, and the slope of the crest

#ifdef VERTEX
layout(location = 0) in vec3 left;  // x, height, slope
layout(location = 1) in vec3 right;

void main() {
    vec3 crest = corner().x < 0.5 ? left : right;
    float y = corner().y * (crest.y + 2.0 * pixel);
    place = vec3(crest.x, crest.y - y, crest.z);
    gl_Position = project(vec2(crest.x, y));
}
#else
#include "grain.glsl"
uniform vec3 lit;
uniform vec3 shaded;

void main() {
    vec4 grain = grain_here();
    float folds = texture(noise, vec2(place.x + place.y * place.z * 0.6, place.y * 2.0)).a;
    float light = (0.65 + place.z * 1.1 + (folds - 0.5) * 0.9) * exp(-place.y * 11.0);
    light = 0.55 * light + 0.45 * smoothstep(0.3, 0.4, light + (grain.g - 0.5) * 0.15);
    result = hazed(vec4(mix(shaded, lit, unit(light)), 1.0), grain) * unit(place.y / pixel * 0.7 + grain.g);
}
#endif
