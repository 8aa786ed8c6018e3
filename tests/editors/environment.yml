# What `./dev test` installs into .deps-editors/, to drive VS Code.
channels:
  - conda-forge
dependencies:
  - code-server=4.114
