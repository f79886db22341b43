#!/bin/bash
# Installs this copy into a Windows Python under Wine, and plays, saves and prints with it.
# Usage: wine-test.sh [FOLDER]. It needs micromamba, and Debian's wine, wine64, xvfb and xauth.
set -euo pipefail
cd "$(dirname "$0")/../.."
folder=$(realpath -m "${1:-$(mktemp -d)}")
python=$folder/python
export WINEPREFIX=$folder/wine WINEDEBUG=-all SDL_AUDIODRIVER=dummy
unset PYTHONPATH

[[ -e $python/python.exe ]] ||
    micromamba create -qy -p "$python" -c conda-forge --platform win-64 --no-pyc python=3.12
# pip reads the markers of this system, so what only Windows needs is named.
.venv/bin/python -m pip install -q --upgrade --target "$python/Lib/site-packages" \
    --platform win_amd64 --python-version 3.12 --only-binary=:all: \
    . kivy-deps.sdl2 kivy-deps.glew kivy-deps.angle pywin32 colorama
cp -R "$python/Lib/site-packages/share" "$python"
cp tests/tools/play_on_windows.py "$folder"
cd "$folder"
# Wine can give pipes to a program as its standard streams, but not every kind of file.
: | xvfb-run -a -s "-screen 0 1024x768x24" wine "$python/python.exe" -u play_on_windows.py 2>&1 | cat
