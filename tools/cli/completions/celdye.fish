function __celdye_words
    set -l words (commandline -opc)
    set -l command $words[1]
    set -e words[1]
    $command --complete=(commandline -ct) $words 2>/dev/null | string match -r '.+'
end
complete -c celdye -f -n '__celdye_words >/dev/null' -a '(__celdye_words)'
