#!/usr/bin/env bash
# The Linux archive runs in a root folder that holds nothing else but the C and C++ libraries. Changing root needs root.
set -euo pipefail
archive=$1
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT

tar -xzf "$archive" -C "$root" --strip-components=1 --one-top-level=celdye
ldd "$root/celdye/bin/celdye" | grep -oE '/[^ ]*/(ld-linux[^ ]*|lib(c|m|gcc_s|stdc\+\+)\.so[^ ]*)' | xargs cp --parents -t "$root"
# With no /proc there, the loader must be told where the program is.
LD_ORIGIN_PATH=/celdye/bin chroot "$root" /celdye/bin/celdye render /celdye/hero/wardrobe.json --clip walk_down -o /bare.png
"$root/celdye/bin/celdye" render "$root/celdye/hero/wardrobe.json" --clip walk_down -o "$root/here.png"
cmp "$root/bare.png" "$root/here.png"
"$root/celdye/bin/celdye" publish "$root/celdye/hero/wardrobe.json" -o "$root/site"

for file in man/man1/celdye.1 bash-completion/completions/celdye doc/celdye/licenses/libcairo2; do
  test -s "$root/celdye/share/$file"
done
echo "The Linux archive runs with no other library."
