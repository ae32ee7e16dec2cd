// Water, laid over all that is in it but not over the rock that holds it.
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

void main() {
    float rock = (texture(field, (place - region.xy) * region.zw).r - 0.5) * ranges.x;
    float waves = 0.07 * swell(place.x * 0.45 + time * 0.35) + 0.04 * swell(place.x * 0.83 - time * 0.5) - 0.055;
    float depth = basin.w + waves - place.y;
    float sunk = depth / (depth + 1.6);
    vec4 colour = vec4(mix(shallows, depths, sunk), 1.0) * (0.48 + 0.42 * sunk);
    float slant = place.x + depth * 0.35;
    colour.rgb += shallows * 0.2 * swell(slant * 0.5 + time * 0.06) * swell(slant * 0.31 - time * 0.09) * (1.0 - sunk);
    float ripple = swell(depth * 2.4 + waves * 9.0) * swell(place.x * 0.4 + floor(depth * 2.4 + waves * 9.0 + 0.5) * 0.37 + time * 0.1);
    colour.rgb += 0.14 * unit(ripple * 9.0 - 7.6) * unit(1.0 - depth * 0.6);
    colour = mix(colour, vec4(0.92, 0.96, 0.96, 0.96), unit((0.045 + waves * 0.3 - depth) / pixel + 0.5) * 0.85);
    result = colour * unit(depth / pixel + 0.5) * unit(0.5 - rock / pixel);
}
#endif
