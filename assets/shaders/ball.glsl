// A ball of goo: its look from the atlas (see looks.py), its gloss and its eyes. With HALO, only the light around it.
// With TINY, a plain bead, for crowds seen from afar. With PICTURES, looks below 0 are a level's own.
#include "view.glsl"
VARYING vec2 upright;  // in radii, before it is tilted, so that light falls on all alike
VARYING vec2 local;    // in radii, in the ball's own frame
flat VARYING vec4 tint;  // its colour, and one over a pixel in radii
flat VARYING vec4 eyes;  // the gaze, the size, and how far they are open
flat VARYING vec4 mood;  // the look's cell, its highlight, its heat, and a bias in the size of the eyes
flat VARYING vec3 accent;
flat VARYING float contour;

const float CELL = 1.7;  // radii from the middle of a cell of the atlas to its side
const float GLASS = 10.0;  // its place among the looks

#ifdef VERTEX
layout(location = 0) in vec4 body;     // centre, radius, look
layout(location = 1) in vec4 paint;    // colour, and how much of an eye it has: below 0, it is goo with none
layout(location = 2) in vec4 extras;   // accent colour, and a number of its own from 0 to 1
layout(location = 3) in vec4 motion;   // velocity, mode, seconds in that mode
layout(location = 4) in vec4 landing;  // the normal times the strength of its last impact, seconds since, tilt
layout(location = 5) in vec2 status;   // highlight, burn
uniform vec2 pointer;
uniform float lively;  // 0 for reduced motion

const float LOOSE = 0.0, ATTACHED = 1.0, WALKING = 2.0, HELD = 3.0, ASLEEP = 4.0;

vec2 stretched(vec2 point, vec2 axis, float factor) {
    return turned(unturned(point, axis) * vec2(factor, 1.0 / factor), axis);
}

void main() {
    float mode = motion.z, age = motion.w, own = extras.w, speed = length(motion.xy);
    float goo = step(0.01, abs(paint.w)), node = float(mode == ATTACHED), asleep = float(mode == ASLEEP);
    float soft = goo * lively;
    float radius = body.z * (1.0 + 0.16 * status.x + 0.2 * status.y * swell(time * 6.0));
    radius *= 1.0 + soft * float(mode == ATTACHED || mode == HELD) * 0.4 * exp(-age * 7.0) * sin(age * 24.0);

#ifdef HALO
    upright = (corner() * 2.0 - 1.0) * 1.75;
#elif defined(TINY)
    upright = (corner() * 2.0 - 1.0) * (1.0 + 0.5 * pixel / radius);
#else
    bool is_disc = body.w == 0.0 || body.w == GLASS;
    upright = (corner() * 2.0 - 1.0) * (is_disc ? 1.05 + pixel / radius : CELL);
#endif
    float pace = unit(speed * 2.0) * (1.0 - node);
    float breath = mix(0.03 * sin(time * (2.6 - asleep) + own * 40.0), 0.07 * sin(time * 11.0 + own * 40.0), pace);
    vec2 offset = stretched(upright, vec2(1.0, 0.0), 1.0 + soft * breath * (1.0 - 0.6 * node) + 0.1 * asleep * goo);
    if (speed > 0.01)
        offset = stretched(offset, motion.xy / speed, 1.0 + goo * (1.0 - node) * min(speed * speed * 0.008, 0.3));
    float blow = length(landing.xy);
    if (blow > 0.01) {
        float squash = goo * blow * exp(-landing.z * 8.0) * cos(landing.z * 21.0);
        offset = stretched(offset, landing.xy / blow, 1.0 - squash) - landing.xy / blow * max(squash, 0.0) * 0.8;
    }
    vec2 tilt = heading(landing.w + soft * (0.22 * (own - 0.5) + pace * 0.13 * sin(time * 5.5 + own * 40.0)));
    local = unturned(upright, tilt);
    gl_Position = project(body.xy + offset * radius);

    vec2 to_pointer = pointer - body.xy;
    float far = length(to_pointer), interest = unit((7.0 - far) * 0.5) * float(mode != HELD);
    vec2 idle = 0.5 * heading(floor(time * 0.4 + own * 9.0) * 2.4 + own * 50.0) + motion.xy * 1.5;
    vec2 gaze = mix(idle / max(length(idle), 1.0), to_pointer / max(far, 0.5), interest);
    float fright = max(unit((-motion.y - 2.0) * 0.5) * float(mode != HELD), max(status.y > 0.0 ? 1.0 : 0.0, 0.5 * float(mode == HELD)));
    // Nodes doze, so that the goo that can be picked up stands out. They look up now and then, and when something happens.
    float awake = max(1.0 - node, max(max(unit((1.7 - far) * 3.0), unit((1.2 - age) * 4.0)), unit((speed - 1.0) * 2.0)));
    awake = max(awake, lively * unit((zigzag(time / 13.0 + own * 5.0) - 0.85) * 60.0));
    float blink = unit(abs(fract(time / (3.0 + own * 3.0) + own * 7.0) - 0.5) * 55.0 - 0.4);
    float open = max(awake * blink, step(0.6, fright)) * (1.0 - asleep);
    eyes = vec4(unturned(gaze, tilt) * (1.0 - asleep), paint.w * (1.0 - 0.2 * node) * (1.0 + 0.3 * fright), open);
    tint = vec4(mix(paint.rgb * (0.94 + 0.12 * own), vec3(0.5, 0.52, 0.62), 0.22 * asleep), radius / pixel);
    mood = vec4(body.w, status.x, status.y, (fract(own * 13.0) - 0.5) * 0.2);
    accent = extras.rgb;
    contour = 1.0 - 0.5 * node;
}
#else
uniform sampler2D atlas;
uniform vec4 aura;  // the light of the sky on the goo's rim, and the strength of its halo

