# The current releases of our libraries, for `./dev conda`. Nothing is pinned: the point is to meet what is new.
name: partscope
channels:
  - conda-forge
  - nodefaults
dependencies:
  - c-compiler
  - cxx-compiler
  - cmake
  - ninja
  - pkg-config
  - shaderc
  - qt6-main
  - libgl-devel
  - libvulkan-headers
  - libvulkan-loader
  - glm
  - eigen
  - coin-or-clp
  - tbb-devel
  - meshoptimizer
  - muparser
  - qhull
  - libglu
  - libopengl-devel
  - assimp
  - occt=*=novtk*
  - fast_float
  - libxlsxwriter
  - libzip
  - liblzf
  - pugixml
  - cli11
  - gtest
  - gmock
  - benchmark
