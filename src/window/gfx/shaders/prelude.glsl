// Software renderers imitate lower precisions, slowly.
precision highp float;
varying vec3 place;
varying vec4 tint;
varying vec4 detail;
uniform highp sampler2D Texture;
// Clouds, bubbles, veins and facets.
uniform highp sampler2D Noise;
