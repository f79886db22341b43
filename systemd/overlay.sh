#!/bin/sh
# Puts the amplifier's overlay into FOLDER/config.txt if the configuration in FILE has an
# amplifier, and takes it out if not. It counts from the next boot.
# Usage: overlay.sh FOLDER FILE
set -eu
firmware=$1/config.txt configuration=$2
overlay=dtoverlay=max98357a,no-sdmode
begin="# Pitboard's amplifier: begin" end="# Pitboard's amplifier: end"
last_seen=$STATE_DIRECTORY/last-seen

fingerprint() {
    cat "$configuration" "$firmware" | cksum
}

# Root writes only its own words here, and never what the configuration says.
bring_up_to_date() {
    # A configuration with a mistake changes nothing.
    wanted=$(pitboard overlays) || return 0
    text=$(sed "/^$begin/,/^$end/d" "$firmware")
    if [ "$wanted" = $overlay ] && ! printf '%s\n' "$text" | grep -q ^dtoverlay=max98357a; then
        text=$(printf '%s\n' "$text" "$begin" '[all]' $overlay "$end")
    fi
    [ "$text" != "$(cat "$firmware")" ] || return 0
    printf '%s\n' "$text" >"$firmware.new"
    sync "$firmware.new"
    mv "$firmware.new" "$firmware"
    sync "$firmware" "${firmware%/*}"
}

# An ordinary boot is spared a second Python. A change that comes meanwhile gets another round.
while now=$(fingerprint) && [ "$now" != "$(cat "$last_seen" 2>/dev/null)" ]; do
    bring_up_to_date
    echo "$now" >"$last_seen"
done
