# shellcheck shell=bash
# Configures and builds presets. `root` is the top of the checkout.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"

# Lets build folders share compiled objects, if ccache is installed.
export CCACHE_BASEDIR="${CCACHE_BASEDIR:-$root}" CCACHE_NOHASHDIR=1

# configure PRESET [CMAKE ARGUMENT...]
configure() {
  cmake -S "$root" --preset "$@" --log-level=WARNING >/dev/null
}

# build PRESET [TARGET...]
build() {
  ninja -C "$root/build/$1" -j "$(nproc)" "${@:2}" >&2 </dev/null
}
