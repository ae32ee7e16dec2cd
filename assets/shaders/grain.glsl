// Brushwork and aerial perspective, for what is painted into a texture.
uniform sampler2D noise;
uniform vec2 canvas;  // its size in pixels
uniform vec3 mist;
uniform vec2 haze;    // how much mist there is at the foot and at the top

vec4 grain_here() { return texture(noise, gl_FragCoord.xy / 256.0); }

vec4 hazed(vec4 colour, vec4 grain) {
    colour.rgb *= 0.94 + 0.08 * grain.r + 0.04 * grain.b;
    float up = unit(gl_FragCoord.y / canvas.y * 1.5);
    return vec4(mix(colour.rgb, mist * colour.a, mix(haze.x, haze.y, up * (2.0 - up))), colour.a);
}
