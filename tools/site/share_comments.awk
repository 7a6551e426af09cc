# Prepares a header for Doxygen, and keeps its line numbers. In celdye's headers a comment above a function also covers
# the functions that directly follow it, so this repeats it before each of them.
function indentOf(line) { match(line, /^ */); return RLENGTH }

FNR == 1 { printf "/** @file */ " }
/^namespace celdye.* \{$/ { printf "/** The public API. */ " }

/^ *\/\/\/ / {
  if (!inComment) comment = ""
  inComment = 1
  indent = indentOf($0)
  comment = comment substr($0, indent + 4)
  print
  next
}

{
  isFunction = /^ *template </ || /^[^=\/]*\(/
  if (inComment && !isFunction || /^$/ || indentOf($0) < indent) comment = ""
  else if (ended && !inComment && comment != "" && indentOf($0) == indent && isFunction && !/\/\/\/</)
    printf "/**%s */ ", comment
  inComment = 0
  ended = /[;}]( *\/\/.*)?$/
  print
}
