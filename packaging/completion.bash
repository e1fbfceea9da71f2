# Bash completion for verbatim. It reads the program's own help, so it also knows the selectors of
# the plugins that are installed.

# Adds the words after the first that begin with the first.
_verbatim_offer() {
  local word
  for word in "${@:2}"; do
    [[ $word == "$1"* ]] && COMPREPLY+=("$word")
  done
  return 0
}

_verbatim() {
  local program=${1/#\~\//$HOME/} current=$2 previous=$3 command=${COMP_WORDS[1]}
  local -a words=()
  COMPREPLY=()

  if ((COMP_CWORD == 1)) || [[ $command == help ]]; then
    mapfile -t words < <("$program" --help 2>/dev/null | sed -nE 's/^  ([a-z]+)  +.*/\1/p')
    _verbatim_offer "$current" "${words[@]}" --help --version
    return
  fi

  # Bash splits --option=value into three words.
  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
  case $previous in
    --as | --plugins)
      mapfile -t words < <("$program" plugins 2>/dev/null | sed -nE 's/^([a-z0-9_-]+) .*/\1/p')
      ;;
    --offset-unit) words=(codepoint utf16 byte) ;;
    --encoding) words=(auto) ;;
    *)
      if [[ $current == -* ]]; then
        mapfile -t words < <("$program" "$command" --help 2>/dev/null |
          sed -nE 's/^  (-., )?(--[a-z0-9_-]+).*/\2/p')
      elif [[ $previous == plugins ]]; then
        words=(check)
      fi
      ;;
  esac
  _verbatim_offer "$current" "${words[@]}"
}

complete -o default -F _verbatim verbatim
