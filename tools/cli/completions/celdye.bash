# shellcheck shell=bash
_celdye() {
  mapfile -t COMPREPLY < <("${1/#\~/$HOME}" "--complete=$2" "${COMP_WORDS[@]:1:COMP_CWORD-1}" 2>/dev/null | cut -f 1)
}
complete -o default -F _celdye celdye
