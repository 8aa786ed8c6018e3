import * as THREE from 'three';

export const glow = {
  vertexShader: `
    #include <common>
    varying vec2 spot;
    void main() { spot = uv; gl_Position = projectionMatrix * vec4(position, 1.0); }`,
  fragmentShader: glsl`
    uniform vec3 hue; // \`quoted\`
    ${noise}
    void main() { gl_FragColor = vec4(hue, 1.0); }`,
};
