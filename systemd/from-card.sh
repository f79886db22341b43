#!/bin/sh
# Makes FOLDER/pitboard.toml the configuration, tries each part, and leaves a report beside it.
# Usage: from-card.sh FOLDER CONFIGURATION
cd "$1" || exit
configuration=$2
report=pitboard-report.txt
# Says that the parts are still to be tried, after a restart.
restarted=$STATE_DIRECTORY/restarted

# A file with a mistake keeps its name, to be mended. A good one is taken only once, or it would
# undo at each start what has been changed since.
take() {
    pitboard configure "$1" || return
    mv "$1" pitboard-taken.toml
    before=$(cat config.txt)
    sh "${0%/*}/overlay.sh" . "$configuration"
    [ "$(cat config.txt)" != "$before" ] || return 0
    echo "The Pi restarts once, for the change of amplifier."
    touch "$restarted"
    systemctl --no-block reboot
    return 1
}

try_the_parts() {
    udevadm settle --timeout 30
    pitboard doctor --show --turn
}

file=pitboard.toml
[ -e $file ] || file=pitboard.toml.txt
if [ -e $file ]; then
    { take $file && try_the_parts; } >$report 2>&1
else
    rm "$restarted"
    try_the_parts >>$report 2>&1
fi
sync --file-system .
cat $report
