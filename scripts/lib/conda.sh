# shellcheck shell=bash
# Environments for the tools that Debian lacks.

# conda_env NAME PACKAGE...: makes an environment from conda-forge unless it is there with those
# packages, and prints its prefix.
conda_env() {
  local prefix="${XDG_CACHE_HOME:-$HOME/.cache}/verbatim/$1"
  shift
  if [[ "$(cat "$prefix/.packages" 2>/dev/null)" != "$*" ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "This needs micromamba on the PATH, to install from conda-forge: $*" >&2
      return 1
    fi
    echo "Installing from conda-forge into $prefix: $*" >&2
    rm -rf "$prefix"
    micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge \
      "$@" >&2 || return 1
    echo "$*" >"$prefix/.packages"
  fi
  echo "$prefix"
}
