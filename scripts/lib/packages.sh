# shellcheck shell=bash
# Installs the Debian packages that a script needs. Everything is said on standard error.

# What the adapters with a gate build on: plugins/*.packages has one package a line.
mapfile -t adapter_packages < <(cat "$(dirname "${BASH_SOURCE[0]}")"/../../plugins/*.packages)

installed_packages() {
  dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p'
}

# Installs those of the named packages that are missing, and never removes one.
need_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian. Make sure that these are installed: $*" >&2
    return 0
  fi
  local missing as_root=()
  mapfile -t missing < <(printf '%s\n' "$@" | grep -vxF -f <(installed_packages))
  ((${#missing[@]} > 0)) || return 0

  echo "Installing missing packages: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2 </dev/null || true # An old list may do.
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-remove \
    --no-install-recommends "${missing[@]}" >&2 </dev/null
}

need_build_packages() {
  # Boost versions exclude each other, so stay with the one that is there.
  local boost=""
  if command -v dpkg-query >/dev/null; then
    boost=$(installed_packages | sed -n 's/^libboost\([0-9][0-9.]*\)-dev$/\1/p' | tail -n 1)
  fi
  need_packages g++ cmake ninja-build pkgconf "libboost$boost-dev" \
    "libboost-filesystem$boost-dev" "libboost-program-options$boost-dev" libarchive-dev \
    libbrotli-dev libedlib-dev libmd-dev \
    libexpat1-dev libfmt-dev libicu-dev libre2-dev libsodium-dev libsqlite3-dev libstemmer-dev \
    liburiparser-dev libzstd-dev nlohmann-json3-dev zlib1g-dev "${adapter_packages[@]}" "$@"
}

need_test_packages() {
  need_build_packages doctest-dev fonts-urw-base35 python3-pytest qpdf wget zstd "$@"
}

need_bench_packages() {
  need_test_packages libcmark-gfm-dev libcmark-gfm-extensions-dev libgumbo-dev libmd4c-dev \
    libxml2-dev "$@"
}
