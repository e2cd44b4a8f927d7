#!/usr/bin/env bash
# Starts the app from the .deb, the .rpm or the AppImage. The sandbox is never turned off without a word.
set -eu
folder=$(dirname "$(readlink -f "$0")")
helper=$folder/chrome-sandbox

# A screen reader calls the app by the name that it was started under.
start() { exec -a 'Shut the Box' "$folder/shut-the-box" "$@"; }

for argument; do
  if [ "$argument" = --no-sandbox ]; then start "$@"; fi
done

if [ "$(id -u)" = 0 ]; then
  echo "Chromium's sandbox does not start as root, so Shut the Box runs without it." >&2
  start --no-sandbox "$@"
fi

# The sandbox needs a setuid helper, which an AppImage cannot hold, or user namespaces, which
# Ubuntu 24.04 withholds. Without unshare to ask, Chromium finds out for itself.
if { [ -u "$helper" ] && [ "$(stat -c %u "$helper")" = 0 ]; } ||
  ! command -v unshare >/dev/null ||
  unshare --user --map-root-user true 2>/dev/null; then
  start "$@"
fi

advice="This system does not let Chromium's sandbox start from an AppImage.
Install the .deb or the .rpm instead, or unpack the AppImage and allow its sandbox:

  \"${APPIMAGE:-./shut-the-box.AppImage}\" --appimage-extract
  sudo chown root squashfs-root/chrome-sandbox
  sudo chmod 4755 squashfs-root/chrome-sandbox
  squashfs-root/AppRun"
echo "$advice" >&2
# After a double click there is no terminal to read that in.
if [ ! -t 2 ]; then
  zenity --error --no-markup --title='Shut the Box' --text="$advice" 2>/dev/null ||
    kdialog --title 'Shut the Box' --error "$advice" 2>/dev/null || true
fi
exit 1