#ifdef HALO
void main() {
    float fall = unit((1.75 - length(upright)) / 0.85);
    result = vec4(aura.rgb, 0.6) * aura.a * fall * fall * darkness_of(tint.rgb);
}
#elif defined(TINY)
void main() {
    float reach = dot(upright, upright);
    result = vec4(tint.rgb * (1.1 + 0.25 * dot(upright, LIGHT) - 0.45 * reach), 1.0) * unit((1.0 - reach) * tint.w * 0.5 + 0.5);
}
#else
#include "goo_picture.glsl"
float covered(float inside) { return unit(inside * tint.w + 0.5); }

vec3 with_eyes(vec3 colour, float darkness) {
    float side = sign(local.x - eyes.x * 0.16);
    float size = 0.35 * eyes.z * (1.0 + side * mood.w);
    vec2 at = local - vec2(side * 0.37 * eyes.z, 0.17) - eyes.xy * 0.16;
    float inside = size - length(at * vec2(1.0, 0.9));
    float lid = size * (3.0 * eyes.w - 1.6) - at.y;
    vec3 ink = vec3(0.07, 0.05, 0.11);
    colour = mix(colour, colour * 0.35, covered(min(inside + 0.06, lid)) * step(0.01, eyes.z));
    vec2 pupil = at - eyes.xy * size * 0.42;
    vec3 eye = mix(vec3(1.0, 0.99, 0.95) + min(at.y, 0.0) * vec3(0.6, 0.55, 0.25), ink, covered(0.165 - length(pupil)));
    eye += covered(0.05 - length(pupil - vec2(-0.05, 0.06))) * unit(tint.w * 0.1 - 0.6);
    colour = mix(colour, eye, covered(min(inside, lid)) * step(0.01, eyes.z));
    float lash = min(0.045 - abs(at.y + 0.16 - at.x * at.x * 2.4), size * 0.72 - abs(at.x));
    return mix(colour, mix(ink, vec3(0.8, 0.78, 0.9), darkness), covered(lash) * unit(1.0 - eyes.w * 4.0) * step(0.01, eyes.z) * 0.8);
}

void main() {
    vec2 in_cell = clamp(local / (2.0 * CELL) + 0.5, 0.01, 0.99);
#ifdef PICTURES
    if (mood.x < 0.0) {
        vec4 own = picture(-1.0 - mood.x, in_cell, 128.0 / CELL / tint.w);
        vec3 paint = mix(own.rgb / max(own.a, 0.004), vec3(1.0, 0.55, 0.15), mood.z * 0.6) + 0.1 * mood.y;
        result = vec4(with_eyes(paint, darkness_of(paint)), 1.0) * own.a;
        return;
    }
#endif
    // Distances inside the outline, the dark marks, the pale marks and the accent.
    vec2 texels = vec2(textureSize(atlas, 0));
    vec4 inside = (texture(atlas, vec2((mood.x + in_cell.x) * texels.y / texels.x, in_cell.y)) - 0.5) * 1.2;
    float darkness = darkness_of(tint.rgb);
    vec3 colour = mix(tint.rgb, tint.rgb * tint.rgb * 0.62, covered(inside.g) * 0.85);
    colour = mix(colour, 0.42 + 0.68 * colour, covered(inside.b) * 0.8);
    colour = mix(colour, accent, covered(inside.a));

    float facing = dot(upright, LIGHT) / max(dot(upright, upright), 1.0), edge = unit(1.0 - inside.r * 2.6);
    colour *= 1.06 + 0.2 * facing - 0.42 * edge * edge * edge;
    // Light that has passed through the goo gathers on its far side.
    colour += (tint.rgb * 0.45 + aura.rgb * 0.22) * unit(-facing * 1.5 - 0.35) * edge * (1.0 - edge) * 3.0;
    colour += aura.rgb * darkness * unit(facing + 0.2) * edge * edge * (0.16 + 0.6 * aura.a);
    vec2 glint = unturned(upright - LIGHT * 0.7, LIGHT) * vec2(7.5, 3.4);
    colour += (1.0 - colour) * (unit((1.0 - length(glint)) * min(tint.w * 0.14, 3.0) + 0.3) * 0.75 + unit(facing) * 0.1);
    colour = mix(colour, vec3(1.0, 0.55, 0.15), mood.z * (0.4 + 0.4 * swell(time * 6.0))) + 0.1 * mood.y;
    // A dark contour, which sets pale goo off from a pale sky.
    colour = mix(colour, tint.rgb * 0.3, covered(max(0.06, 0.9 / tint.w) - inside.r) * 0.75 * max(1.0 - darkness, covered(inside.a)) * contour);
    result = vec4(with_eyes(colour, darkness), 1.0) * covered(inside.r);
}
#endif
#endif
