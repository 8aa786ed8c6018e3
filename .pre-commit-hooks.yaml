# For pre-commit. docs/ci.md shows its use.
- id: glslayout
  name: glslayout check
  description: Checks GLSL shaders, their layouts and their host structs. glslayout must be on PATH.
  entry: glslayout check
  args: [.]
  language: system
  # A fault often shows in a file that the commit leaves alone, and deleting a header can cause one.
  pass_filenames: false
  always_run: true
