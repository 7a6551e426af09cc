#!/usr/bin/env bash
# Follows docs/tutorial.md, whose project has the layout of SFML's CMake template, and watches the game's window.
# The system's copies of celdye's libraries are hidden, and what would be downloaded comes from SOURCES, a folder that
# packaging/debian-sources has filled. SFML is another folder of SFML's sources: tutorial.sh SOURCES [SFML]
set -euo pipefail
sources=$(realpath "$1")
sfml=$(realpath "${2:-$sources/sfml}")
celdye=$(realpath "$(dirname "$0")/../..")
work=$(mktemp -d --suffix=' tutorial')
trap 'kill ${game:-} 2>/dev/null || true; rm -rf "$work"' EXIT
cd "$work"

# Prints the tutorial's blocks of one language.
blocks() { awk -v start="\`\`\`$1" '/^```/ { on = $0 == start; next } on' "$celdye/docs/tutorial.md"; }

fail() {
  echo "$1" >&2
  exit 1
}

# A repository of the files as they are now, committed or not.
git init -q -b main repository
git -C repository --work-tree="$celdye" add -A
git -C repository -c user.name=test -c user.email= -c commit.gpgsign=false commit -q -m test

cat >offline.cmake <<END
include("$sources/use.cmake")
set(FETCHCONTENT_SOURCE_DIR_SFML "$sfml")
set(CELDYE_WHOLE_UNITS ON CACHE BOOL "")
set(SFML_BUILD_AUDIO OFF CACHE BOOL "")
set(SFML_BUILD_NETWORK OFF CACHE BOOL "")
set(CMAKE_FIND_ROOT_PATH "$work/empty")
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(CMAKE_IGNORE_PATH /usr/include/stb)
set(CMAKE_DISABLE_FIND_PACKAGE_GIF ON)
set(CMAKE_DISABLE_FIND_PACKAGE_PkgConfig ON)
END

mkdir -p game/src
cd game
blocks cmake >CMakeLists.txt
blocks cpp >src/main.cpp
if grep -q 'define SFML_VERSION_MAJOR 2' "$sfml/include/SFML/Config.hpp"; then
  mapfile -t before < <(blocks diff | sed -n 's/^-//p')
  mapfile -t after < <(blocks diff | sed -n 's/^+//p')
  for file in CMakeLists.txt src/main.cpp; do
    text=$(<"$file")
    for line in "${!before[@]}"; do text=${text/"${before[line]}"/"${after[line]}"}; done
    echo "$text" >"$file"
  done
fi
CELDYE_URL=$work/repository CMAKE_TOOLCHAIN_FILE=$work/offline.cmake CMAKE_GENERATOR=Ninja bash -e <(blocks sh) >log 2>&1 ||
  fail "$(tail -n 60 log)"

libraries='fmt|gif|nlohmann|CLI|pugixml|spng|stb|utf8proc|deflate|webp|zip|SFML|sfml'
if { ninja -C build -t deps && ldd build/bin/celdye; } | grep -E " (/usr/include|(/usr)?/lib/[^/]*)/(lib)?($libraries)"; then
  fail "The build used the system's files above."
fi

# The hero wears crimson and no azure, and moves.
build/bin/main &
game=$!
window=$(timeout 60 xdotool search --sync --onlyvisible --name '^My game$')
for _ in {1..100}; do
  xdotool windowmove "$window" 0 0 # With no window manager, SFML 3.0 leaves most of it off the screen.
  picture=$(xwd -silent -id "$window" | convert xwd:- -depth 8 -format %c histogram:info:)
  if [[ $picture == *'#D03C44'* && $picture != *'#3C80D4'* ]]; then
    if [[ ${first:=$picture} != "$picture" ]]; then
      echo "The tutorial's game shows a dyed hero who walks."
      exit
    fi
  fi
  sleep 0.1
done
fail "The game did not show a crimson hero who moves."
