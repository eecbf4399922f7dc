# shellcheck shell=sh
# What the checks of the packages share, besides tests/scripts/common.sh.
. tests/scripts/common.sh

# pip_install FOLDER [-e] PACKAGE: offline, into a folder for PYTHONPATH.
pip_install() {
    PIP_ROOT_USER_ACTION=ignore $PYTHON -m pip install -q --no-index --no-cache-dir \
        --disable-pip-version-check --target "$@"
}

# npm_install TARBALL: offline, into the current folder.
npm_install() {
    npm install --offline --no-audit --no-fund --loglevel=error --prefix . "$1" >/dev/null
}

# quietly COMMAND...: shows its output only if it fails.
quietly() {
    "$@" >"$scratch/output" 2>&1 || { cat "$scratch/output"; exit 1; }
}

# refuses WORDS COMMAND...: it must fail, and say the words. Leaves its output in $scratch/output.
refuses() {
    words=$1
    shift
    if "$@" >"$scratch/output" 2>&1 || ! grep -qF "$words" "$scratch/output"; then
        printf 'FAILED: wanted a failure that says "%s", but got\n' "$words"
        cat "$scratch/output"
        exit 1
    fi
}

# questions: SQL that every build must answer alike.
questions() {
    cat "$project/sql/schema.sql" "$project/sql/samples.sql" "$project/tests/packages/answers.sql"
}

# answers_match COMMAND...: given the questions, it must print what the native build does.
answers_match() {
    if [ ! -f "$scratch/native" ]; then
        questions | sqlite3 -bail -init /dev/null -cmd ".load '$project/snl'" >"$scratch/native"
        for name in $(sqlite3 -batch -init /dev/null :memory: ".load '$project/snl'" \
            'SELECT name FROM pragma_function_list UNION SELECT name FROM pragma_module_list' | grep ^snl_); do
            questions | grep -q "$name(" || { echo "FAILED: answers.sql asks nothing of $name"; exit 1; }
        done
    fi
    questions | "$@" >"$scratch/foreign"
    tr -d '\r' <"$scratch/foreign" | diff "$scratch/native" - >"$scratch/output" ||
        { cut -c 1-200 "$scratch/output" | head -n 20; echo "FAILED: the answers differ"; exit 1; }
    echo "    $(wc -l <"$scratch/native") lines of answers are the same"
}

export WINEPREFIX="$project/build/wine" WINEDEBUG=-all
# shellcheck disable=SC2034 # for the scripts that include this
windows_shell=$project/build/conda/sqlite-windows/Library/bin/sqlite3.exe

# command_works FOLDER: the script that pip made there solves a board.
command_works() {
    echo '{"squares":100,"jumps":[]}' >plain.json
    PYTHONPATH=$1 "$1/bin/snl" report --format json plain.json >report.json
    expect 17 "$(sqlite3 :memory: "SELECT json_extract(CAST(readfile('report.json') AS TEXT), '\$[0].min_moves')")"
}
