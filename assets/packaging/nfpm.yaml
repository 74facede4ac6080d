# The .deb. .ci/ship sets the variables, and runs nfpm beside the folder that the Linux archive is made of.
name: tentfold
version: ${VERSION}
arch: ${ARCH}
section: misc
priority: optional
maintainer: The Tentfold authors
description: |
  character sheets for Rosette Diceless and Schema
  An offline desktop app for two tabletop games. Build a character while the
  sheet fills in, print a packet for the evening, and track Conflicts and rolls
  at the table. tentfold-cli prints and checks the same files without a display.
depends:
  - libc6 (>= ${GLIBC})
  - libgl1
  - libx11-6
  # GLFW loads these as it starts, so the program's headers do not name them.
  - libx11-xcb1
  - libxcursor1
  - libxi6
  - libxinerama1
  - libxrandr2
  - libxrender1
  - libxxf86vm1
  # Open PDF uses xdg-open.
  - xdg-utils
recommends:
  - desktop-file-utils
  - hicolor-icon-theme
  - shared-mime-info
  # The system's dialogs for printing and files.
  - xdg-desktop-portal
  - xdg-desktop-portal-gtk | xdg-desktop-portal-backend
suggests:
  - fonts-noto-cjk
  - fonts-noto-color-emoji
  - pdf-viewer
contents:
  - { src: linux, dst: /usr, type: tree }
  - { src: copyright, dst: /usr/share/doc/tentfold/copyright }
  # Debian's zsh looks here, and not in site-functions.
  - { src: linux/share/zsh/site-functions/_tentfold-cli, dst: /usr/share/zsh/vendor-completions/_tentfold-cli }
deb:
  compression: xz
