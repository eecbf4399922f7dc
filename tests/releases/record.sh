#!/bin/sh
# record.sh COMMIT: builds that commit, and makes tests/releases/VERSION/ with its library and its
# sql/. tests/sql/releases_test.c holds every later build to what is recorded there.
set -eu
. tests/scripts/common.sh

sh tests/scripts/build_commit.sh "${1:?name the commit of the release}" "$scratch/release"
cd "$scratch/release"

shell() {
    database=$1
    shift
    sqlite3 -batch -init /dev/null -bail "$database" '.load ./snl' "$@" </dev/null
}

folder=$project/tests/releases/$(shell :memory: 'SELECT snl_version()')
[ ! -e "$folder" ] || { echo "$folder exists, and a release's record never changes" >&2; exit 1; }

shell boards.db 'PRAGMA page_size = 1024' '.read sql/schema.sql' '.read sql/samples.sql' \
    ".read '$project/tests/releases/boards.sql'" VACUUM
cp boards.db copy.db

# Each question is a line that begins with "? ". Then come the column names and rows of each of its
# statements, as SQL literals between commas; or the word "error".
grep -v '^--' "$project/tests/releases/questions.sql" |
    awk -v RS= '{ gsub(/\n */, " "); print }' |
    while read -r question; do
        printf '? %s\n' "$question"
        shell copy.db '.mode quote' '.headers on' "$question" || echo error
    done >answers.txt

mkdir "$folder"
cp boards.db answers.txt "$folder"
echo "Recorded $folder. Each error above should come from a question that is meant to fail."
