// `place.xy` is in the room. Each colour of the ramp has its stop in alpha.
uniform vec4 Ramp0;
uniform vec4 Ramp1;
uniform vec4 Ramp2;
uniform vec4 Ramp3;
uniform vec4 Weights;
// The drift so far, the inverse of the size, and the churn.
uniform vec4 Flow;
uniform vec4 Plan;

float level(vec2 at) {
#ifdef CHEAP
    vec2 sway = abs(fract(at.yx * Flow.z * 1.7 + 2.0 * Flow.xy) - 0.5);
    vec4 cells = texture2D(Noise, at * Flow.z * 0.7 - Flow.xy + sway * sway * (1.0 - sway) * Flow.w);
    float cloud = cells.r;
#else
    float cloud = texture2D(Noise, at * Flow.z * 0.5 + Flow.xy).r;
    vec4 cells = texture2D(Noise, at * Flow.z - Flow.xy + cloud * Flow.w);
#endif
    return dot(Weights, vec4(cloud, cells.g, cells.b * cells.b, cells.a));
}

vec3 ramp(float sum) {
    vec3 lower = vec3(Ramp0.a, Ramp1.a, Ramp2.a);
    vec3 part = clamp((sum - lower) / (vec3(Ramp1.a, Ramp2.a, Ramp3.a) - lower), 0.0, 1.0);
    return mix(mix(mix(Ramp0.rgb, Ramp1.rgb, part.x), Ramp2.rgb, part.y), Ramp3.rgb, part.z);
}

#ifdef ZONE
// `detail` is the centre, the radius and how much of it is left. `place.z` is the fluid's opacity,
// `tint` is the outline's colour, and `Texture` is the room's plan.
void main() {
    vec2 off = place.xy - detail.xy;
    float sum = level(place.xy);
    // Close to the distance from the rim, and the same for two zones along the line between them.
    float inside = (detail.z * detail.z - dot(off, off)) / (2.0 * detail.z);
    // It laps a few pixels past its true rim, and never falls short of it.
    vec2 wave = abs(fract(place.xy / 97.0 + 0.35 * abs(fract(place.yx / 71.0) - 0.5)) - 0.5);
    inside += 3.0 * (smoothstep(0.0, 0.5, wave.x) + smoothstep(0.0, 0.5, wave.y)) + 7.0 * sum - 2.0;

    // The fluid thins to a dark crust, in tongues that follow its own pattern.
    float crust = smoothstep(16.0, 5.0, inside + 34.0 * (sum - 0.62));
    vec4 zone = vec4(ramp(sum - 0.4 * crust), 1.0) * place.z;
    zone *= smoothstep(0.0, mix(40.0, 2.0, tint.a), inside);
    // A stain spreads on the floor around it.
    zone.a = max(zone.a, 0.5 * tint.a * smoothstep(-5.0, 0.0, inside) * step(inside, 2.0));
    zone.rgb += tint.rgb * 0.3 * smoothstep(12.0, 0.0, inside) * step(0.0, inside);
    float line = clamp(2.0 - abs(inside - 0.6), 0.0, 1.0);
    zone = zone * (1.0 - tint.a * line) + tint * line;
    float wall = texture2D(Texture, place.xy * Plan.xy + Plan.zw).r;
    gl_FragColor = zone * detail.w * smoothstep(0.5, 0.46, wall);
}
#else
void main() {
    gl_FragColor = vec4(ramp(level(place.xy)) * tint.rgb, 1.0);
}
#endif
