#!/usr/bin/env bash
# Installs the program outside the checkout, from the last commit, an archive and packaged crates, and uses each.
# It needs tmux and curl. Node, npm and wasm tools are replaced by commands that fail.
set -euo pipefail
root=$(git rev-parse --show-toplevel)
work=$(mktemp -d)
trap 'tmux -S "$work/tmux" kill-server 2>/dev/null; rm -rf "$work"' EXIT
mkdir "$work/absent" "$work/crates"
for tool in node npm npx wasm-opt wasm-bindgen; do ln -s "$(type -P false)" "$work/absent/$tool"; done
export PATH="$work/absent:$PATH" CARGO_TARGET_DIR="$work/target" TILEFALL_HOME="$work/home" LANGUAGE=en

# Waits until a command prints a text.
shows() {
  for _ in $(seq 50); do
    if [[ $("${@:2}" 2>/dev/null) == *"$1"* ]]; then return; fi
    sleep 0.2
  done
  echo "\"$1\" never came from: ${*:2}" >&2
  return 1
}

use() {
  local program=$3 terminal=(tmux -S "$work/tmux" -u)
  "$program" export "$work/$1/site"
  cmp "$work/$1/site/tilefall.js" "$root/crates/tilefall/site/tilefall.js"
  grep -q 'id="coach"' "$work/$1/site/index.html"
  grep -q 'OPEN FONT LICENSE' "$work/$1/site/tilefall-licences.txt"
  "${terminal[@]}" new -d -s "web-$1" "$program web --no-open --port $2"
  shows '<title>Tilefall' curl --silent --noproxy '*' "http://127.0.0.1:$2/"
  "${terminal[@]}" new -d -s "merge-$1" -x 80 -y 24 "$program 2048 --board '1024 1024 / 0 0'"
  shows 'Score' "${terminal[@]}" capture-pane -p -t "merge-$1"
  "${terminal[@]}" send-keys -t "merge-$1" Left
  shows 'You made 2048' "${terminal[@]}" capture-pane -p -t "merge-$1"
  "${terminal[@]}" new -d -s "blocks-$1" -x 80 -y 24 "$program blocks --seed 1"
  shows 'Enter starts' "${terminal[@]}" capture-pane -p -t "blocks-$1"
  "${terminal[@]}" send-keys -t "blocks-$1" -N 20 Space
  shows 'Game over' "${terminal[@]}" capture-pane -p -t "blocks-$1"
  echo "Installed from $1: web, export and both terminal games work."
}

cd "$work"
cargo install --quiet --debug --locked --git "file://$root" --root "$work/git" tilefall
use git 42048 "$work/git/bin/tilefall"

bash "$root/xtask/archive.sh" "$work/git/bin/tilefall" unpacked
tar -xzf unpacked.tar.gz
ls unpacked/{LICENSE-APACHE,LICENSE-MIT,NOTICES-PAGE,NOTICES-PROGRAM} >/dev/null
use archive 42047 "$work/unpacked/tilefall"

# Until the crates are published, the packaged program must be told where its packaged libraries are.
libraries=(tilefall-{core,ai,formats,locales,play,app,rooms})
cargo package --quiet --manifest-path "$root/Cargo.toml" --no-verify --exclude-lockfile --allow-dirty \
  "${libraries[@]/#/--package=}" --package=tilefall
for crate in "$work"/target/package/*.crate; do
  tar -xzf "$crate" -C "$work/crates"
  ls "$work/crates/$(basename "$crate" .crate)"/LICENSE-{APACHE,MIT} >/dev/null
done
patches=()
for name in "${libraries[@]}"; do
  patches+=(--config "patch.crates-io.$name.path='$(echo "$work/crates/$name"-*)'")
done
cargo install --quiet --debug "${patches[@]}" --path "$work"/crates/tilefall-[0-9]* --root "$work/package"
use package 42049 "$work/package/bin/tilefall"
