// Terrain, from the fields that landform.py makes of its outline and a tiling pattern.
// With INTERIOR, only its inside, far from any edge. With GRASS, blades stand on its turf. With CAVE, the back wall of its hollows.
#include "view.glsl"
VARYING vec2 screen;
VARYING vec2 place;
VARYING vec4 texels;  // in the field, and in the pattern

uniform vec4 region;  // the field's corner, and one over its size
uniform vec4 growth;  // the turf's depth, the drips under it, the blades over it, and the pattern's frequency
uniform float squat;  // the pattern's width over its height

#ifdef VERTEX
layout(location = 0) in vec4 area;

void main() {
    place = in_sight(corner_of(area));
    texels = vec4((place - region.xy) * region.zw, place * growth.w * vec2(1.0, squat));
    gl_Position = project(place);
    screen = gl_Position.xy;
}
#else
uniform sampler2D field, pattern, cave;
uniform vec2 ranges;  // the metres that the field's first two channels span
uniform vec3 deep, rim, outline, turf, turf_shade, wall;

vec3 stone(vec4 sampled) {
    return mix(texture(pattern, texels.zw).rgb, deep, sampled.a) * (1.0 + (sampled.b - 0.5) * vec3(1.0, 0.92, 0.68));
}

#if defined(INTERIOR)
void main() { result = vec4(vignetted(stone(texture(field, texels.xy)), screen), 1.0); }
#elif defined(CAVE)
void main() {
    vec2 sampled = texture(cave, texels.xy).rg;
    vec3 colour = mix(texture(pattern, texels.zw * 1.6 + 0.3).rgb * 1.3, wall, 0.72) * (1.04 - sampled.g * vec3(0.5, 0.5, 0.36));
    result = vec4(vignetted(colour, screen), 1.0) * smoothstep(0.0, 1.0, sampled.r);
}
#else
// How far a point is under the tip of the nearest blade of grass, as a share of the tallest.
float blades(float height, float frequency, float lean) {
    float x = (place.x + height * height * lean) * frequency;
    float tall = 0.3 + 0.7 * fract(floor(x + 0.5) * 0.618);
    return zigzag(x) * tall - height;
}

void main() {
    vec4 sampled = texture(field, texels.xy);
    float inside = (sampled.r - 0.5) * ranges.x, under = sampled.g * ranges.y, light = sampled.b * 2.0 - 1.0;
    float sharp = 1.0 / min(pixel, ranges.x);

    float lip = unit(1.0 - inside * 5.0);
    vec3 colour = mix(stone(sampled), rim, lip * lip * unit(0.3 + light));
    float outlined = unit((0.03 - inside) * sharp + 0.5) * 0.85;

    float slow = swell(place.x * 0.37), scallop = zigzag(place.x * 2.3 + slow * 0.9);
    float depth = growth.x + growth.y * (1.0 - scallop * scallop), grows = step(0.001, growth.x);
    colour *= 1.0 - 0.45 * grows * unit((depth * 1.5 - under) * 9.0);
    float turfed = grows * unit((depth - under) * sharp);
    float tone = smoothstep(0.0, 1.0, under / (depth + 0.01) - light * 0.25 + 0.25 * slow);

#ifdef GRASS
    // Two rows of grass: a dark one that stands over the edge, and a bright one in front of that.
    float tallest = growth.z * unit(1.0 - under * 6.0) * (0.75 + 0.5 * slow) + 1e-4;
    float breeze = swell(place.x * 0.13 - time * 0.3) * 0.1;
    float behind = blades(max(-inside / tallest, 0.0), 8.3, breeze - 0.02);
    float before = blades(max((0.05 - inside) / tallest, 0.0), 11.0, breeze - 0.08);
    float shaded = unit(0.3 - before * tallest * sharp * 0.5) * step(inside, 0.05);
    colour = mix(colour, mix(turf, turf_shade, max(tone, shaded * 0.62)), turfed);
    colour = mix(colour, outline, outlined * (1.0 - turfed));
    float cover = max(unit(inside * sharp + 0.5), unit(behind * tallest * sharp * 0.5) * turfed);
#else
    colour = mix(mix(colour, mix(turf, turf_shade, tone), turfed), outline, outlined);
    float cover = unit(inside * sharp + 0.5);
#endif
    result = vec4(vignetted(colour, screen), 1.0) * cover * unit(sampled.r * 30.0);
}
#endif
#endif
