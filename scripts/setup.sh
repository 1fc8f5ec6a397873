# shellcheck shell=bash
# Sourced by the other scripts. It writes only to standard error, and never reads standard input:
# both belong to the program.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
cores=$(getconf _NPROCESSORS_ONLN)
if command -v nproc >/dev/null; then cores=$(nproc); fi

# install_packages PURPOSE...: installs what packages.txt lists for them and the system lacks.
install_packages() {
    local purpose package what installed='' libc='' missing=() described=() as_root=()
    if command -v dpkg-query >/dev/null; then
        installed=$(dpkg-query --show --showformat='${db:Status-Status}=${Package} ')
        libc=$(dpkg-query --show --showformat='${Version}\n' libc6 2>/dev/null | head -n 1) || true
    fi
    while read -r purpose package what; do
        # Ubuntu's Chromium is a stub that fetches a snap, so the page's tests are skipped there.
        if [[ $package == chromium* && $libc == *ubuntu* ]]; then continue; fi
        if [[ " $* " == *" $purpose "* && " $installed" != *" installed=$package "* ]]; then
            missing+=("$package")
            described+=("$what ($package)")
        fi
    done <"$root/scripts/packages.txt"
    if ((${#missing[@]} == 0)); then return; fi

    if ! command -v apt-get >/dev/null; then
        # A configured build has found what it needs.
        if [[ -f $root/build/compile_commands.json ]]; then return; fi
        echo "This is not Debian or Ubuntu, so install these yourself (Debian's names follow):"
        printf '  %s\n' "${described[@]}"
        return
    fi
    # The C library tells a system's age, whichever of Debian's or Ubuntu's kin it is.
    if dpkg --compare-versions "$libc" lt-nl 2.36; then
        echo "This system's packages are too old: nimstep needs Debian 12, Ubuntu 24.04 or later."
        echo "It builds here from conda-forge, with micromamba: see docs/installing.md."
        return 1
    fi
    echo "Installing: ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo. As root, run: apt-get install ${missing[*]}"
            return 1
        fi
        as_root=(sudo)
    fi
    # One broken source should not stop packages that come from the others.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
} >&2 </dev/null

# configure FOLDER [CMAKE OPTION...]: a folder that is already configured keeps its generator.
configure() {
    local folder=$1
    shift
    if [[ ! -f $folder/CMakeCache.txt ]]; then
        if command -v ninja >/dev/null; then set -- -G Ninja "$@"; fi
    fi
    cmake -S "$root" -B "$folder" --log-level=WARNING "$@"
} >&2 </dev/null

# run_tests FOLDER [CTEST OPTION...]: CTest is silent on a suite that passes, so its skips follow.
run_tests() {
    ctest --test-dir "$@" --output-on-failure --no-tests=error --parallel "$cores"
    grep -h '^SKIPPED' "$1/Testing/Temporary/LastTest.log" || true
}

# build FOLDER [CMAKE OPTION...]
build() {
    cmake --build "$@" --parallel "$cores"
} >&2 </dev/null
