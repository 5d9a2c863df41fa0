// The baked room. `place.xy` is in the bake, `detail.xy` runs from 0 to 1 over the stage,
// and `tint` is the colour that a god has turned it.
uniform highp sampler2D Light;

void main() {
    vec4 room = texture2D(Texture, place.xy);
    vec3 graded = tint.rgb * dot(room.rgb, vec3(0.7, 1.1, 0.4));
    vec3 colour = room.rgb * (0.9 - 0.9 * tint.a) + graded;
#ifdef LIT
    vec2 off = detail.xy - 0.5;
    colour *= 1.0 - 0.7 * dot(off, off);
    vec3 light = texture2D(Light, detail.xy).rgb;
    light /= 1.0 + max(light.r, max(light.g, light.b));
    // Pale things take no more light than the floor, so that nothing burns out.
    // The square is the bloom: only strong light shows in the air.
    colour = 0.89 * colour + light * (5.4 * min(colour, 0.1 + 0.12 * colour) + 0.1 + 0.9 * light);
#endif
    gl_FragColor = vec4(colour, room.a);
}
