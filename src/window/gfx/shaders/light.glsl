// `place.xy` runs to 1 where the light ends.
void main() {
    float near = max(1.0 - dot(place.xy, place.xy), 0.0);
    gl_FragColor = tint * near * near * near;
}
