# shellcheck shell=bash
# Sourced by the other scripts. Installs whatever is missing, and says so first.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
bin=$root/.venv/bin
locales=${VOICEGAME_LOCALES:-$root/locales}

# choose_languages [ARGUMENT...]: that of --lang, or else the system's. It reads names as the game does.
choose_languages() {
    local name code previous='' wanted=${LANGUAGE-}:${LC_ALL:-${LC_MESSAGES:-${LANG-}}}
    for name; do
        [[ $previous == --lang || $name == --lang=* ]] && wanted=${name#--lang=}:$wanted
        previous=$name
    done
    while read -r -d : name; do
        name=${name%%[.@]*}
        for code in "$name" "${name%%-*}"; do
            message_files=("$locales/$code/scripts.txt")
            [[ -f ${message_files[0]} ]] && return
        done
    done <<<"$(tr '[:upper:]_' '[:lower:]-' <<<"$wanted"):" # macOS's bash 3.2 cannot change case itself.
    message_files=("$locales"/*/scripts.txt) # The person may know only one of them.
}
choose_languages

# note TEXT: for what only developers read.
note() { echo "$*" >&2; }

# say KEY [NAMES]: a message of locales/*/scripts.txt. English stands in for a missing one.
say() {
    local file
    for file in "${message_files[@]}"; do
        note "$(sed -n "/^$1 *= */{s///p;q;}" "$file" "$locales/en/scripts.txt")${2:+ $2}"
    done
}

# system_packages PACKAGE...: fails if they are missing and cannot be installed.
system_packages() {
    local package missing=() as_root=()
    command -v apt-get >/dev/null || return 0
    for package; do
        [[ $(dpkg-query -W -f='${Status}' "$package" 2>/dev/null) == *'ok installed' ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say installing-system "${missing[*]}"
    ((EUID == 0)) || { as_root=(sudo); say password; }
    "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >/dev/null
}

find_uv() {
    PATH=$PATH:$root/.tools/bin
    command -v uv >/dev/null && return
    say installing-uv
    python3 -c 'import ensurepip' 2>/dev/null || system_packages python3-venv
    python3 -m venv "$root/.tools"
    "$root/.tools/bin/pip" install --quiet --disable-pip-version-check uv >&2
}

dependency_stamp() { echo "$root" | cat - "$root/pyproject.toml" "$root/constraints.txt" | cksum; }

# python_packages play|dev: the tested versions, into .venv. Quick when nothing has changed.
python_packages() {
    local stamp=$root/.venv/installed-$1 wanted groups=()
    wanted=$(dependency_stamp)
    [[ -f $stamp && $(<"$stamp") == "$wanted" ]] && return
    [[ $1 == dev ]] && groups=(--group dev)
    find_uv
    say installing-python
    (
        cd "$root" || exit
        [[ -x $bin/python ]] || uv venv --quiet .venv
        uv pip install --quiet --compile-bytecode --python "$bin/python" -c constraints.txt -e . ${groups[@]+"${groups[@]}"}
    )
    echo "$wanted" >"$stamp"
}

# The page's linter, its type checker and axe-core.
node_packages() {
    command -v npm >/dev/null || system_packages npm
    [[ $root/node_modules/.package-lock.json -nt $root/package.json ]] && return
    say installing-javascript
    (cd "$root" && npm install --silent --no-audit --no-fund >&2)
}

prepare_for_tests() {
    system_packages libportaudio2 libasound2-plugins pulseaudio pulseaudio-utils espeak-ng \
        orca at-spi2-core xvfb xdotool lxterminal dbus-x11 openbox fonts-dejavu-core \
        speech-dispatcher speech-dispatcher-espeak-ng postgresql chromium firefox-esr \
        fonts-noto-core caddy nginx-light zbar-tools
    python_packages dev
    node_packages
}
