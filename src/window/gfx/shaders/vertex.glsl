#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
varying vec3 place;
varying vec4 tint;
varying vec4 detail;

void main() {
    gl_Position = vec4(position.xy, 0.0, 1.0);
    place = vec3(texcoord, position.z);
    tint = color0 / 255.0;
    detail = normal;
}
