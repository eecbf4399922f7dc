# shellcheck shell=sh
# What the scripts here share. They run from the project's folder.

# have PART PROGRAM_OR_FILE...: announces a part of a check, or says why it is skipped and fails.
# A script whose parts were all skipped has tested nothing, and fails as it ends.
have() {
    part=$1
    shift
    for program in "$@"; do
        if ! command -v "$program" >/dev/null && [ ! -f "$program" ]; then
            echo "SKIPPED $part: no $program; name this target after 'make deps' to install it"
            skipped_a_part=true
            return 1
        fi
    done
    ran_a_part=true
    echo "$part"
}

# expect WANTED GOT
expect() {
    [ "$1" = "$2" ] || { printf 'FAILED: wanted\n%s\nbut got\n%s\n' "$1" "$2"; exit 1; }
}

# recipe LANGUAGE [WORD]: the block of docs/loading.md in that language that holds the word.
recipe() {
    awk -v fence="\`\`\`$1" -v word="${2:-}" '
        $0 == "```" && inside { inside = 0; if (word == "" || index(block, word)) printf "%s", block }
        inside { block = block $0 "\n" }
        $0 == fence { inside = 1; block = "" }' "$project/docs/loading.md"
}

# cross_build COMPILER FOLDER LIBRARY
cross_build() {
    # SQLite's headers suit every platform, but their neighbours in /usr/include do not.
    mkdir -p build/include
    cp -p /usr/include/sqlite3.h /usr/include/sqlite3ext.h build/include
    $MAKE all CC="$1" BUILD="build/$2" LIBRARY="build/$2/$3" CPPFLAGS=-Ibuild/include \
        CFLAGS='-O2 -Werror'
}

finish() {
    rm -rf "$scratch"
    if $skipped_a_part && ! $ran_a_part; then
        echo "FAILED: every part was skipped"
        exit 1
    fi
}

project=$PWD
scratch=$(mktemp -d)
ran_a_part=false skipped_a_part=false
trap finish EXIT
