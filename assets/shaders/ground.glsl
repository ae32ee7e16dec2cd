// Terrain, from a field of its outline (see fields.py) and a tiling pattern.
#include "view.glsl"
VARYING vec2 place;
VARYING vec2 screen;

#ifdef VERTEX
layout(location = 0) in vec4 patch_;

void main() {
    place = clamp(mix(patch_.xy, patch_.zw, corner()), view.xy - 1.01 / view.zw, view.xy + 1.01 / view.zw);
    gl_Position = project(place);
    screen = gl_Position.xy;
}
#else
uniform sampler2D field, pattern;
uniform vec4 region;  // the field's corner, and one over its size
uniform vec2 ranges;  // the metres that its first two channels span
uniform vec3 deep, rim, outline, turf, turf_shade;
uniform vec4 growth;  // the turf's depth, the drips under it, the blades over it, and the pattern's frequency

void main() {
    vec4 sampled = texture(field, (place - region.xy) * region.zw);
    float inside = (sampled.r - 0.5) * ranges.x;
    float under = sampled.g * ranges.y;  // how far from ground that faces the sky
    float light = sampled.b * 2.0 - 1.0;

    vec3 colour = mix(texture(pattern, place * growth.w).rgb, deep, sampled.a);
    colour *= 1.0 + light * vec3(0.5, 0.46, 0.34);
    float lip = unit(1.0 - inside * 6.0);
    colour = mix(colour, rim, lip * lip * unit(0.3 + light));
    colour = mix(colour, outline, unit((0.03 - inside) / pixel + 0.5) * 0.85);

    float scallop = zigzag(place.x * 2.3 + swell(place.x * 0.37) * 0.6);
    float depth = growth.x + growth.y * (1.0 - scallop * scallop);
    colour *= 1.0 - 0.4 * unit((depth * 1.5 - under) * 9.0) * step(0.001, growth.x);
    float turfed = unit((depth - under) / pixel) * step(0.001, growth.x);

    float lean = inside * (swell(place.x * 0.13 - time * 0.3) - 0.3) * 1.1;
    float blade = zigzag((place.x + lean) * 9.0) * (0.35 + swell(place.x * 1.9) * swell(place.x * 0.43 + 0.3));
    float fringe = zigzag(place.x * 7.0 + under * 2.0) * growth.z * 0.5;
    float tone = smoothstep(0.1, 0.95, (max(inside, 0.0) + under) * 0.5 / (depth + 0.01) + fringe * 2.0 - light * 0.2);
    colour = mix(colour, mix(turf, turf_shade, tone), turfed);

    float cover = unit((inside + blade * growth.z * turfed) / min(pixel, ranges.x) + 0.5) * unit(sampled.r * 30.0);
    result = vec4(vignetted(colour, screen), 1.0) * cover;
}
#endif
