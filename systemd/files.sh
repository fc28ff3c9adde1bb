# shellcheck shell=bash
# The installer's ways of changing a system. Each honours --dry-run and --root.
: "${root=}" "${dry:?}" "${backup:?}"

BEGIN="# BEGIN tensionclock"
END="# END tensionclock"
changed=()

fail() {
    echo "$*" >&2
    exit 1
}

act() {
    local words="$*"
    if $dry; then echo "Would run: ${words#system }"; else "$@"; fi
}

# Commands such as systemctl would act on this machine, so a scratch root never gets the real ones.
system() {
    if [ -z "$root" ]; then
        "$@"
    elif [ -x "$root/stand-ins/$1" ]; then
        "$root/stand-ins/$1" "${@:2}"
    else
        echo "Skipped under --root: $*" >&2
    fi
}

# Like system, for a question. With nobody to ask, the answer is no.
ask() {
    [ -z "$root" ] || [ -x "$root/stand-ins/$1" ] || return 1
    system "$@" 2>/dev/null
}

require_inside() {
    local path
    for path; do
        [[ $(realpath -m "$path") == "$root"/* ]] ||
            fail "$path is a link that leads out of $root. Remove the link."
    done
}

# Notes that a file is about to change, and copies it to the same path in this run's backup folder.
back_up() {
    local name=${1#"$root"}
    install -d -m 700 "${backup%/*}" "$backup"
    if [ -e "$1" ]; then
        mkdir -p "$backup${name%/*}"
        cp -p "$1" "$backup$name"
        # The copy first: a noted file that has none is taken to be new, and going back removes it.
        sync -f "$backup"
    fi
    echo "$name" >>"$backup/changed"
    sync -f "$backup"
}

# Renames FILE.new to FILE. A power cut leaves the old file or the new one, never half of either.
swap_in() {
    sync -f "${1%/*}"
    mv -fT "$1.new" "$1"
    sync -f "${1%/*}"
}

# put FILE TEXT
put() {
    if [ -f "$1" ] && [ "$(<"$1")" = "$2" ]; then return; fi
    changed+=("$1")
    if $dry; then
        echo "Would write $1"
        return
    fi
    back_up "$1"
    mkdir -p "${1%/*}"
    rm -f "$1.new"
    printf '%s\n' "$2" >"$1.new"
    swap_in "$1"
    echo "Wrote $1"
}

take_back() {
    local copy=$backup${1#"$root"}
    if [ -e "$copy" ]; then cp -p "$copy" "$1.new" && swap_in "$1"; else rm -f "$1"; fi
}

# point LINK TARGET
point() {
    mkdir -p "${1%/*}"
    ln -sfn "$2" "$1.new"
    swap_in "$1"
}

require_whole_block() {
    local marks
    marks=$(tr -d '\r' <"$1" | grep -Fx -e "$BEGIN" -e "$END" || true)
    [ -z "$marks" ] || [ "$marks" = "$BEGIN"$'\n'"$END" ] ||
        fail "$1 should have one '$BEGIN' line, then one '$END' line. Fix or delete that block."
}

# with_block FILE LINES prints FILE with LINES as its marked block, or with no block if LINES is
# empty. Lines after a removed block were under its [all], and must not fall under a model filter.
with_block() {
    BLOCK=${2:+$BEGIN$'\n'$2$'\n'$END} awk -v first="$BEGIN" -v last="$END" '
        BEGIN { block = ENVIRON["BLOCK"] }
        { line = $0; sub(/\r$/, "", line) }
        line == first { inside = found = 1; if (block != "") print block; next }
        line == last { inside = 0; orphans = (block == ""); next }
        inside { next }
        orphans && line != "" { print "[all]"; orphans = 0 }
        { print }
        END { if (!found && block != "") print block }
    ' "$1"
}
