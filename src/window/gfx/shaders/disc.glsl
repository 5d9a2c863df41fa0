// `place.xy` runs to 1 at the rim, and `place.z` is the radius in pixels.
void main() {
    float part = length(place.xy);
    float inside = (1.0 - part) * place.z;
    gl_FragColor = tint * mix(detail.x, detail.y, part * part) * clamp(inside + 0.5, 0.0, 1.0);
}
