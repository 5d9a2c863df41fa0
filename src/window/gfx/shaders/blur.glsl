// `detail.xy` is the step to each of four samples.
void main() {
    vec2 other = vec2(detail.x, -detail.y);
    gl_FragColor = 0.25 * (
        texture2D(Texture, place.xy + detail.xy) + texture2D(Texture, place.xy - detail.xy) +
        texture2D(Texture, place.xy + other) + texture2D(Texture, place.xy - other));
}
