# What ./dev, the stages of .ci/run and the packaging scripts share. They all run in the project's root.
# shellcheck shell=bash

cores() { getconf _NPROCESSORS_ONLN; }

# Installs those of the Debian packages that are missing. Two calls may run at once.
install() {
  if ! command -v apt-get >/dev/null; then
    echo "This needs the equivalents of these Debian packages: $*" >&2
    return
  fi
  local missing=() as_root=(flock /var/lib/apt) package
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *"ok installed"* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  echo "Installing ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Runs a command on a display of its own, where there is a way to make one.
on_display() {
  if command -v xvfb-run >/dev/null; then
    xvfb-run -a -s "-screen 0 1280x1024x24 -noreset" "$@"
  else
    "$@"
  fi
}

project_version() { sed -n 's/^project(celdye VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt; }
