// The one shape that scenery and particles are made of: a tapering stroke, with round or square ends.
VARYING vec2 local;  // along the stroke from its start, and across it
flat VARYING vec4 form;    // length, the radius at each end, bulge
flat VARYING vec4 edge;    // 1 / blur, squareness, hollowness, the share of a hair-thin stroke that shows
flat VARYING vec4 lustre;  // the way to the light, shade, gloss
flat VARYING vec4 first;
flat VARYING vec4 last;

#ifdef VERTEX
// size: both radii, bulge, softness. finish: squareness, hollowness, shade, gloss.
void lay(vec2 start, vec2 end, vec4 size, vec4 finish) {
    float span = distance(start, end);
    vec2 axis = span > 1e-5 ? (end - start) / span : vec2(0.0, 1.0);
    float widest = max(size.x, size.y) + max(size.z, 0.0);
    float blur = max(size.w * widest, pixel);
    vec2 caps = size.xy * (1.0 - finish.x) + blur * 0.6;
    float side = widest + blur * 0.6;
    local = mix(vec2(-caps.x, -side), vec2(span + caps.y, side), corner());
    form = vec4(max(span, 1e-5), size.xyz);
    edge = vec4(1.0 / blur, finish.xy, min(2.0 * widest / pixel, 1.0));
    lustre = vec4(unturned(LIGHT, axis), finish.zw);
    gl_Position = project(start + turned(local, axis));
}
#else
vec4 stroke(float fray) {
    float share = unit(local.x / form.x);
    float radius = mix(form.y, form.z, share) + form.w * 4.0 * share * (1.0 - share);
    vec2 out_by = vec2((local.x - share * form.x) * (1.0 - edge.y), local.y);
    float inside = radius - length(out_by);
    inside = edge.y > 0.5 ? min(inside, min(local.x, form.x - local.x)) : inside;
    inside = edge.z > 0.0 ? min(inside, edge.z - inside) : inside;
    float cover = smoothstep(-0.6, 0.6, inside * edge.x + fray) * edge.w;

    vec2 normal = out_by / max(radius, 1e-5);
    vec4 colour = mix(first, last, share);
    colour.rgb *= 1.0 + lustre.z * (dot(normal, lustre.xy) - 0.5 * dot(normal, normal)) * vec3(1.0, 0.95, 0.75);
    vec2 off_glint = normal - 0.55 * vec2(lustre.x * (1.0 - edge.y), mix(lustre.y, sign(lustre.y) * 0.8, edge.y));
    colour.rgb += lustre.w * colour.a * unit(1.0 - 16.0 * dot(off_glint, off_glint));
    return colour * cover;
}
#endif
