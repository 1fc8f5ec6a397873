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

# run_pytest FOLDER-OF-TESTS [PYTEST OPTION...]: with the Python that has the system's packages.
run_pytest() {
    (cd "$root/tests" && /usr/bin/python3 -B -m pytest -q -p no:cacheprovider "$@")
}

# build FOLDER [CMAKE OPTION...]
build() {
    cmake --build "$@" --parallel "$cores"
} >&2 </dev/null

# private_apt FOLDER SOURCE APT-GET-ARGUMENT...: apt-get on one line of sources, with its lists and
# downloads in FOLDER. It needs no root, and changes nothing in the system.
private_apt() {
    local folder=$1 source=$2
    shift 2
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$folder/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$folder/lists" -o "Dir::Cache=$folder" -o APT::Sandbox::User=root)
    mkdir -p "$folder/lists/partial"
    echo "$source" >"$folder/sources.list"
    "${apt[@]}" update
    (cd "$folder" && "${apt[@]}" "$@")
} >&2 </dev/null

# The mirror that the system's own packages come from.
system_mirror() {
    # shellcheck disable=SC2016
    apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -E -m 1 '/(debian|ubuntu)/$'
}

# fetch_sources FOLDER PURPOSES: unpacks there what sources.txt lists for them, in the versions that
# this system has as packages, so that every build sets text and draws alike.
fetch_sources() {
    local folder=$1 purpose package kind source patched=() upstream=()
    source="deb-src $(system_mirror) $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release) main"
    if [[ $source == */ubuntu/* ]]; then source+=' universe'; fi
    while read -r purpose package kind; do
        if [[ " $2 " != *" $purpose "* ]] || compgen -G "$folder/$package-[0-9]*" >/dev/null; then continue; fi
        if [[ $kind == upstream ]]; then upstream+=("$package"); else patched+=("$package"); fi
    done <"$root/third_party/from_source/sources.txt"
    if ((${#patched[@]} > 0)); then private_apt "$folder" "$source" source "${patched[@]}"; fi
    for package in "${upstream[@]}"; do
        private_apt "$folder" "$source" source --tar-only "$package"
        tar -xf "$folder/$package"_*.orig.tar.* -C "$folder"
    done
} >&2

# build_dependencies FOLDER PURPOSES CMAKE-OPTION...: installs them in FOLDER/prefix, once.
build_dependencies() {
    local folder=$1 purposes=$2 recipe=$root/third_party/from_source
    shift 2
    if [[ -f $folder/prefix/done && -z $(find "$recipe" -newer "$folder/prefix/done") ]]; then return; fi
    fetch_sources "$folder/sources" "$purposes"
    cmake -S "$recipe" -B "$folder/dependencies" -G Ninja --log-level=WARNING "$@" \
        "-DSOURCES=$folder/sources" "-DPURPOSES=$purposes" "-DCMAKE_INSTALL_PREFIX=$folder/prefix" \
        "-DCMAKE_FIND_ROOT_PATH=$folder/prefix" -DCMAKE_INSTALL_MESSAGE=NEVER
    build "$folder/dependencies" --target install
    touch "$folder/prefix/done"
} >&2 </dev/null

# configure_across FOLDER CMAKE-OPTION...: for another system, with those dependencies and no others.
configure_across() {
    PKG_CONFIG_LIBDIR=$1/prefix/lib/pkgconfig \
        configure "$@" "-DCMAKE_FIND_ROOT_PATH=$1/prefix" "-DCMAKE_PREFIX_PATH=$1/prefix" \
        -DPKG_CONFIG_ARGN=--static
}
