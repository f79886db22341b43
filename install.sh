#!/bin/bash
# Makes this machine a Pitboard, upgrades it, or undoes that. docs/installing.md is the manual.
#
# An earlier release's vendor-data runs this to update from the card. It relies on --start,
# --no-screen and --dry-run, and shows a parent the lines that `step` and `fail` print.
set -euo pipefail
umask 022
export DEBIAN_FRONTEND=noninteractive

SOURCE=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# For the tests: a folder that stands in for /.
ROOT=${PITBOARD_FAKE_ROOT:-}
PREFIX=$ROOT/opt/pitboard
CURRENT=$PREFIX/current
COMMAND=$ROOT/usr/local/bin/pitboard
CONFIG=$ROOT/etc/pitboard/pitboard.toml
DATA=$ROOT/var/lib/pitboard
UNITS=$ROOT/etc/systemd/system
CMDLINE=$ROOT/boot/firmware/cmdline.txt
FIRMWARE_CONFIG=$ROOT/boot/firmware/config.txt
CARD_EXAMPLE=$ROOT/boot/firmware/pitboard-example.toml
KEPT_GAMES=$DATA/before-upgrade
BACKUP=.before-pitboard
PYTHON=/usr/bin/python3

VOICES=(libttspico-utils mbrola-nl2)
QUIET_BOOT=(loglevel=1 logo.nologo vt.global_cursor_default=0 consoleblank=0)
NEEDED_MB=1000
NO_NETWORK="The download failed. Is the Pi on the internet? Plug in a network cable, or check the \
Wi-Fi's name and password."

# The files of systemd/: which installation has each, and the folder or the name that it gets.
SYSTEM_FILES="\
always    pitboard.service         $UNITS/
always    pitboard-card.service    $UNITS/
always    pitboard-overlay.path    $UNITS/
always    pitboard-overlay.service $UNITS/
always    pitboard-stick@.service  $UNITS/
always    sysusers.conf            $ROOT/etc/sysusers.d/pitboard.conf
always    udev.rules               $ROOT/etc/udev/rules.d/70-pitboard.rules
always    polkit.rules             $ROOT/etc/polkit-1/rules.d/50-pitboard.rules
always    journald.conf            $ROOT/etc/systemd/journald.conf.d/pitboard.conf
always    timesyncd.conf           $ROOT/etc/systemd/timesyncd.conf.d/pitboard.conf
no-screen no-screen.conf           $UNITS/pitboard.service.d/
screen    screen.conf              $UNITS/pitboard.service.d/
screen    getty.conf               $UNITS/getty@tty1.service.d/pitboard.conf
screen    userconfig.conf          $UNITS/userconfig.service.d/pitboard.conf"

mode=screen start=false dry_run=false uninstall=false purge=false
codename="" new_release="" old_release="" old_mode="" was_running=false switched=false games_kept=false
current_step="" voices_advice=""

usage() {
    cat <<'END'
Usage: sudo ./install.sh [--no-screen] [--start] [--dry-run]
       sudo ./install.sh --uninstall [--purge] [--dry-run]

Installs Pitboard so that it starts at boot. Run it again to upgrade.

  --no-screen  For the Cup and the speaker alone: leaves the display to the console.
  --start      Starts it at once, and undoes the installation if it does not start.
  --uninstall  Removes Pitboard, and keeps the games and the configuration.
  --purge      With --uninstall: deletes the games and the configuration too.
  --dry-run    Says what would be done, and changes nothing.
END
}

fail() {
    printf 'install.sh: %s\n' "$1" >&2
    exit "${2:-1}"
}

step() {
    current_step=${1%%: *}
    printf '==> %s\n' "$1"
    if ! $dry_run; then "${@:2}"; fi
}

read_arguments() {
    local argument
    for argument; do
        case $argument in
            --no-screen) mode=no-screen ;;
            --start) start=true ;;
            --dry-run) dry_run=true ;;
            --uninstall) uninstall=true ;;
            --purge) purge=true ;;
            -h | --help) usage && exit ;;
            *) fail "There is no option '$argument'. --help lists them." 2 ;;
        esac
    done
    if $purge && ! $uninstall; then fail "--purge only goes with --uninstall." 2; fi
    if $uninstall && $start; then fail "--start does not go with --uninstall." 2; fi
    if $uninstall && [[ $mode == no-screen ]]; then
        fail "--no-screen does not go with --uninstall." 2
    fi
    if [[ $ROOT ]] && ! $dry_run; then fail "PITBOARD_FAKE_ROOT only goes with --dry-run." 2; fi
}

