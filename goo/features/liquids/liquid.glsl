// The surface of liquid or, with STONE, of what has set. kernels.py makes the two coarse textures that it reads.
#include "view.glsl"
VARYING vec2 place;

#ifdef VERTEX
layout(location = 0) in vec4 area;

void main() {
    place = corner_of(area);
    gl_Position = project(place);
}
#else
uniform sampler2D colours;  // not premultiplied
uniform sampler2D shapes;   // the distance inside the surface, how much that faces the light, foam, and heat
uniform vec4 extent;
uniform sampler2D field;    // the distance to rock
uniform vec4 region;
uniform vec2 ranges;
uniform float lively;

const float RANGE = 0.32;
const vec3 GLOW = vec3(1.0, 0.42, 0.08), WHITE_HOT = vec3(1.0, 0.9, 0.38);

float beyond(float distance) { return unit(distance / pixel + 0.5); }

// Rounded cells that drift: near 0 along the veins between them.
float mottle(vec2 at, float drift) {
    at += 0.4 * vec2(swell(at.y * 0.61 + at.x * 0.23 + drift), swell(at.x * 0.53 - at.y * 0.19 - drift * 0.8));
    return swell(at.x + at.y * 0.3) * swell(at.y * 1.2 - at.x * 0.35);
}

void main() {
    vec2 texel = (place - extent.xy) * extent.zw;
    vec4 paint = texture(colours, texel), shape = texture(shapes, texel);
    float inside = (shape.r - 0.5) * RANGE, facing = shape.g * 2.0 - 1.0, heat = shape.a;
#ifdef STONE
    inside += 0.025;
    float cell = mottle(place * 2.1, 0.0), crack = unit((0.035 - cell) * 40.0);
    vec3 colour = paint.rgb * (0.88 + 0.3 * cell + 0.4 * facing * unit(1.5 - inside * 12.0));
    colour = mix(colour, mix(colour * 0.55, WHITE_HOT, heat), crack);
    colour = mix(vec3(0.09, 0.07, 0.11), colour, beyond(inside - max(0.028, pixel)));
    result = vec4(colour, 1.0) * beyond(inside);
#else
    // Liquid wets rock: it reaches right up to it, and has no edge of its own there.
    float rock = (0.5 - texture(field, (place - region.xy) * region.zw).r) * ranges.x;
    float wetting = unit(1.0 - rock * 7.0), clock = time * lively;
    inside += 0.06 * wetting * wetting;
    float exposed = unit(1.0 - wetting * 1.5 * unit(inside * 22.0)), rim = unit(1.0 - inside * 8.0) * exposed;
    float cell = mottle(place * mix(3.4, 1.15, unit(heat * 4.0)), clock * mix(0.9, 0.11, unit(heat * 4.0)));

    // What is dark shows its gloss as a film of colours.
    float dark = darkness_of(paint.rgb * 1.25) * unit(paint.a * 8.0 - 6.4), film = place.x * 0.45 + inside * 6.0 + clock * 0.08;
    vec3 sheen = mix(0.35 + 0.75 * paint.rgb, 0.3 + 0.5 * vec3(swell(film), swell(film + 0.33), swell(film + 0.6)), dark * 0.8);
    vec4 colour = vec4(paint.rgb, 1.0) * paint.a;
    colour = mix(colour, vec4(sheen, 1.0), rim * (0.3 + 0.3 * facing));
    float slant = place.x - place.y * 0.35;
    colour.rgb += 0.35 * (1.0 - paint.a) * sheen * swell(slant * 0.5 + clock * 0.06) * swell(slant * 0.31 - clock * 0.09);
    colour.rgb = mix(colour.rgb, WHITE_HOT, heat * unit(unit(0.75 - cell * 4.5) * 0.8 + rim * 0.7));
    colour.rgb *= 1.0 - heat * unit(cell * 2.2 - 0.9) * (1.0 - rim) * vec3(0.3, 0.6, 0.6);

    float foam = shape.b * (0.8 + 0.7 * rim);
    colour = mix(colour, vec4(0.72 + 0.3 * sheen, 1.0), 0.3 * unit(foam) + 0.62 * unit((foam - 0.85 + 0.55 * cell) * 9.0));

    float glint = 0.019 * unit(facing * 2.6 - 1.1) * (0.45 + 0.75 * swell(place.x * 0.37 + clock * 0.05));
    float shine = unit((glint - abs(inside - 0.042)) / pixel + 0.5) * unit(glint / pixel * 2.0) * exposed;
    colour = mix(colour, vec4(1.0), shine * (0.9 - 0.35 * dark));
    vec4 edge = vec4(paint.rgb * (0.3 + 0.42 * paint.rgb), 0.92);
    colour = mix(colour, edge, (1.0 - beyond(inside - 0.014)) * 0.85);

    float halo = unit(1.0 + inside * 8.0);
    result = mix(vec4(GLOW, 0.35) * heat * halo * halo * 0.7, colour, beyond(inside)) * beyond(rock);
#endif
}
#endif
