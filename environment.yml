# What `./dev` installs into .deps/.
channels:
  - conda-forge
dependencies:
  # Building
  - cxx-compiler=2.0
  - cmake=4.4
  - ninja=1.13
  - ccache=4.14
  # Libraries
  - asio=1.36
  - clangdev=22.1 # libclang
  - cli11=2.7
  - fmt=12.1 # the release that spdlog 1.17 is built with
  - glslang=16.6
  - nlohmann_json=3.12
  - spdlog=1.17
  - spirv-tools=2026.4
  # Tests
  - catch2=3.16
  - glm=1.0
  - nvim=0.12
  - python=3.11
  - shaderc=2026.3 # glslc
  # Lint
  - clang-tools=22.1
  - clangxx=22.1 # clang-tidy finds the standard library through it
  - mypy=2.3
  - ruff=0.16
  - shellcheck=0.11
