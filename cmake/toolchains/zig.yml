# What `./dev compile-macos` installs into .deps-zig/.
channels:
  - conda-forge
dependencies:
  - zig=0.15