# Refusals. Nothing has been changed yet.

os_release() {
    sed -n "s/^$1=//p" "$ROOT/etc/os-release" 2>/dev/null | tr -d '"' || true
}

check_system() {
    local name architecture file
    local needed="Pitboard needs 64-bit Raspberry Pi OS or Debian, Bookworm or Trixie"
    name=$(os_release PRETTY_NAME)
    codename=$(os_release VERSION_CODENAME)
    [[ $codename == bookworm || $codename == trixie ]] ||
        fail "$needed. This is ${name:-an unknown system}."
    # Not uname: 32-bit Raspberry Pi OS runs on a 64-bit kernel.
    architecture=$(dpkg --print-architecture)
    [[ $architecture == arm64 || $architecture == amd64 ]] ||
        fail "$needed. This one is $architecture: write Raspberry Pi OS Lite (64-bit) to the card."
    [[ -x $ROOT/lib/systemd/systemd ]] || fail "Pitboard needs systemd, which is not installed."
    for file in pyproject.toml requirements.lock vendor-data systemd appliance hardware ui; do
        [[ -e $SOURCE/$file ]] || fail "This copy of Pitboard is not whole: $file is missing."
    done
}

check_space() {
    (($(df --block-size=1M --output=avail "$ROOT/" | tail -n 1) >= NEEDED_MB)) ||
        fail "The card is too full. Installing needs $NEEDED_MB MB free."
}

check_display_is_free() {
    if [[ $mode == screen && -L $UNITS/display-manager.service &&
        $(readlink "$UNITS/default.target") != */multi-user.target ]]; then
        fail "A desktop starts at boot, and would own the display. To boot without it, run
    sudo systemctl set-default multi-user.target
and then install again. To keep the desktop and play by ear, install with --no-screen."
    fi
}

# raspi-config's "overlay file system" keeps every write in memory.
warn_of_overlay() {
    if grep -qsE 'overlayroot="?tmpfs|boot=overlay' "$ROOT/proc/cmdline" "$CMDLINE"; then
        echo "install.sh: Warning: the overlay filesystem is on. Under it every game is lost at
reboot, and so is this installation. Turn it off, and then install again:
    sudo raspi-config nonint disable_overlayfs && sudo reboot" >&2
    fi
}

take_charge() {
    ((EUID == 0)) || fail "This needs root: run it with sudo."
    exec 9>/run/pitboard-install.lock
    flock --nonblock 9 || fail "Another install.sh is running."
}

systemd_is_running() {
    [[ -d $ROOT/run/systemd/system ]] && ! systemd-detect-virt --quiet --chroot
}

# Packages.

packages() {
    # Trixie renamed the libraries that have a time in their interface.
    local t64=""
    if [[ $codename == trixie ]]; then t64=t64; fi
    echo python3-venv ca-certificates udev dbus polkitd
    # alsa-utils has the mixer.
    echo espeak-ng alsa-utils "libglib2.0-0$t64"
    if [[ $mode == screen ]]; then
        echo libgl1-mesa-dri libegl1 libgles2 libgl1 libgbm1
    fi
}

