// A roller or a block. Its face and markings turn with it, while the light, and any goo inside it, stay upright.
#include "view.glsl"
#include "face.glsl"
VARYING vec2 upright;  // in radii
flat VARYING vec4 tint;  // its colour, and one over a pixel in radii
flat VARYING vec4 form;  // the way it is turned, its aspect (zero for a disc), and how far its passengers have swung
flat VARYING vec4 passengers;  // their colour and number
flat VARYING vec2 wears;  // the cell of its picture or below zero, and whether it has eyes

vec2 half_size(float aspect) { return aspect > 0.0 ? max(vec2(aspect, 1.0 / aspect), 1.0) : vec2(1.0); }

#ifdef VERTEX
layout(location = 0) in vec4 body;     // centre, radius, angle
layout(location = 1) in vec4 paint;    // colour, and aspect
layout(location = 2) in vec4 filling;
layout(location = 3) in vec4 motion;   // velocity, mode, and a number of its own from 0 to 1
layout(location = 4) in vec2 dress;

void main() {
    vec2 tilt = heading(body.w);
    upright = turned((corner() * 2.0 - 1.0) * (half_size(paint.w) + 0.02 + pixel / body.z), tilt);
    gl_Position = project(body.xy + upright * body.z);
    feel(body.xy, motion.xy, tilt, motion.z, motion.w);
    tint = vec4(mix(paint.rgb * (0.92 + 0.16 * motion.w), vec3(0.5, 0.52, 0.62), 0.22 * float(motion.z == ASLEEP)), body.z / pixel);
    form = vec4(tilt, paint.w, clamp(motion.x * 0.22, -0.7, 0.7) + lively * 0.05 * sin(time * 2.0 + motion.w * 40.0));
    passengers = filling;
    wears = dress;
}
#else
#ifdef PICTURES
#include "goo_picture.glsl"
uniform float cell_width;  // in widths of a ball
#endif

float covered(float inside) { return unit(inside * tint.w + 0.5); }

// They lie in a row along the bottom, and ride up the back as it rolls. A second row peeps over the first.
vec3 with_passengers(vec3 colour) {
    vec2 at = turned(upright, heading(form.w));
    for (int nth = min(int(passengers.w), 9) - 1; nth >= 0; nth--) {
        float back = float(nth >= 5), seat = float(nth) - 5.0 * back;
        float angle = (mod(seat, 2.0) * 2.0 - 1.0) * (ceil(seat / 2.0) * 0.52 - back * 0.26) * (1.0 + back * 0.25);
        vec2 own = (at - (0.71 - 0.23 * back) * vec2(sin(angle), -cos(angle))) / 0.19;
        vec3 goo = mix(passengers.rgb * (1.1 + 0.3 * dot(own, LIGHT)), tint.rgb, 0.25 + 0.25 * back);
        vec2 eye = vec2(abs(own.x) - 0.38, own.y - 0.15);
        goo = mix(goo, vec3(1.0, 0.93, 0.93), covered((0.32 - length(eye)) * 0.19) * 0.9);
        goo = mix(goo, INK, covered((0.15 - length(eye - vec2(0.0, 0.06))) * 0.19));
        colour = mix(colour, goo, covered((1.0 - length(own)) * 0.19));
    }
    return colour;
}

void main() {
    vec2 local = unturned(upright, form.xy);
    vec3 colour = tint.rgb;
    float inside;
    if (form.z > 0.0) {
        vec2 outer = abs(local) - half_size(form.z), beyond = max(outer + 0.38, 0.0), rounded = outer + 0.2;
        inside = 0.21 - length(max(rounded, 0.0)) - min(max(rounded.x, rounded.y), 0.0);
        vec2 slope = turned(sign(local) * beyond / max(length(beyond), 0.01), form.xy);
        colour = with_passengers(colour);
        float bevel = unit((0.3 - inside) * 9.0);
        colour *= 1.04 + 0.1 * dot(upright, LIGHT) / max(form.z, 1.0 / form.z) + 0.3 * bevel * min(dot(slope, LIGHT), 0.0);
        colour += (1.0 - colour) * 0.42 * bevel * max(dot(slope, LIGHT), 0.0);
    } else {
        inside = 1.01 - length(upright);
        float edge = unit(1.0 - inside * 2.2), facing = dot(upright, LIGHT);
        // Spots round the rim, by which it is seen to turn.
        float around = (fract(atan(local.y, local.x) / TAU * 9.0) - 0.5) * TAU / 9.0;
        colour = mix(colour, 0.45 + 0.6 * colour, covered(0.085 - length(vec2(around * 0.85, (inside - 0.15) * 1.5))) * 0.8);
        colour = with_passengers(colour);
        colour *= 1.05 + 0.14 * facing - 0.3 * edge * edge * edge;
        colour += tint.rgb * unit(-facing * 1.5 - 0.35) * edge * (1.0 - edge) * 0.9;
        vec2 glint = unturned(upright - LIGHT * 0.76, LIGHT);
        glint = vec2((glint.x + 0.6 * glint.y * glint.y) * 13.0, glint.y * 3.4);
        colour += (1.0 - colour) * unit((1.0 - length(glint)) * 3.0) * 0.75;
    }
    float cover = covered(inside), outline = 0.85;
#ifdef PICTURES
    if (wears.x >= 0.0) {
        vec2 sides = half_size(form.z);
        float across = 2.0 * cell_width * max(sides.x, sides.y);
        vec4 painted = picture(wears.x, 0.5 + local / across, 256.0 / (across * tint.w));
        colour = painted.rgb / max(painted.a, 0.004);
        cover = painted.a;
        outline = 0.0;
    }
#endif
    // With passengers, the face rides high, and leaves them room.
    float full = float(passengers.w > 0.0), size = mix(form.z > 0.0 ? 0.8 : 0.7, 0.56, full);
    if (wears.y > 0.0) colour = with_face(colour, unturned(upright - vec2(0.0, 0.24 * full), form.xy) / size, tint.w * size);
    colour = mix(colour, tint.rgb * 0.28, covered(max(0.035 + 0.03 * sign(form.z), 1.1 / tint.w) - inside) * outline);
    result = vec4(colour, 1.0) * cover;
}
#endif
