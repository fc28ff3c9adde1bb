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

# Copies a file to the same path under this run's backup folder.
back_up() {
    [ -e "$1" ] || return 0
    local copy=$backup${1#"$root"}
    mkdir -p "${copy%/*}"
    chmod 700 "${backup%/*}"
    cp -p "$1" "$copy"
}

# put FILE TEXT. A power cut leaves the old file or the new one, never half of either.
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
    sync "$1.new"
    mv -f "$1.new" "$1"
    echo "Wrote $1"
}

take_back() {
    local copy=$backup${1#"$root"}
    if [ -e "$copy" ]; then cp -p "$copy" "$1"; else rm -f "$1"; fi
}

# point LINK TARGET, in one step.
point() {
    mkdir -p "${1%/*}"
    ln -sfn "$2" "$1.new"
    mv -fT "$1.new" "$1"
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
