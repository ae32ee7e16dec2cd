// A face of any size, with the goo's own eyes. It fills a disc of radius one, and leaves the rest clear.
#include "view.glsl"
VARYING vec2 local;
flat VARYING vec4 skin;   // colour, opacity
flat VARYING vec4 build;  // how many eyes, how far apart, whether it has brows, the size of its mouth
flat VARYING vec4 look;   // the gaze, one over a pixel, and how far a tear has run
flat VARYING vec4 lids;   // the rest are the fields of Expression, in moods.py
flat VARYING vec4 brows;
flat VARYING vec4 extras;

#ifdef VERTEX
layout(location = 0) in vec4 place;  // middle, radius, turn
layout(location = 1) in vec4 paint;
layout(location = 2) in vec4 features;
layout(location = 3) in vec4 acting;  // the gaze, how far speech opens the mouth, and a number of its own from 0 to 1
layout(location = 4) in vec4 first;
layout(location = 5) in vec4 second;
layout(location = 6) in vec4 third;
uniform float lively;  // 0 for reduced motion

void main() {
    float own = acting.w, asleep = unit(1.0 - first.x * 4.0), breath = sin(time * 1.7 + own * 40.0) * lively;
    float across = max(0.39 * features.y + 0.7, 0.55 * features.w) + 2.0 * pixel / place.z;
    local = corner_of(vec4(-across, -0.75 - 0.65 * features.w, across, 1.15));
    gl_Position = project(place.xy + turned(local, heading(place.w)) * place.z);
    local.y -= 0.012 * breath + 0.03 * acting.z * lively;
    float blink = unit(abs(fract(time / (3.5 + own * 2.5) + own * 7.0 + 0.2) - 0.5) * 45.0 - 0.4);
    skin = paint;
    build = features;
    look = vec4(acting.xy * (1.0 - asleep), place.z / pixel, fract(time * 0.45 * lively + 0.4));
    lids = vec4(first.x * max(blink, step(1.1, first.x)), first.yzw);
    brows = vec4(second.x + 0.25 * acting.z, second.yz, mix(second.w, 0.65, acting.z * 0.8) + 0.1 * asleep * breath);
    extras = third;
}
#else
const vec3 INK = vec3(0.07, 0.05, 0.11), PINK = vec3(1.0, 0.45, 0.5);

float covered(float inside) { return unit(inside * look.z + 0.5); }
void lay(vec3 colour, float cover) { result = mix(result, vec4(colour, 1.0), cover); }

