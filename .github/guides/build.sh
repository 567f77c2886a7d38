#!/usr/bin/env bash
# Writes the manual for pupils and teachers into a folder, as HTML files that need no network. It needs pandoc.
set -euo pipefail

mkdir -p "${1:?Usage: build.sh FOLDER}/manual"
out=$(cd "$1" && pwd)
here=$(cd "$(dirname "$0")" && pwd)
cd "$here/../../docs"

# Each page, and the file that it becomes. Windows may garble a name in a zip that is not ASCII.
pages=(
    pupils.th.md=guide-pupils-th.html
    teachers.th.md=guide-teachers-th.html
    pupils.md=guide-pupils-en.html
    teachers.md=guide-teachers-en.html
)
for name in backups changelog classes contests homework install live-room rules; do
    pages+=("$name.md=manual/$name.html")
done

# Pandoc 2.19 renamed this option.
embed=--self-contained
[[ $(pandoc --help) == *--embed-resources* ]] && embed=--embed-resources

for page in "${pages[@]}"; do
    language=en
    [[ $page == *.th.md=* ]] && language=th
    PAGES="${pages[*]}" pandoc "${page%=*}" --from gfm --output "$out/${page#*=}" \
        --standalone "$embed" --fail-if-warnings --toc --toc-depth 2 --metadata "lang=$language" \
        --template "$here/template.html" --css "$here/style.css" --lua-filter "$here/filter.lua"
done
