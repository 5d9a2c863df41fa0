void main() {
    gl_FragColor = tint;
}
