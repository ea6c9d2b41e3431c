#!/usr/bin/env bash
# Makes the pictures in docs/ from the real window: screenshots.sh PROGRAM. It needs a 1280×800 X screen of its own.
set -euo pipefail

program=$1
root=$(dirname "$(readlink -f "$0")")/..
samples=$root/resources/samples
HOME=$(mktemp -d)
export HOME LANG=C.UTF-8 XDG_RUNTIME_DIR=$HOME
unset XDG_CONFIG_HOME XDG_DATA_HOME LANGUAGE
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$HOME"' EXIT

cat >"$HOME/openbox.xml" <<'XML'
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <applications><application type="normal"><decor>no</decor><maximized>yes</maximized></application></applications>
</openbox_config>
XML
openbox --config-file "$HOME/openbox.xml" &

open() {
    rm -rf "$HOME/.local"
    "$program" "$@" &
    window=$!
    xdotool search --sync --onlyvisible --name "$(basename "$1")" windowactivate --sync sleep 3
}

click() {
    xdotool mousemove "$1" "$2" sleep 0.5 click 1 sleep 1
}

shoot() {
    xdotool sleep 2
    import -window root -strip "$root/docs/$1.png"
    kill "$window"
    wait "$window" || true
}

open "$samples/bearing-block.step"
xdotool key m sleep 1 key f sleep 1
click 620 310
xdotool key Return
click 790 600
click 880 535
xdotool mousemove 600 90
shoot window

open "$samples/bearing-block.step"
xdotool key x sleep 1 key f sleep 1 key t sleep 6 mousemove 600 90
shoot thickness

open "$samples/housing.step" "$samples/housing-scan.ply"
xdotool key b sleep 8 key bracketleft sleep 1 key f sleep 1 mousemove 900 700 click 5
shoot compare

open "$samples/housing.step" "$samples/housing-scan.ply"
xdotool key b sleep 8 key shift+b sleep 1 key bracketleft sleep 1 key f sleep 1
click 950 302
xdotool mousemove 600 90
shoot checks
