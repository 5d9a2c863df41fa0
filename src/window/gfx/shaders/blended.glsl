// The edge is soft where `place.x` lies `place.y` pixels from zero.
void main() {
    gl_FragColor = tint * clamp(place.y - abs(place.x), 0.0, 1.0);
}
