# Sourced by the benchmarks of the guard and the sandbox, with `root` set. It makes two scratch users,
# of whom the second has ten times as much of everything, and times commands as each of them.
set -euo pipefail
shopt -s inherit_errexit
source "$root/scripts/jdk.sh"
skillmoat=$root/skillmoat
"$skillmoat" --java-command guard >/dev/null

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset "${!XDG_@}" "${!CLAUDE@}" "${!GEMINI@}" "${!OPENCLAW@}"
notes=$(printf 'Step %d: count the words of the next chapter, and note the total in the table.\n' {101..190})
verdicts=.local/state/skillmoat/verdicts

# become SIZE
become() {
  size=$1
  export HOME=$scratch/$size/home
  cd "$scratch/$size/project"
}

# make_skill FOLDER FILES: 4 files come to 22 KB, like the median published skill.
# No two files are alike, since the scan reads a repeated one only once.
make_skill() {
  local i
  mkdir -p "$1"
  printf -- '---\nname: %s\ndescription: Counts words.\n---\nRead the notes.\n' "${1##*/}" >"$1/SKILL.md"
  for ((i = 1; i < $2; i++)); do echo "Part $i of ${1##*/}. $notes" >"$1/notes-$i.md"; done
}

# Each user has all three agents, 30 or 300 skills, and a project of 2,000 or 20,000 files.
for size in 1 10; do
  mkdir -p "$scratch/$size"/{home/.{claude,gemini,openclaw},project/.git}
  become $size
  for ((i = 0; i < 30 * size; i++)); do make_skill "$HOME/.claude/skills/personal-$i" 4; done
  cp -R "$HOME/.claude/skills" "$HOME/.gemini"
  for ((i = 0; i < 10 * size; i++)); do
    mkdir -p src/$i/{a,b,c,d}
    touch src/$i/{.,a,b,c,d}/{1..40}.c
  done
done

labels=() codes=() commands=() preludes=()
# row LABEL EXIT-CODE COMMAND [UNTIMED-PRELUDE]
row() {
  labels+=("$1") codes+=("$2") commands+=("$3") preludes+=("${4:-}")
}

# measure ROUNDS: the rows take turns, so that a slow moment falls on all of them. Round 0 warms up.
measure() {
  local round i code start
  rounds=${ROUNDS:-$1}
  for ((round = 0; round <= rounds; round++)); do
    for i in "${!labels[@]}"; do
      for size in 1 10; do
        become $size
        eval "${preludes[i]}"
        code=0 start=${EPOCHREALTIME/[.,]/}
        eval "${commands[i]}" >/dev/null 2>&1 || code=$?
        ((round == 0)) || echo $((${EPOCHREALTIME/[.,]/} - start)) >>"$scratch/$size/times$i"
        ((code == codes[i])) || { echo "error: exit $code from: ${labels[i]}" >&2 && exit 3; }
      done
    done
  done
}

# Prints each row's median times. With an argument, also as multiples of the first row's.
report() {
  local i time floor=()
  for i in "${!labels[@]}"; do
    printf '| %s |' "${labels[i]}"
    for size in 1 10; do
      time=$(sort -n "$scratch/$size/times$i" | sed -n "$((rounds / 2 + 1))p")
      awk -v time="$time" -v floor="${floor[size]:=$time}" -v ratios=$# \
        'BEGIN { printf ratios ? " %.0f ms (%.2f×) |" : " %.0f ms |", time / 1000, time / floor }'
    done
    echo
  done
}
