#!/bin/sh
# Unpacks the Hugo of Debian unstable into the folder given, from the mirror that apt already uses. It needs no root, and
# changes nothing else. Debian's stable Hugo is years behind.
set -eu
target=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir -p lists/partial
mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -v security | head -n 1)
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror unstable main" >sources
apart() {
  apt-get -qq -o Dir::Etc::SourceList="$work/sources" -o Dir::Etc::SourceParts=- -o Dir::State::Lists="$work/lists" \
    -o Dir::Cache="$work" -o APT::Sandbox::User="$(id -un)" "$@"
}
apart update
apart download hugo
# Its libraries must fit this system's, so they come from this system's own release.
apt-get indextargets --no-release-info --format 'deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(REPO_URI) $(RELEASE) main' | sort -u >sources
apart update
apart download libsass1 libwebp7
for package in *.deb; do dpkg -x "$package" unpacked; done
mkdir -p "$target"
cp -P unpacked/usr/lib/*/lib*.so* "$target"
cp unpacked/usr/bin/hugo "$target"
