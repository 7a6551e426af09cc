#!/usr/bin/env bash
# The Windows zip runs under Wine, in folders with names outside every ANSI code page: windows_zip.sh ZIP CONFORMANCE
set -euo pipefail
zip=$(realpath "$1")
conformance=$(realpath "$2")
work=$(mktemp -d --suffix=' 勇者 é')
export LC_ALL=C.UTF-8 TMPDIR=$work WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
trap 'wineserver --kill --wait || true; rm -rf "$work"' EXIT
cd "$work"
cmake -E tar xf "$zip"
cd celdye-*-windows
for library in cairo imgui mingw-w64 sfml webp zlib; do test -n "$(ls "licenses/$library")"; done

if x86_64-w64-mingw32-objdump -p celdye.exe | sed -n 's/.*DLL Name: //p' |
  grep -viE '^(advapi32|gdi32|imm32|kernel32|msvcrt|opengl32|shell32|shlwapi|user32|winmm)\.dll'; then
  echo "celdye.exe needs the DLLs above, which are not part of Windows." >&2
  exit 1
fi

# A server that stays up saves seconds on each call.
mkdir "$WINEPREFIX"
wineserver --persistent
wineboot --init >/dev/null 2>&1
printf '#!/bin/sh\nexec wine "%s/celdye.exe" "$@"\n' "$PWD" >celdye
chmod +x celdye

mkdir 絵
for name in à b; do ./celdye render hero/wardrobe.json --clip walk_down -o "絵\\$name.png"; done
./celdye render hero/wardrobe.json --clip walk_down -o '絵\c.gif'
./celdye recolor '絵\*.PNG' --map '#242c68=#000000' -o 赤
test "$(echo 赤/*)" = '赤/b.png 赤/à.png'
./celdye recolor - --map '#242c68=#000000' -o - <絵/b.png | cmp - 赤/b.png
./celdye palette extract '絵\b.*' -o 色/1.hex
./celdye palette learn '絵\b.*' '赤\b.*' -o table.json
./celdye palette merge '色\*' -o 色/2.hex
./celdye recolor 絵/b.png --from 色/1.hex --to '色\*.hex' -o 両方
test "$(echo 両方/*/*)" = '両方/1/b.png 両方/2/b.png'
./celdye publish hero/wardrobe.json -o 頁
test -s 頁/celdye.wasm

"$conformance/run" celdye
"$conformance/run" celdye faults sheets tables props --root "$conformance/reports"
"$conformance/run" celdye folders --gpu
"$conformance/run" celdye props --root "$conformance/reports" --gpu
