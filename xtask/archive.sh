#!/usr/bin/env bash
# `archive.sh PROGRAM NAME` packs a built program, with its licences and notices, as NAME.tar.gz.
set -euo pipefail
root=$(dirname "$0")/..
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/$2"
cp "$1" "$root"/{README.md,LICENSE-APACHE,LICENSE-MIT} "$root"/crates/tilefall/NOTICES-* "$work/$2"
tar -czf "$2.tar.gz" -C "$work" "$2"
