# shellcheck shell=bash
# Installing what the steps of .ci/run need.

tools=${root:?}/target/tools
windows=x86_64-pc-windows-gnu
# The newest Rust for which conda-forge has the standard library's source.
older_version=1.96.0
older=$tools/rust-older
library=$older/lib/rustlib/src/rust/library

# debian PACKAGE...
debian() {
    dpkg --status "$@" &>/dev/null && return
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
}

# conda FOLDER PACKAGE...
conda() {
    [[ -d $tools/$1 ]] || micromamba create --quiet --yes --channel conda-forge --prefix "$tools/$1" "${@:2}"
}

has_target() {
    [[ -d $(rustc --print target-libdir --target "$1") ]]
}

# for_target TARGET COMMAND... runs the command with a toolchain that can build for the target: the
# default one if it can, and otherwise the older one, which builds the parts `$std` of the standard
# library from their source where it has none built.
for_target() (
    target=$1
    shift
    if ! has_target "$target"; then
        conda rust-older --no-deps rust{,-src,-std-wasm32-unknown-unknown,-std-x86_64-unknown-linux-gnu}=$older_version
        export PATH=$root/.ci/older:$older/bin:$PATH RUSTC_BOOTSTRAP=1 RUSTC_WRAPPER=$root/.ci/older/rustc-wrapper
        has_target "$target" || export CARGO_UNSTABLE_BUILD_STD=${std:-std,panic_abort,panic_unwind}
    fi
    "$@"
)

start_wine() {
    debian gcc-mingw-w64-x86-64 wine wine64
    mkdir -p target/startup
    if ! has_target $windows; then
        # Building the standard library from its source leaves out MinGW's two startup objects.
        for object in rsbegin rsend; do
            for_target $windows rustc --target $windows --emit obj --out-dir target/startup "$library/rtstartup/$object.rs"
        done
        export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUSTFLAGS="-L $root/target/startup"
    fi
    export WINEPREFIX=$root/target/wine WINEDEBUG=-all LC_ALL=C.UTF-8
    # With random addresses, one start in some thousands fails under Debian's Wine.
    export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER="setarch -R wine"
    wineboot --init
    # Wine 8 lacks the library from which Rust takes random numbers, but has the function elsewhere.
    printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >target/startup/random.def
    x86_64-w64-mingw32-gcc -shared target/startup/random.def -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
}
