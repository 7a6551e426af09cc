#compdef celdye
local -a found=(${(f)"$(${~words[1]} "--complete=$PREFIX" "${(@)words[2,CURRENT-1]}" 2>/dev/null)"})
found=(${found/$'\t'/:})
_describe celdye found || _files
