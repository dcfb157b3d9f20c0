# shellcheck shell=sh
# Sourced by the scripts. `install_project EXTRAS` leaves the project in .venv, first on PATH.

root=$(cd "$(dirname "$0")/.." && pwd)
venv=$root/.venv

fail() {
    echo "$1" >&2
    exit 1
}

find_python() {
    for python in ${PYTHON:-python3 python3.14 python3.13 python3.12 python3.11 python}; do
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return
    done
    fail "Baccarat needs Python 3.11 or newer. Install it, or set PYTHON to where it is."
}

root_on_debian() {
    [ "$(id -u)" = 0 ] && [ -f /etc/debian_version ]
}

apt_install() {
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

install_project() {
    # The stamp changes with the dependencies, and when the checkout is moved.
    stamp=$venv/installed-$(echo "$root $1" | cat - "$root/pyproject.toml" "$root/requirements.txt" |
        cksum | tr ' ' -)
    if ! { [ -f "$stamp" ] && [ -x "$venv/bin/python" ]; }; then
        echo "Installing into $venv. This is needed only once." >&2
        if ! "$venv/bin/pip" --version >/dev/null 2>&1; then
            find_python
            "$python" -m venv --clear "$venv" ||
                fail "Cannot make a virtual environment. On Debian or Ubuntu, install python3-venv."
        fi
        (cd "$root" && "$venv/bin/pip" install --quiet --disable-pip-version-check \
            --constraint requirements.txt --editable ".${1:+[$1]}")
        touch "$stamp"
    fi
    PATH=$venv/bin:$PATH
}

# Playwright carries a current Node, so nobody has to install one.
use_playwrights_node() {
    PATH=$(python -c 'import playwright; print(playwright.__path__[0])')/driver:$PATH
}
