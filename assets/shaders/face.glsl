// The face of a creature that is too large for ball.glsl's: eyes, brows, cheeks and a mouth. Include view.glsl first.
flat VARYING vec4 feeling;  // the gaze, how far the eyes are open, and how frightened it is

#ifdef VERTEX
uniform vec2 pointer;
uniform float lively;  // 0 for reduced motion

const float HELD = 3.0, ASLEEP = 4.0;

// `tilt` is the way the face is turned, and `own` a number of its own from 0 to 1.
void feel(vec2 at, vec2 velocity, vec2 tilt, float mode, float own) {
    vec2 to_pointer = pointer - at;
    float far = length(to_pointer), awake = float(mode != ASLEEP), held = float(mode == HELD);
    vec2 idle = 0.5 * heading(floor(time * 0.4 + own * 9.0) * 2.4 + own * 50.0) + velocity;
    vec2 gaze = mix(idle / max(length(idle), 1.0), to_pointer / max(far, 0.5), unit((7.0 - far) * 0.5) * (1.0 - held));
    float fright = max(unit((length(velocity) - 2.5) * 0.6), 0.6 * held);
    float blink = unit(abs(fract(time / (3.0 + own * 3.0) + own * 7.0) - 0.5) * 55.0 - 0.4);
    feeling = vec4(unturned(gaze, tilt), max(blink, step(0.5, fright)), fright) * awake;
}
#else
const vec3 INK = vec3(0.07, 0.05, 0.11);

// The face fills a disc of radius one. `sharp` is one over a pixel in those units.
vec3 with_face(vec3 colour, vec2 at, float sharp) {
    at -= feeling.xy * 0.1;
    float side = sign(at.x), fright = feeling.w, size = 0.33 + 0.05 * fright;
    colour = mix(colour, vec3(1.0, 0.45, 0.5), 0.45 * unit(1.6 - length(vec2(abs(at.x) - 0.72, (at.y + 0.26) * 1.4)) * 7.0));

    vec2 eye = at - vec2(side * 0.39, 0.22), pupil = eye - feeling.xy * size * 0.42;
    float inside = size - length(eye * vec2(1.0, 0.88)), lid = size * (3.0 * feeling.z - 1.6) - eye.y;
    vec3 white = vec3(1.0, 0.99, 0.95) + min(eye.y, 0.0) * vec3(0.6, 0.55, 0.25);
    white = mix(white, INK, unit((0.165 - 0.05 * fright - length(pupil)) * sharp + 0.5));
    white += unit((0.05 - length(pupil - vec2(-0.05, 0.06))) * sharp + 0.5) * unit(sharp * 0.1 - 0.6);
    colour = mix(colour, colour * 0.3, unit(min(inside + 0.05, lid) * sharp + 0.5));
    colour = mix(colour, white, unit(min(inside, lid) * sharp + 0.5));
    float lash = min(0.04 - abs(eye.y + 0.14 - eye.x * eye.x * 2.4), size * 0.72 - abs(eye.x));
    colour = mix(colour, INK, unit(lash * sharp + 0.5) * unit(1.0 - feeling.z * 4.0) * 0.85);

    // A smile, which opens into an O.
    vec2 lips = at + vec2(0.0, 0.42);
    float smile = min(0.3 - length(lips - vec2(0.0, 0.1)), 0.02 - lips.y + lips.x * lips.x * 0.5);
    float mouth = mix(smile, 0.19 - length((lips + vec2(0.0, 0.1)) * vec2(1.15, 0.9)), fright);
    vec3 throat = mix(vec3(0.22, 0.05, 0.13), vec3(1.0, 0.45, 0.5), unit((0.16 - length(lips + vec2(0.0, 0.25))) * sharp + 0.5));
    return mix(colour, mix(INK, throat, unit((mouth - 0.035) * sharp + 0.5)), unit(mouth * sharp + 0.5));
}
#endif
