// Water's edge. `place.xy` is in the room, `Texture` is its plan, and `tint` is the bank's colour.
uniform vec4 Plan;
const float TILE = 40.0;

// Pixels from the bank into the water. Four samples make a quadratic spline, which rounds the tiles off.
float offshore(vec2 at) {
    vec2 part = fract(at / TILE);
    vec2 middle = at + (0.5 - part) * TILE;
    vec2 low = (middle - (1.0 - part) * (1.0 - part) * TILE) * Plan.xy + Plan.zw;
    vec2 high = (middle + part * part * TILE) * Plan.xy + Plan.zw;
    float wet = texture2D(Texture, low).g + texture2D(Texture, high).g +
        texture2D(Texture, vec2(low.x, high.y)).g + texture2D(Texture, vec2(high.x, low.y)).g;
    return (0.25 * wet - 0.43) * TILE;
}

void main() {
    float rough = texture2D(Noise, place.xy / 230.0).r - 0.5;
    float out_by = offshore(place.xy) + 6.0 * rough;
    float water = smoothstep(-0.7, 0.7, out_by);
#ifdef CARVE
    gl_FragColor = vec4(water);
#else
    float below_bank = offshore(place.xy - vec2(0.0, 17.0)) + 6.0 * rough;
    float face = water * smoothstep(0.7, -0.7, below_bank);
    float waterline = min(out_by, below_bank);
    float shadow = 0.65 * smoothstep(17.0, 2.0, waterline);
    float foam = 0.36 * smoothstep(5.0 + 14.0 * rough, 2.0 + 12.0 * rough, waterline);
    vec4 surface = mix(vec4(0.0, 0.0, 0.0, shadow), vec4(tint.rgb, 1.0), foam);
    vec4 side = vec4(tint.rgb * (0.1 - 0.016 * below_bank + 0.1 * step(0.5, fract(place.x / 14.0))), 1.0);
    float kerb = smoothstep(-2.8, -1.6, out_by);
    vec4 bank = mix(vec4(0.0, 0.0, 0.0, 0.3 * smoothstep(-13.0, -2.0, out_by)),
        vec4(tint.rgb * (0.46 + 0.5 * rough), 1.0), kerb);
    gl_FragColor = mix(bank, mix(surface, side, face), water);
#endif
}