is_installed() {
    [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

is_offered() {
    [[ $(apt-cache madison "$1") ]]
}

apt_install() {
    apt-get -o DPkg::Lock::Timeout=300 install --yes --no-install-recommends "$@"
}

# apt refuses to work until what a power cut has interrupted is finished.
repair_packages() {
    [[ $(dpkg --audit; ls "$ROOT/var/lib/dpkg/updates") ]] || return 0
    dpkg --configure --pending || true
    apt_install --fix-broken || fail "$NO_NETWORK"
}

install_packages() {
    local package missing=()
    repair_packages
    for package in $(packages); do
        is_installed "$package" || missing+=("$package")
    done
    if ((${#missing[@]})); then apt-get update || fail "$NO_NETWORK"; fi
    # Only Raspberry Pi OS has it, and PyPI has no wheel of it for Trixie's Python.
    if ! is_installed python3-lgpio && is_offered python3-lgpio; then missing+=(python3-lgpio); fi
    ((${#missing[@]})) || return 0
    apt_install --download-only "${missing[@]}" || fail "$NO_NETWORK"
    apt_install "${missing[@]}"
}

# Pitboard speaks without these, so the installation goes on whatever becomes of them. apt's lists
# are taken as they are, since an upgrade may have no network.
install_voices() {
    local package
    for package in "${VOICES[@]}"; do
        if ! is_installed "$package" && is_offered "$package"; then
            apt_install "$package" || true
        fi
        is_installed "$package" || voices_advice="
Speech will be hard to understand. For clearer voices, see that apt's sources have contrib and
non-free after main, and then run: sudo apt update && sudo apt install ${VOICES[*]}"
    done
}

# A release is a virtual environment. That cannot be moved, so each is built where it stays,
# and the link `current` says which one runs.

pip_install() {
    "$new_release/bin/python" -I -m pip install --quiet --no-cache-dir \
        --disable-pip-version-check --only-binary :all: "$@"
}

build_tools() {
    "$PYTHON" -I -c 'import sys, tomllib
print(*tomllib.load(sys.stdin.buffer)["build-system"]["requires"], sep="\n")' \
        <"$SOURCE/pyproject.toml"
}

install_libraries() {
    build_tools >"$new_release/build-tools"
    "$PYTHON" --version | cat - "$new_release/build-tools" "$SOURCE/requirements.lock" \
        >"$new_release/libraries"
    local release
    for release in "$PREFIX"/releases/*; do
        # Only a release that was built to its end has its systemd folder.
        if [[ -d $release/systemd ]] && cmp --silent {"$new_release","$release"}/libraries; then
            # Needs no network. pip replaces a file and never writes into it, so links are safe.
            cp --archive --link "$release/lib" "$new_release"
            "$PYTHON" -I -m venv --without-pip "$new_release"
            return
        fi
    done
    "$PYTHON" -I -m venv "$new_release"
    pip_install --require-hashes --requirement "$SOURCE/requirements.lock" || fail "$NO_NETWORK"
    pip_install --requirement "$new_release/build-tools" || fail "$NO_NETWORK"
}

# Only lgpio is let in: the system's other modules would stand in for the locked ones.
link_lgpio() {
    local module
    for module in /usr/lib/python3/dist-packages/{lgpio.py,_lgpio*.so}; do
        if [[ -e $module ]]; then ln -sf "$module" "$new_release"/lib/python3*/site-packages/; fi
    done
}

build_release() {
    mkdir -p "$PREFIX/releases"
    new_release=$(mktemp -d "$PREFIX/releases/$(date +%Y%m%d)-XXXX")
    chmod 755 "$new_release"
    install_libraries
    link_lgpio
    pip_install --no-index --no-deps --no-build-isolation --force-reinstall "$SOURCE"
    # The next line marks the release as whole, so the rest must outlast a power cut first.
    sync --file-system "$new_release"
    cp -R "$SOURCE/systemd" "$new_release/systemd"
}

# As the service's user, but on mock pins and in a scratch folder: the old version may be playing.
try_release() {
    # shellcheck disable=SC2016
    runuser -u pitboard -- env -i -C / PATH=/usr/bin \
        SDL_AUDIODRIVER=dummy PYTHONFAULTHANDLER=1 sh -ec '
        HOME=$(mktemp -d); export HOME; trap "rm -rf $HOME" EXIT
        echo "pins = \"mock\"" >"$HOME/mock.toml"
        echo | timeout 600 "$1" play ludo --players red,green --first red --no-screen --pace 0 \
            --config "$HOME/mock.toml" --data-dir "$HOME" >/dev/null' - "$new_release/bin/pitboard" ||
        fail "The new version could not play one roll, or took over ten minutes."
}

create_user_and_folders() {
    systemd-sysusers - <"$SOURCE/systemd/sysusers.conf"
    install -d -o pitboard -g pitboard "$DATA" "$DATA/boards" "${CONFIG%/*}"
    [[ -e $CONFIG ]] || put "$CONFIG" <"$SOURCE/appliance/pitboard.toml"
}

# Writes standard input to a file, so that a power cut leaves the old one or the new one.
put() {
    mkdir -p "$(dirname "$1")"
    cat >"$1.new"
    sync "$1.new"
    mv "$1.new" "$1"
    sync --file-system "$1"
}

# With no mode, this removes them all.
place_system_files() {
    local release=${1:-} wanted=${2:-} when name place
    while read -r when name place; do
        if [[ $place == */ ]]; then place+=$name; fi
        if [[ $wanted && ($when == always || $when == "$wanted") && -e $release/systemd/$name ]]; then
            put "$place" <"$release/systemd/$name"
        else
            rm -f "$place"
            if [[ $place == "$UNITS"/*.d/* ]]; then rmdir "${place%/*}" 2>/dev/null || true; fi
        fi
    done <<<"$SYSTEM_FILES"
    if systemd_is_running; then systemctl daemon-reload; fi
}

point_at() {
    sync --file-system "$1"
    ln -sfn "$1" "$CURRENT.new"
    mv -T "$CURRENT.new" "$CURRENT"
    place_system_files "$1" "$2"
}

switch_over() {
    switched=true
    point_at "$new_release" "$mode"
    ln -sfn "$CURRENT/bin/pitboard" "$COMMAND"
    systemctl --quiet enable pitboard.service
}

# A new version may change the games to a format that the earlier one refuses.
keep_games() {
    local file
    rm -rf "$KEPT_GAMES"
    mkdir "$KEPT_GAMES"
    for file in "$DATA"/{games.db,games.db-wal,settings.json}; do
        if [[ -e $file ]]; then cp --archive "$file" "$KEPT_GAMES"; fi
    done
    sync --file-system "$KEPT_GAMES"
    games_kept=true
}

put_games_back() {
    local file
    rm -f "$DATA"/games.db{,-wal,-shm}
    for file in "$KEPT_GAMES"/*; do
        if [[ -e $file ]]; then mv "$file" "$DATA"; fi
    done
    sync --file-system "$DATA"
}

restart_service() {
    systemctl stop pitboard.service
    keep_games
    systemctl start pitboard.service && return
    journalctl --unit pitboard.service --lines 20 --no-pager >&2
    fail "The new version does not start."
}

# Runs on every way out but success: an error, Ctrl-C, or a dropped SSH connection.
roll_back() {
    trap '' HUP INT TERM PIPE
    set +e
    if $switched && [[ ! $old_release ]]; then
        remove_service
        remove_program
    elif $switched; then
        if $games_kept; then
            systemctl stop pitboard.service
            put_games_back
        fi
        point_at "$old_release" "$old_mode"
        if $was_running; then systemctl restart pitboard.service; fi
    fi
    if [[ $new_release ]]; then rm -rf "$new_release" "$KEPT_GAMES"; fi
    echo "install.sh: The installation stopped at the step \"$current_step\"." \
        "${old_release:+The earlier version stays.}" >&2
}

remove_other_releases() {
    local release
    rm -rf "$KEPT_GAMES"
    for release in "$PREFIX"/releases/*; do
        # The old one may still be playing, until the reboot.
        [[ $release == "$new_release" || $release == "$old_release" ]] || rm -rf "$release"
    done
}

# Boot files. Our edits are taken out one by one, since the backups miss what changed later:
# a card's first boot, for one, rewrites the name of its root partition.

back_up() {
    [[ -e $1$BACKUP ]] || put "$1$BACKUP" <"$1"
}

words_of() {
    tr -s ' \t\r' '\n' <"$1" | sed '/^$/d'
}

has_word() {
    grep -qxF "$2" <<<"$(words_of "$1")"
}

quieten_console() {
    local word words
    [[ -f $CMDLINE ]] || return 0
    back_up "$CMDLINE"
    mapfile -t words < <(words_of "$CMDLINE" | sed 's/^console=tty1$/console=tty3/')
    for word in "${QUIET_BOOT[@]}"; do
        has_word "$CMDLINE" "$word" || words+=("$word")
    done
    put "$CMDLINE" <<<"${words[*]}"
}

restore_console() {
    local word words=()
    [[ -f $CMDLINE$BACKUP ]] || return 0
    while read -r word; do
        if has_word "$CMDLINE$BACKUP" "$word"; then
            words+=("$word")
        elif [[ $word == console=tty3 ]]; then
            words+=(console=tty1)
        elif [[ " ${QUIET_BOOT[*]} " != *" $word "* ]]; then
            words+=("$word")
        fi
    done < <(words_of "$CMDLINE")
    put "$CMDLINE" <<<"${words[*]}"
    rm "$CMDLINE$BACKUP"
}

configure_firmware() {
    [[ -f $FIRMWARE_CONFIG ]] || return 0
    back_up "$FIRMWARE_CONFIG"
    if grep -q "^# Pitboard: begin" "$FIRMWARE_CONFIG"; then return; fi
    local theirs
    theirs=$(<"$FIRMWARE_CONFIG")
    put "$FIRMWARE_CONFIG" <<END
$theirs
# Pitboard: begin
[all]
# Lets go of the motor's pins when the program that drives them dies.
dtparam=strict_gpiod
disable_splash=1
# Pitboard: end
END
}

restore_firmware() {
    [[ -f $FIRMWARE_CONFIG$BACKUP ]] || return 0
    local theirs
    # That takes the amplifier's lines too, which systemd/overlay.sh writes.
    theirs=$(sed '/^# Pitboard.*: begin/,/^# Pitboard.*: end/d' "$FIRMWARE_CONFIG")
    put "$FIRMWARE_CONFIG" <<<"$theirs"
    rm "$FIRMWARE_CONFIG$BACKUP"
}

edit_boot_files() {
    configure_firmware
    put "$CARD_EXAMPLE" <"$SOURCE/appliance/pitboard.toml"
    if [[ $mode == screen ]]; then quieten_console; else restore_console; fi
}

restore_boot_files() {
    restore_firmware
    restore_console
    rm -f "$CARD_EXAMPLE" "${CARD_EXAMPLE%/*}"/pitboard-{taken.toml,report.txt,install.txt}
}

# Removal.

remove_service() {
    if [[ -e $UNITS/pitboard.service ]]; then
        if systemd_is_running; then
            systemctl stop pitboard.service 'pitboard-overlay.*' 'pitboard-stick@*'
        fi
        systemctl --quiet disable pitboard.service
    fi
    place_system_files
    if systemd_is_running; then systemctl reset-failed pitboard.service 2>/dev/null || true; fi
}

remove_program() {
    rm -rf "$COMMAND" "$PREFIX" "$DATA-overlay"
}

# Not part of remove_service: after a failed first installation, this is what tries again.
stop_updating_from_the_card() {
    rm -f "$ROOT/usr/local/sbin/pitboard-update" \
        "$UNITS"/{,multi-user.target.wants/}pitboard-update.service
}

remove_games() {
    rm -rf "$DATA" "${CONFIG%/*}"
    if getent passwd pitboard >/dev/null; then userdel pitboard; fi
}

uninstall_pitboard() {
    step "Stop looking for updates on the card" stop_updating_from_the_card
    step "Stop the service, and remove its units and rules" remove_service
    step "Remove $PREFIX and $COMMAND" remove_program
    step "Take Pitboard's lines out of the boot files" restore_boot_files
    farewell="Pitboard is removed. Reboot to get the console back."
    if $purge; then
        step "Delete the games in $DATA, $CONFIG and the user pitboard" remove_games
    else
        farewell+=" The games stay in $DATA, and the configuration in $CONFIG."
    fi
}

look_at_old_release() {
    [[ -d $CURRENT ]] || return 0
    old_release=$(readlink "$CURRENT")
    old_mode=no-screen
    if [[ -e $UNITS/pitboard.service.d/screen.conf ]]; then old_mode=screen; fi
    # Taking the display now could end the very login that runs this script.
    if [[ $old_mode == no-screen && $mode == screen ]]; then return; fi
    if systemd_is_running && systemctl --quiet is-active pitboard.service; then was_running=true; fi
}

install_pitboard() {
    look_at_old_release
    if ! $dry_run; then trap roll_back EXIT; fi
    step "Fetch what Pitboard needs: $(packages | xargs), and python3-lgpio if apt has it" \
        install_packages
    step "Fetch the clearer voices: ${VOICES[*]}, if apt has them" install_voices
    step "Make room for the games: the user pitboard, $DATA and $CONFIG" create_user_and_folders
    step "Build the new version: in $PREFIX/releases" build_release
    step "Try it with one roll" try_release
    step "Switch to it: with the units and rules for $mode" switch_over
    farewell="Pitboard is installed. It starts at the next boot: sudo reboot"
    if [[ $mode == screen ]]; then
        farewell+=$'\n'"The display then has no login prompt, so first make sure that SSH works."
    fi
    if $was_running || $start; then
        step "Start it" restart_service
        farewell="Pitboard is installed, and running."
    fi
    trap - EXIT
    step "Remove older versions" remove_other_releases
    if [[ -f $CMDLINE ]]; then
        step "Set up the card: cmdline.txt and config.txt, with backups as *$BACKUP" edit_boot_files
        step "Look for updates on the card from now on" bash "$SOURCE/vendor-data" --set-up
    fi
}

main() {
    read_arguments "$@"
    if ! $uninstall; then
        check_system
        check_space
        check_display_is_free
        warn_of_overlay
    fi
    if ! $dry_run; then take_charge; fi
    if $uninstall; then uninstall_pitboard; else install_pitboard; fi
    if $dry_run; then farewell="That was a dry run: nothing was changed."; else sync; fi
    echo "$farewell$voices_advice"
    # Again, since apt's output has pushed it out of sight.
    if ! $uninstall && ! $dry_run; then warn_of_overlay; fi
}

if [[ ${BASH_SOURCE[0]} == "$0" ]]; then main "$@"; fi
