// A sheet of flame on burning liquid, in pieces that flames.py lays end to end.
#include "view.glsl"
VARYING vec3 flame;  // across the world, above the liquid, and how strong it is

const float TALLEST = 1.35, SUNK = 0.1;

#ifdef VERTEX
layout(location = 0) in vec4 foot;
layout(location = 1) in vec2 strengths;

void main() {
    vec2 at = mix(foot.xy, foot.zw, corner().x);
    flame = vec3(at.x, mix(-SUNK, TALLEST, corner().y), mix(strengths.x, strengths.y, corner().x));
    gl_Position = project(at + vec2(0.0, flame.y));
}
#else
uniform float lively;

const vec3 RED = vec3(0.9, 0.17, 0.08), ORANGE = vec3(1.0, 0.55, 0.08), YELLOW = vec3(1.0, 0.93, 0.5);

void main() {
    // Pointed tongues of two sizes, which sway the more the higher they reach.
    float clock = time * lively, height = max(flame.y, 0.0);
    float x = flame.x + 0.16 * height * (swell(flame.y * 1.1 - clock * 1.9 + flame.x * 0.4) - 0.5);
    float tall = zigzag(x * 1.7 + clock * 0.23), low = zigzag(x * 2.9 - clock * 0.41);
    float leap = swell(x * 0.63 + clock * 1.3) * 0.5 + swell(x * 1.07 - clock * 1.7) * 0.5;
    float reach = flame.z * (0.28 + max(tall * (0.4 + 0.6 * tall) * (0.25 + 0.8 * leap), low * (0.55 - 0.35 * leap)));
    float share = height / max(reach, 1e-3), edge = 0.3 * reach / pixel;
    vec3 colour = mix(YELLOW, mix(ORANGE, RED, unit((share - 0.62) * 5.0)), unit((share - 0.25) * 6.0));
    float glow = unit(1.0 - height / TALLEST) * flame.z;
    result = mix(vec4(ORANGE, 0.2) * 0.4 * glow * glow, vec4(colour, 0.95), unit((1.0 - share) * edge));
    result *= unit(1.0 + flame.y / SUNK);
}
#endif
