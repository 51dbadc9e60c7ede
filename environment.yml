# What Debian 12 lacks. tools/setup.sh installs it in the user's cache folder.
name: dedalo
channels:
  - conda-forge
dependencies:
  - sdl3>=3.2,<4
  - quickjs=2025.09.13
