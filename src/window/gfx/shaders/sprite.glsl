// `place.z` whitens.
void main() {
    vec4 texel = texture2D(Texture, place.xy);
    gl_FragColor = mix(texel, texel.aaaa, place.z) * tint;
}
