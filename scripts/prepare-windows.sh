# shellcheck shell=bash
# Sourced by the scripts that build for Windows, or run its programs under Wine, on x86-64 Debian 12.
# shellcheck source=scripts/prepare.sh
source "$(dirname "${BASH_SOURCE[0]}")/prepare.sh"

WINDOWS_PYTHON=3.11
windows_cache=${XDG_CACHE_HOME:-$HOME/.cache}/voicegame-windows

# windows_python FOLDER UV_ARGUMENT...: conda-forge's Python, which brings the C++ runtime, and those wheels.
windows_python() {
    command -v micromamba >/dev/null || {
        note "This needs micromamba, to fetch Windows' Python: https://mamba.readthedocs.io"
        exit 1
    }
    find_uv
    note "Installing Windows' Python into $1"
    rm -rf "$1"
    micromamba create --yes --quiet --root-prefix "$windows_cache/mamba" --prefix "$1" --always-copy \
        --platform win-64 --override-channels --channel conda-forge "python=$WINDOWS_PYTHON" >&2
    rm -rf "${1:?}/lib" # It holds pip, and Windows could take it for `Lib`.
    (
        cd "$root" || exit
        uv pip install --quiet --python-platform windows --python-version "$WINDOWS_PYTHON" --link-mode copy \
            --target "$1/Lib/site-packages" --constraints constraints.txt "${@:2}"
    )
}

# use_wine: exports its environment, and makes its C drive once.
use_wine() {
    export WINEPREFIX=$windows_cache/wine WINEDEBUG=-all LC_ALL=C.UTF-8
    # Wine's own C library lacks crealf, which numpy calls. Microsoft's comes with conda-forge's Python.
    export WINEDLLOVERRIDES='ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
    export HF_HUB_ETAG_TIMEOUT=600 # Windows' sockets refuse a huge one.
    unset DISPLAY PYTHONDONTWRITEBYTECODE
    system_packages wine wine64 binutils libportaudio2 pulseaudio pulseaudio-utils
    [[ -e $WINEPREFIX/ready ]] && return
    note "Setting Wine up in $WINEPREFIX"
    mkdir -p "$WINEPREFIX"
    {
        wineboot --init
        wine winecfg -v win10
        wine reg add 'HKCU\Software\Wine\Drivers' /v Audio /d pulse /f
    } </dev/null 2>&1 | cat >/dev/null
    # Wine links Desktop and Documents to the real home folder, where no test should write.
    find "$WINEPREFIX/drive_c/users" -maxdepth 2 -type l -delete -exec mkdir {} \;
    # Wheels written in Rust need ProcessPrng, which Wine 8 lacks.
    printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$WINEPREFIX/prng.def"
    ld -m i386pep --shared -e 0 -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" "$WINEPREFIX/prng.def"
    touch "$WINEPREFIX/ready"
}
