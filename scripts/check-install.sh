#!/usr/bin/env bash
# Installs Forge outside the checkout, and tries `forge run` and `forge start` there. Run by root, it also tries them as
# the user nobody. The ways to install may be named: pack, git, git-global. The git ones take the last commit.
set -euo pipefail
checkout="$(cd "$(dirname "$0")/.." && pwd)"
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT
chmod 755 "$scratch"

install() {
  local place="$scratch/$1"
  mkdir "$place"
  case "$1" in
    pack)
      (cd "$checkout" && npm pack --silent --pack-destination "$place")
      npm install --global --prefix "$place" "$place"/forge-*.tgz
      ;;
    git) (cd "$place" && echo '{}' >package.json && npm install "git+file://$checkout#$(git -C "$checkout" rev-parse HEAD)" && ln -s node_modules/.bin bin) ;;
    git-global) npm install --global --prefix "$place" "git+file://$checkout#$(git -C "$checkout" rev-parse HEAD)" ;;
    *) echo "There is no way to install called $1; choose pack, git or git-global." && exit 1 ;;
  esac
}

try() (
  way="$1" user="$2"
  work="$scratch/$way-$user"
  mkdir "$work" && chown "$user" "$work" && cd "$work"
  port="$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => (console.log(String(s.address().port)), s.close()))")"
  forge=(env -i PATH="$PATH" HOME="$work" FORGE_HOME="$work/home" PORT="$port" "$scratch/$way/bin/forge")
  [ "$user" = "$(id -un)" ] || forge=(setpriv --reuid "$user" --regid "$(id -g "$user")" --clear-groups "${forge[@]}")

  "${forge[@]}" run --topic 'Home heating' --articles 1 --languages en,de --demo --out site
  test -s site/de/index.html
  "${forge[@]}" start >start.log 2>&1 &
  started=$!
  trap 'kill "$started"; wait "$started" || cat start.log' EXIT
  get() { curl --silent --show-error --fail --retry 90 --retry-delay 1 --retry-connrefused "http://127.0.0.1:$port$1" 2>>curl.log; }
  get /api/health | grep '"status":"ok"'
  page="$(get /sign-in)"
  get "$(grep -o '/_next/static/[^"]*\.css' <<<"$page" | sed -n 1p)" >/dev/null
  "${forge[@]}" doctor
  echo "== $way works as $user"
)

(($#)) || set -- pack git git-global
for way; do
  install "$way"
  du -sh "$scratch/$way"
  try "$way" "$(id -un)"
  ((EUID != 0)) || try "$way" nobody
done
