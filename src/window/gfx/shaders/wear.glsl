// Grime, cracks and what has settled. `place.xy` is in the room, and `Texture` is its plan.
uniform vec4 Plan;
uniform vec4 Settled;
// Cover, relief, grime and cracks.
uniform vec4 Wear;

void main() {
    vec2 at = place.xy + detail.xy;
    float by_wall = texture2D(Texture, place.xy * Plan.xy + Plan.zw).b;
    vec4 broad = texture2D(Noise, at / 1130.0);
    vec4 middle = texture2D(Noise, at.yx / 310.0);
    float fine = texture2D(Noise, at / 83.0).r;
    float beyond = texture2D(Noise, (at.yx + 2.5) / 310.0).r;

    float depth = 0.5 * broad.r + 0.17 * middle.r + 0.05 * fine + 0.55 * by_wall + 0.5 * Wear.x - 0.92;
    // Its edge is crumbly, and it throws a little shadow.
    depth += Wear.y * 0.05 * (texture2D(Noise, at / 47.0).g - 0.75);
    float lee = Wear.y * smoothstep(-0.03, 0.0, depth);
    float heap = smoothstep(0.0, mix(0.2, 0.004, Wear.y), depth);
    float dust = (0.2 - 0.13 * Wear.y) * smoothstep(-0.16, 0.0, depth);
    float cover = Settled.a * mix(dust, 0.72 + 0.28 * smoothstep(0.0, 0.1, depth), heap);
    float slope = 1.0 + Wear.y * (heap * 0.9 * (beyond - middle.r) + 0.25 * smoothstep(0.0, 0.2, depth) + 0.2 * fine - 0.25);

    float stain = smoothstep(0.35, 0.95, 0.6 * (1.0 - broad.g) + 0.7 * (1.0 - middle.r));
    float crack = smoothstep(0.9, 0.99, middle.b) * smoothstep(0.46, 0.3, broad.r);
    float dark = 1.0 - (1.0 - Wear.z * stain) * (1.0 - 0.6 * Wear.w * crack) * (1.0 - 0.25 * lee);
    float shade = 0.08 + 0.26 * by_wall;

    vec4 worn = vec4(Settled.rgb * slope * cover, dark + cover - dark * cover);
    gl_FragColor = worn * (1.0 - shade) + vec4(0.0, 0.0, 0.0, shade);
}
