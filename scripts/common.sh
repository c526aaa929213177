# Shared by the scripts beside it, which source it.
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
CACHE=${ANCHOR_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/anchor}

die() {
    printf '%s\n' "$@" >&2
    exit 1
}

# Installs those of the named Debian packages that are missing, and says so first.
need_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian. If the build fails, install your system's equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${Status}' "$package" 2>/dev/null) == *' installed' ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing with apt-get: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    mkdir -p "$CACHE"
    local in_turn=(flock --close "$CACHE/apt.lock" "${as_root[@]}") # Scripts may run side by side.
    # One broken third-party source must not stop us; install reports what it really lacks.
    "${in_turn[@]}" apt-get update -qq || true
    "${in_turn[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Installs conda-forge packages into the folder $CACHE/$1, unless it holds just those already.
need_conda() {
    local prefix=$CACHE/$1
    shift
    [[ $(cat "$prefix/.packages" 2>/dev/null) != "$*" ]] || return 0
    command -v micromamba >/dev/null || die "This needs micromamba on the PATH, to install: $*"
    echo "Installing from conda-forge into $prefix: $*" >&2
    micromamba create -y -q -p "$prefix" --override-channels -c conda-forge "$@"
    echo "$*" >"$prefix/.packages"
}

# The same for packages from npm.
need_npm() {
    local prefix=$CACHE/$1
    shift
    [[ $(cat "$prefix/.packages" 2>/dev/null) != "$*" ]] || return 0
    command -v npm >/dev/null || need_packages nodejs npm
    echo "Installing with npm into $prefix: $*" >&2
    npm install --silent --ignore-scripts --prefix "$prefix" "$@"
    echo "$*" >"$prefix/.packages"
}

# Installs Chromium and the library that drives it, and lets node find that.
need_browser() {
    need_packages chromium
    command -v node >/dev/null || need_packages nodejs
    need_npm playwright playwright-core@1.66.1
    export NODE_PATH=$CACHE/playwright/node_modules
}
