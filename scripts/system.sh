# What the scripts need from the system, and how they get it. Sourced, not run.

# Debian's and Ubuntu's names.
TO_BUILD="gcc libc6-dev pkg-config libasound2-dev libwayland-dev libxkbcommon-dev"
TO_RUN="libvulkan1 mesa-vulkan-drivers libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0"
ETHIOPIC_FONT="fonts-noto-core"
TO_TEST="xvfb xauth xdotool imagemagick x11-xserver-utils x11-xkb-utils
    poppler-utils xclip ffmpeg espeak-ng dbus at-spi2-core python3-pyatspi"

fail() {
    echo "error: $*" >&2
    exit 1
}

need_cargo() {
    # rustup's folder is not on the path until the next login.
    command -v cargo >/dev/null || PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
    command -v cargo >/dev/null || fail "Rust is not installed; get 1.95 or newer with rustup"
}

CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/lamlameta"

# Puts a Rust that can build for this target first on the path: rustup's, or else conda-forge's.
need_target() {
    need_cargo
    [ -d "$(rustc --print target-libdir --target "$1")" ] && return 0
    command -v rustup >/dev/null && rustup target add "$1" >&2 2>/dev/null && return 0
    command -v micromamba >/dev/null || fail "Rust cannot build for $1; run: rustup target add $1"
    from_conda rust=1.96.0 "rust-std-$1=1.96.0"
}

from_conda() {
    tools="$CACHE/web-tools"
    for package in "$@"; do
        ls "$tools/conda-meta/${package%=*}"-[0-9]*.json >/dev/null 2>&1 && continue
        echo "Installing from conda-forge into $tools: $*" >&2
        [ -d "$tools/conda-meta" ] && verb=install || verb=create
        micromamba $verb -q -y -p "$tools" -c conda-forge "$@" >&2 || fail "$* could not be installed"
        break
    done
    PATH="$tools/bin:$PATH"
}

# The packages in the package-lock.json of each of these folders.
need_node_modules() {
    command -v npm >/dev/null || need_packages nodejs npm
    for folder in "$@"; do
        [ "$folder/node_modules/.package-lock.json" -nt "$folder/package-lock.json" ] ||
            npm ci --prefix "$folder" --silent || fail "npm could not install the packages in $folder"
    done
}

# Installs those of the named packages that are missing, saying so first.
need_packages() {
    [ "$(uname -s)" = Linux ] || return 0
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This needs your system's equivalents of these Debian packages: $*" >&2
        return 0
    fi

    missing=
    for package in "$@"; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0

    by_hand="as root, run: apt-get install$missing"
    as_root=
    if [ "$(id -u)" != 0 ]; then
        command -v sudo >/dev/null || fail "packages are missing, and there is no sudo; $by_hand"
        as_root=sudo
    fi
    echo "Installing with ${as_root:+sudo }apt-get:$missing" >&2
    # One unreachable source fails the update, and the packages may well come from another.
    $as_root apt-get update -qq >&2 || true
    $as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends -o DPkg::Lock::Timeout=300 $missing >&2 ||
        fail "the packages could not be installed; $by_hand"
}