// `at` is from the eye's middle, and `side` is -1 for the one on the left.
void eye(vec2 at, float side, vec3 line) {
    float outward = at.x * side, size = 0.33 + 0.2 * max(lids.x - 1.0, 0.0), rim = max(0.035, 0.8 / look.z);
    float open = lids.x * (1.0 - extras.w * step(0.0, side)), shut = unit(1.0 - open * 5.0);
    lay(PINK, extras.y * 0.55 * unit(1.5 - length(vec2(outward - 0.26, (at.y + 0.46) * 1.5)) * 6.5));

    float inside = size - length(at * vec2(1.0, 0.88));
    float lid = size * (2.2 * open - 0.95) - at.y + outward * lids.y * 0.5 * (1.0 - shut) - at.x * at.x * (open * 1.4 - 0.6);
    float cheek = at.y + size * (1.25 - 1.5 * lids.z) + at.x * at.x * 3.0 * lids.z;
    vec2 pupil = at - look.xy * size * 0.46 * (1.0 - lids.z) + vec2(0.0, 0.1 * unit(1.0 - open * 1.3) - 0.06 * lids.z);
    vec3 white = vec3(1.0, 0.99, 0.95) + min(at.y, 0.0) * vec3(0.6, 0.55, 0.25);
    white *= 1.0 - 0.22 * unit(1.0 - min(lid, inside + 0.04) * 11.0);
    white = mix(white, INK, covered(0.155 * lids.w - length(pupil)));
    float glints = max(0.048 * lids.w - length(pupil - vec2(-0.05, 0.06) * lids.w), 0.1 * (lids.w - 1.0) - length(pupil - vec2(0.07, -0.07)));
    white = mix(white, vec3(1.0), covered(glints) * unit(look.z * 0.1 - 0.6));

    lay(skin.rgb * 0.3, covered(min(inside + rim, cheek + rim)) * (1.0 - 0.75 * shut));
    vec3 colour = skin.rgb * (1.02 + 0.5 * dot(at, LIGHT));
    colour = mix(colour, INK, covered(lid + rim * 1.2) * (1.0 - shut));
    colour = mix(colour, white, covered(lid) * (1.0 - shut));
    lay(colour, covered(min(inside, cheek)));
    // A sleeper's lashes hang, and a wink's arch.
    float arch = mix(at.y + 0.14 - at.x * at.x * 2.0, at.y - 0.06 + at.x * at.x * 2.4, extras.w);
    lay(line, covered(min(max(0.045 - 0.3 * at.x * at.x, rim) - abs(arch), size * 0.82 - abs(at.x))) * shut);

    float along = clamp(outward, -0.2, 0.24), skew = brows.y * side;
    float height = 0.53 + 0.11 * brows.x - 0.08 * skew + along * (0.55 * lids.y + 0.15 * skew) - along * along * (0.9 + 0.5 * brows.x);
    lay(line, covered(max(0.055 - 0.07 * along, rim) - length(vec2(outward - along, at.y - height))) * build.z);

    vec2 tear = vec2(outward - 0.2, at.y + 0.36 + 0.4 * look.w * look.w);
    float drop = (0.085 - 0.35 * max(tear.y, 0.0)) * unit(look.w * 5.0) - length(tear * vec2(1.0, 0.7));
    lay(mix(vec3(0.5, 0.8, 1.0), vec3(1.0), unit(drop * 12.0 + tear.y * 4.0)), covered(drop) * extras.z * unit(5.0 - look.w * 5.0));
}

void mouth(vec2 at, vec3 line) {
    float wide = 0.27 * extras.x, along = clamp(at.x, -wide, wide), share = along / wide, gape = max(brows.w, 0.0);
    float middle = brows.z * (share * share - 0.4) * 0.13 * extras.x + 0.2 * brows.y * along - 0.08 * gape;
    float deep = gape * 0.19 * sqrt(1.0 - share * share), rim = max(0.035, 0.8 / look.z / build.w);
    // A smile opens downward, and a frown upward.
    float y = at.y - middle + gape * 0.1 * brows.z * (1.0 - share * share);
    // The first-order distance to an ellipse, joined to the line of the shut lips.
    vec2 radii = vec2(wide, max(gape * 0.19, 0.03)), scaled = vec2(at.x, y) / radii;
    float oval = (1.0 - length(scaled)) * length(scaled) / max(length(scaled / radii), 0.001);
    float inside = max(oval - 0.03 + min(gape * 0.19, 0.03), -length(vec2(at.x - along, y)));
    vec3 throat = mix(vec3(0.25, 0.05, 0.13), PINK, covered((0.2 * extras.x - length(vec2(at.x, y + 0.19 * gape + 0.1 * extras.x))) * build.w));
    float teeth = y - deep + 0.09 * unit(lids.y * 2.0);
    throat = mix(throat, vec3(1.0, 0.98, 0.92), covered(teeth * build.w) * unit(lids.y * 2.0));
    lay(line, covered((inside + rim) * build.w));
    lay(throat, covered((inside - 0.01) * build.w) * unit(gape * 8.0));
}

void main() {
    result = vec4(0.0);
    vec2 at = local - look.xy * 0.09;
    // Dark lines would be lost on a dark skin.
    vec3 line = mix(INK, vec3(0.74, 0.7, 0.86), step(0.75, darkness_of(skin.rgb)));
    if (build.w > 0.0) mouth(build.x > 0.0 ? (at + vec2(0.0, 0.3)) / build.w + vec2(0.0, 0.14) : at / build.w, line);
    float side = at.x < 0.0 ? -1.0 : 1.0;
    if (build.x > 1.5) eye(at - vec2(side * 0.39 * build.y, 0.2), side, line);
    else if (build.x > 0.5) eye(at - vec2(0.0, 0.2), 1.0, line);
    result *= skin.a;
}
#endif
