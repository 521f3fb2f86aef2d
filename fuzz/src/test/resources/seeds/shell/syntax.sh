f() { local a=("$@"); case ${1:-x} in a|b) echo $((1+2));; esac; }
while read -r l; do f "${l//a/b}" <(ls) 2>&1; done <<-E
	`date` $'\x41'
E
[[ -f a ]] && for i in {1..3}; do printf %s "$i" | tr a b; done &
