#!/bin/sh
# Drives the studio's real window with xdotool, and reads its pixels with ImageMagick. It needs an X display of at least
# 1280 by 900 to itself. Usage: drive_window.sh CELDYE HERO_FOLDER
set -eu

celdye=$1
folder=$(mktemp -d)
cp "$2"/* "$folder"
mkdir "$folder/shots"
wardrobe=$folder/wardrobe.json
window=

"$celdye" view "$wardrobe" --paused --ui-scale 1 &
studio=$!
trap 'kill "$studio" 2>/dev/null || true; rm -rf "$folder"' EXIT

running() { kill -0 "$studio" 2>/dev/null; }
ended() { ! running; }

# expect WHAT COMMAND...: waits until the command succeeds.
expect() {
    what=$1
    shift
    deadline=$(($(date +%s) + 90))
    until "$@"; do
        if [ "$(date +%s)" -gt "$deadline" ] || { ended && ! "$@"; }; then
            echo "FAILED: $what"
            exit 1
        fi
        sleep 0.1
    done
    echo "ok: $what"
}

click() { xdotool mousemove --window "$window" "$1" "$2" click 1; }
opened() { window=$(xdotool search --name '^wardrobe.json - celdye$'); }
titled() { [ "$(xdotool getwindowname "$window")" = "$1 - celdye" ]; }
readStage() {
    import -silent -window "$window" -crop 660x570+244+74 -depth 8 "$folder/shots/stage.ppm" &&
        convert "$folder/shots/stage.ppm" -unique-colors "txt:$folder/shots/colors"
}
shows() { readStage && grep -qi "#$1" "$folder/shots/colors"; }
lacks() { readStage && ! grep -qi "#$1" "$folder/shots/colors"; }
chosenClipShows() { import -silent -window "$window" -crop 1x1+150+110 -depth 8 txt:- | grep -qi '#3a528c'; }
covered() { ! chosenClipShows; }
view() { click 140 12 && expect "the View menu opens" covered && click 150 "$1"; }
rewrite() { sed "$1" "$wardrobe" >"$folder/new" && cat "$folder/new" >"$wardrobe"; }

azure=3c80d4
crimson=d03c44
plume=e44844
errorText=ff8078

expect "the window opens" opened
expect "the hero shows in azure" shows $azure
expect "he has no helmet" lacks $plume

view 327
expect "View > Night darkens him" lacks $azure
view 285
expect "and Daylight brings him back" shows $azure

click 1079 391
expect "clicking the helmet shows its plume" shows $plume
expect "the title shows unsaved edits" titled "*wardrobe.json"

click 1109 662
expect "clicking a swatch turns the cloth crimson" shows $crimson
expect "no azure is left" lacks $azure

click 24 12
expect "the File menu covers the list of clips" covered
xdotool key Escape
expect "Esc closes it" chosenClipShows

xdotool key ctrl+z
expect "undo brings the azure back" shows $azure
expect "and keeps the helmet" shows $plume

xdotool key ctrl+s
expect "saving clears the title" titled wardrobe.json
sed 's/"hat": "none"/"hat": "helmet"/' "$2/wardrobe.json" >"$folder/expected"
expect "the wardrobe differs by the helmet alone" cmp -s "$folder/expected" "$wardrobe"

rewrite 's/"dye": {"trim": "gold"}/"dye": {"trim": "gold", "cloth": "crimson"}/'
expect "rewriting the wardrobe reloads it" shows $crimson

head -c 999 "$2/hero.png" >"$folder/hero.png"
expect "a half-written sheet shows an error" shows $errorText
expect "and the last good art" shows $crimson
cat "$2/hero.png" >"$folder/hero.png"
expect "the whole sheet clears the error" lacks $errorText

xdotool key ctrl+q
expect "it quits" ended
wait "$studio"
