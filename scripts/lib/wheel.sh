# shellcheck shell=bash
# Builds and installs the Python package. `scratch` is a folder outside the checkout, which goes
# when the script ends.

# shellcheck source=scripts/lib/build.sh
source "$(dirname "${BASH_SOURCE[0]}")/build.sh"
# shellcheck source=scripts/lib/conda.sh
source "$root/scripts/lib/conda.sh"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export PYTHONDONTWRITEBYTECODE=1
unset PYTHONPATH
wheel_python=/usr/bin/python3 # The one that the wheel is for.

# The tests compare the package with the command line.
build_command_line() {
  need_build_packages ccache git python3-dev python3-pip python3-venv "$@"
  configure full
  build full verbatim_cli
}

# python_env NAME PACKAGE...: a conda environment whose Python has the version of the system's, so
# that one wheel fits both. Prints that Python.
python_env() {
  local version prefix
  version=$(/usr/bin/python3 -c 'import sys; print("%d.%d" % sys.version_info[:2])')
  prefix=$(conda_env "$1" "python=$version" "${@:2}") || return 1
  echo "$prefix/bin/python"
}

# wheel_tools: a virtual environment of `wheel_python` with what makes a wheel, from PyPI. Prints
# its folder.
wheel_tools() {
  # bundle.py reaches into auditwheel, so it takes the version that it was written for.
  local packages=('scikit-build-core>=1.1' pybind11 'auditwheel==6.8.*' patchelf wheel)
  local folder="${XDG_CACHE_HOME:-$HOME/.cache}/verbatim/wheel-tools" stamp
  stamp="$("$wheel_python" -c 'import sys; print(sys.base_prefix, sys.version)') ${packages[*]}"
  if [[ "$(cat "$folder/.packages" 2>/dev/null)" != "$stamp" ]]; then
    echo "Installing from PyPI into $folder: ${packages[*]}" >&2
    "$wheel_python" -m venv --clear "$folder" >&2 || return 1
    "$folder/bin/pip" install --quiet "${packages[@]}" >&2 || return 1
    echo "$stamp" >"$folder/.packages"
  fi
  echo "$folder"
}

# build_wheel SOURCE FOLDER: builds the wheel of a checkout or a git URL, as `pip install` does.
# The compiler, the flags and the depth of the build folder are those of the preset `full`, so
# ccache has the engine already.
build_wheel() {
  local tools
  tools=$(wheel_tools)
  rm -rf "$2"
  CC=cc CXX=c++ CMAKE_BUILD_PARALLEL_LEVEL=$(nproc) \
    "$tools/bin/pip" wheel --quiet --no-build-isolation --no-index --no-deps --no-cache-dir \
    --config-settings build-dir=build/python \
    --config-settings cmake.define.VERBATIM_WARNINGS_AS_ERRORS=ON --wheel-dir "$2" "$1"
}

# bundle_wheel FROM TO: makes the wheel in one folder self-contained, in another. Prints its path.
bundle_wheel() {
  local tools
  tools=$(wheel_tools)
  PATH="$tools/bin:$PATH" python "$root/scripts/lib/bundle.py" "$1"/verbatim-*.whl "$2"
}

# install_wheel FOLDER PYTHON ENVIRONMENT [VENV ARGUMENT...]: puts the wheel in that folder into a
# new virtual environment.
install_wheel() {
  "$2" -m venv --without-pip "${@:4}" "$3"
  /usr/bin/python3 -m pip --python "$3/bin/python" install --quiet --no-index --no-deps \
    --root-user-action ignore "$1"/verbatim-*.whl
}
