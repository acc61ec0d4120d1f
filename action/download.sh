#!/bin/bash
# Downloads the release of the action's own version, and checks its checksum.
#
# It reads REPOSITORY, a URL, and REF, the tag or commit that the workflow names. Its outputs are
# "program", the path to run, and "build": a cache key if that version has no release.
set -euo pipefail

sha256() { if command -v sha256sum >/dev/null; then sha256sum "$@"; else shasum -a 256 "$@"; fi; }

# A tag such as v1, or a commit, stands for the release that has the same commit.
release() {
	if [[ $REF =~ ^v[0-9]+\.[0-9]+\.[0-9]+ ]]; then
		echo "$REF"
	elif [[ $REF =~ ^(v[0-9.]+|[0-9a-f]{40})$ ]]; then
		GIT_TERMINAL_PROMPT=0 git ls-remote --tags "$REPOSITORY" | awk -v ref="$REF" '
			{ tag = $2; sub(/^refs\/tags\//, "", tag); sub(/\^\{\}$/, "", tag); commit[tag] = $1 }
			END { for (tag in commit) if (tag ~ /^v[0-9]+\.[0-9]+\.[0-9]+$/ && commit[tag] == (ref in commit ? commit[ref] : ref)) { print tag; exit } }'
	fi
}

fetch() { curl --fail --silent --show-error --location --retry 3 --connect-timeout 10 --remote-name "$REPOSITORY/releases/download/$tag/$1"; }

os=$(tr '[:upper:]' '[:lower:]' <<<"${RUNNER_OS/macOS/darwin}")
arch=$(tr '[:upper:]' '[:lower:]' <<<"${RUNNER_ARCH/X64/amd64}")
name=replan format=tar.gz
[ "$os" != windows ] || name=replan.exe format=zip

cd "$RUNNER_TEMP"
if tag=$(release) && [ -n "$tag" ]; then
	folder=replan-${tag//\//-} archive=replan_${tag#v}_${os}_$arch.$format
	mkdir -p "$folder"
	cd "$folder"
	if [ ! -x "$name" ] && fetch checksums.txt && fetch "$archive"; then
		if ! grep -qxF "$(sha256 "$archive" | cut -c1-64)  $archive" checksums.txt; then
			echo "::error::$archive does not have the checksum that its release lists."
			exit 1
		fi
		if [ "$format" = zip ]; then unzip -q "$archive" "$name"; else tar -xzf "$archive" "$name"; fi
	fi
	if [ -x "$name" ]; then
		echo "program=$RUNNER_TEMP/$folder/$name" >>"$GITHUB_OUTPUT"
		exit
	fi
fi

echo "There is no release of this version to download, so it is built once and cached. Pin a release to start sooner."
cd "$GITHUB_ACTION_PATH"
source=$(find go.mod go.sum app.yml ./*.go analyzers bot cmd internal templates -type f -print0 | LC_ALL=C sort -z | xargs -0 cat | sha256 | cut -c1-20)
{
	echo "program=$RUNNER_TEMP/replan-$source/$name"
	echo "build=replan-$os-$arch-$source"
	# Any Go that knows this setting can fetch the version that replan needs.
	echo "go=$(cd "$RUNNER_TEMP" && go env GOTOOLCHAIN 2>/dev/null)"
} >>"$GITHUB_OUTPUT"
