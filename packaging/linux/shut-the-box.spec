# scripts/package/rpm.mjs lays out the files, and defines tree and app_version.
# languages.mjs beside it fills in the words.

# Electron and SQLite come ready-made, and are neither stripped nor indexed for a debugger.
%global __os_install_post %{nil}
%global debug_package %{nil}
%global _build_id_links none

# rpm reads what the binaries need, by library, so the package suits any distribution's names.
# Chromium's own libraries are offered to no other package, and asked of none.
%global __provides_exclude_from ^/usr/lib/shut-the-box/
%global __requires_exclude ^lib(ffmpeg|EGL|GLESv2|vulkan)[.]so

Name: shut-the-box
Version: %{app_version}
Release: 1
${summaries}
License: MIT
Recommends: xdg-utils

${descriptions}
%install
cp -a "%{tree}/." "%{buildroot}"

%files
%defattr(-, root, root, -)
/usr/bin/shut-the-box
/usr/lib/shut-the-box
/usr/share/applications/*
/usr/share/icons/hicolor/*/apps/*
/usr/share/man/man6/*
/usr/share/metainfo/*
