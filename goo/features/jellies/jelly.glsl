// One wedge of a jelly. Its bubbles are fixed in the jelly, so they stretch and roll with it. Its face floats upright.
#include "view.glsl"
#include "face.glsl"
VARYING vec2 material;  // where this point is in the jelly at rest, in radii
VARYING vec2 slope;     // the outline's normal, shrinking to nothing at the centre
VARYING vec2 on_face;
VARYING float outward;  // 0 at the centre and 1 on the outline
flat VARYING vec4 tint;  // its colour, and one over a pixel in radii
flat VARYING float seed;

#ifdef VERTEX
layout(location = 0) in vec4 rim;      // two points of the outline
layout(location = 1) in vec4 normals;
layout(location = 2) in vec4 body;     // centre, squash
layout(location = 3) in vec4 paint;    // colour, radius
layout(location = 4) in vec4 motion;   // velocity, mode, and a number of its own from 0 to 1
layout(location = 5) in float place;
uniform float wedges;

void main() {
    bool at_end = corner().x > 0.5;
    outward = corner().y * (1.0 + 1.5 * pixel / paint.w);
    vec2 offset = ((at_end ? rim.zw : rim.xy) - body.xy) * outward;
    gl_Position = project(body.xy + offset);
    material = heading((place + corner().x / wedges) * TAU) * outward;
    slope = (at_end ? normals.zw : normals.xy) * outward;
    vec2 tilt = heading(clamp(-0.12 * motion.x, -0.4, 0.4));
    vec2 unsquashed = offset - turned(vec2(offset.x, -offset.y), body.zw * min(1.0, 0.45 / max(length(body.zw), 0.01)));
    on_face = unturned(unsquashed / paint.w, tilt);
    feel(body.xy, motion.xy, tilt, motion.z, motion.w);
    tint = vec4(mix(paint.rgb, vec3(0.5, 0.52, 0.62), 0.22 * float(motion.z == ASLEEP)), paint.w / pixel);
    seed = motion.w;
}
#else
float covered(float inside) { return unit(inside * tint.w + 0.5); }

void main() {
    float inside = 1.0 - outward, edge = unit(1.0 - inside * 2.0), facing = dot(slope, LIGHT);
    vec3 colour = tint.rgb * (1.05 + 0.1 * facing - 0.38 * edge * edge);
    // Light that has passed through it gathers on its far side.
    colour += (tint.rgb * 0.5 + vec3(0.25, 0.25, 0.05)) * unit(-facing * 1.6 - 0.3) * edge * (1.0 - edge) * 2.6;

    float sector = atan(material.y, material.x) / TAU * 7.0 + 3.5, chance = fract(floor(sector) * 0.618 + seed);
    float depth = 0.66 + 0.16 * fract(chance * 5.0), size = 0.04 + 0.06 * chance;
    vec2 bubble = vec2((fract(sector) - 0.5) * TAU / 7.0 * outward, outward - depth);
    colour += (1.0 - colour) * covered(size - length(bubble)) * (0.15 + 0.5 * dot(bubble, bubble) / (size * size));

    float streak = min(0.055 - abs(inside - 0.17) - 1.1 * (1.0 - facing / max(length(slope), 0.01)) * 0.3, 0.05);
    colour += (1.0 - colour) * covered(streak) * 0.8;
    float opacity = 0.8 + 0.2 * edge * edge;
    vec3 faced = with_face(colour, (on_face - vec2(0.0, 0.04)) / 0.56, tint.w * 0.56);
    opacity = mix(opacity, 1.0, unit(distance(faced, colour) * 3.0));
    colour = mix(faced, tint.rgb * 0.3, covered(max(0.03, 1.1 / tint.w) - inside) * 0.85);
    result = vec4(colour, 1.0) * opacity * covered(inside);
}
#endif
