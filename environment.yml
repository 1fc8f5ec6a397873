# Everything to build and test nimstep on Linux with no root. See docs/installing.md.
# scripts/web makes an environment of its own, with emscripten and geckodriver.
name: nimstep
channels:
  - conda-forge
dependencies:
  # To build
  - c-compiler
  - cxx-compiler
  - binutils
  - cmake >=3.22
  - ninja
  - pkg-config
  - imgui >=1.92
  - glfw >=3.4
  - glad
  - libegl-devel
  - freetype
  - harfbuzz
  - icu
  - fontconfig
  - glib
  - wayland
  - expat
  - font-inter
  - font-ttf-dejavu
  - fmt
  - nlohmann_json
  - tomlplusplus
  - libpng
  - gdk-pixbuf
  - cairo
  - xorg-xorgproto  # For the pkg-config file of cairo.
  - zlib
  - utfcpp
  - sdl2 >=2.24
  - lua 5.4.*
  # To run
  - libgl
  - mesa-llvmpipe
  - ffmpeg >=5.1 gpl*  # Its H.264 encoder is the faster one.
  # To test
  - doctest
  - rapidcheck
  - python >=3.11
  - pytest
  - pillow
  - python-xlib
  - markdown-it-py
  - selenium
  - poppler
  - librsvg
  - nodejs
  - xorg-xvfb-server
  - xdotool
  - xclip
  - dbus
  - pulseaudio
  - pygobject
  - font-ttf-noto
  - groff
  - zsh
  - fish
