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

const float RANGE = 0.32, BUBBLES = 6.5;  // and so many bubbles to the metre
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
    float hot = unit(heat * 4.0), cell = mottle(place * mix(3.4, 1.3, hot), clock * mix(0.7, 0.09, hot));

    // What is dark shows its gloss as a film of colours.
    float dark = darkness_of(paint.rgb * 1.25) * unit(paint.a * 8.0 - 6.4) * (1.0 - hot);
    float film = place.x * 0.45 + inside * 6.0 + clock * 0.08;
    vec3 colours_of_film = 0.3 + 0.5 * vec3(swell(film), swell(film + 0.33), swell(film + 0.6));
    vec3 sheen = mix(0.35 + 0.75 * paint.rgb, colours_of_film, dark * 0.8);
    vec4 colour = vec4(paint.rgb, 1.0) * paint.a;
    colour = mix(colour, vec4(sheen, 1.0), rim * (0.3 + 0.3 * facing) * (1.0 - hot));
    float slant = place.x - place.y * 0.35;
    colour.rgb += dark * vec3(0.12, 0.08, 0.0);  // amber, or it would be lost against a night sky
    colour.rgb += (0.4 * (1.0 - paint.a) + 0.2 * dark) * sheen * swell(slant * 0.5 + clock * 0.06) * swell(slant * 0.31 - clock * 0.09);

    // What is hot glows in slow, folded streaks, and most of all at its skin.
    float fold = swell(place.y * 1.5 + cell * 0.45 + swell(place.x * 0.33 + clock * 0.04) * 0.9 - clock * 0.07);
    float blaze = heat * unit(fold * fold * (0.75 - 0.6 * cell) + rim * rim * 1.2 + rim * 0.3);
    colour.rgb = mix(colour.rgb, mix(GLOW, WHITE_HOT, blaze), unit(blaze * 1.8));

    // Foam is a haze, then bubbles that rise, one to each square of a staggered lattice, and at its thickest a lather.
    float foam = shape.b * (0.75 + 0.75 * rim);
    vec2 lattice = vec2(place.x + 0.05 * swell(place.y * 1.3), place.y - clock * 0.12) * BUBBLES;
    lattice.y += floor(lattice.x) * 0.618;
    float chance = fract(dot(floor(lattice), vec2(0.7549, 0.5698)) + 0.37 * fract(floor(lattice.y) * floor(lattice.x) * 0.137));
    float size = unit((foam * 1.3 - chance) * 2.2) * (0.44 - 0.2 * chance);
    vec2 spoke = fract(lattice) - 0.5;
    float within = (size - length(spoke)) / BUBBLES;
    float bubble = beyond(within) * unit(size * 12.0) * (0.3 + 0.5 * unit(1.0 - within * 45.0) + dot(spoke, LIGHT));
    float lather = unit((foam - 0.95 + 0.4 * cell) * 7.0);
    colour = mix(colour, vec4(0.72 + 0.3 * sheen, 1.0), unit(0.3 * foam * foam + max(0.7 * bubble, 0.6 * lather)) * 0.95);

    float glint = 0.019 * unit(facing * 2.6 - 1.1) * (0.45 + 0.75 * swell(place.x * 0.37 + clock * 0.05));
    float shine = unit((glint - abs(inside - 0.042)) / pixel + 0.5) * unit(glint / pixel * 2.0) * exposed;
    colour = mix(colour, vec4(1.0), shine * (0.9 - 0.35 * dark - 0.4 * hot));
    vec4 edge = vec4(mix(paint.rgb * (0.3 + 0.42 * paint.rgb), GLOW, heat * 0.7), 0.92);
    colour = mix(colour, edge, (1.0 - beyond(inside - 0.014)) * 0.85);

    float halo = unit(1.0 + inside * 8.0);
    result = mix(vec4(GLOW, 0.35) * heat * halo * halo * 0.7, colour, beyond(inside)) * beyond(rock);
#endif
}
#endif
