// Water, laid over all that is in it but not over the rock that holds it. Most of its depth's colour is laid BEHIND
// the play instead, so that the backdrop fades with depth and goo does not.
#include "view.glsl"
VARYING vec2 place;
flat VARYING vec4 basin;

#ifdef VERTEX
layout(location = 0) in vec4 area;

void main() {
    basin = area;
    place = in_sight(corner_of(area + vec4(0.0, 0.0, 0.0, 0.1)));
    gl_Position = project(place);
}
#else
uniform sampler2D field;
uniform vec4 region;
uniform vec2 ranges;
uniform vec3 shallows, depths;

float sunk_at(float depth) { return depth / (depth + 1.6); }
float veil_at(float sunk) { return 0.48 - 0.18 * sunk; }

#ifdef BEHIND
void main() {
    float sunk = sunk_at(max(basin.w - 0.11 - place.y, 0.0));  // from under the troughs of the waves
    float both = 0.48 + 0.42 * sunk;
    result = vec4(mix(shallows, depths, sunk), 1.0) * (1.0 - (1.0 - both) / (1.0 - veil_at(sunk)));
}
#else
void main() {
    float rock = (texture(field, (place - region.xy) * region.zw).r - 0.5) * ranges.x;
    float waves = 0.07 * swell(place.x * 0.45 + time * 0.35) + 0.04 * swell(place.x * 0.83 - time * 0.5) - 0.055;
    float depth = basin.w + waves - place.y;
    float sunk = sunk_at(depth);
    vec4 colour = vec4(mix(shallows, depths, sunk), 1.0) * veil_at(sunk);
    float slant = place.x + depth * 0.35;
    colour.rgb += shallows * 0.2 * swell(slant * 0.5 + time * 0.06) * swell(slant * 0.31 - time * 0.09) * (1.0 - sunk);
    float ripple = swell(depth * 2.4 + waves * 9.0) * swell(place.x * 0.4 + floor(depth * 2.4 + waves * 9.0 + 0.5) * 0.37 + time * 0.1);
    colour.rgb += 0.14 * unit(ripple * 9.0 - 7.6) * unit(1.0 - depth * 0.6);
    colour = mix(colour, vec4(0.92, 0.96, 0.96, 0.96), unit((0.045 + waves * 0.3 - depth) / pixel + 0.5) * 0.85);
    result = colour * unit(depth / pixel + 0.5) * unit(0.5 - rock / pixel);
}
#endif
#endif
