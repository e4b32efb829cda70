# Tab completion for jasci in bash. Nothing on the line is ever evaluated.

# __jasci_split fills "words" with the words of a line, without their quoting,
# and leaves in "quote" any quotation mark that is still open.
__jasci_split() {
    local line=$1 word='' in_word='' i char
    for ((i = 0; i < ${#line}; i++)); do
        char=${line:i:1}
        if [[ $char == "$quote" ]]; then
            quote=''
        elif [[ $char == \\ && ( -z $quote || $quote == \" && ${line:i+1:1} == [\"\\\$\`] ) ]]; then
            ((++i))
            word+=${line:i:1}
        elif [[ -n $quote ]]; then
            word+=$char
        elif [[ $char == [\'\"] ]]; then
            quote=$char
        elif [[ $char == [[:space:]] ]]; then
            [[ -n $in_word ]] && words+=("$word")
            word=''
            in_word=''
            continue
        else
            word+=$char
        fi
        in_word=yes
    done
    words+=("$word")
}

# __jasci_reply adds a match, quoted so that it stays one word and is never run.
__jasci_reply() {
    local match=$1
    if [[ $quote == \' ]]; then
        match=${match//\'/\'\\\'\'}
    elif [[ $quote == \" ]]; then
        [[ $match == *[\"\$\\\!\`]* ]] && return
    elif [[ -n $match ]]; then # %q would make '' of nothing
        printf -v match %q "$match"
        match=${match//\\,/,}
    fi
    COMPREPLY+=("$match")
}

# __jasci_finish has bash offer files or folders, or add no space, as jasci asked.
__jasci_finish() {
    local directive=$1 no_space=2 folders=16
    if ! type compopt >/dev/null 2>&1; then
        # Bash 3.2 has no compopt, so a second match stops it from adding a space.
        if ((directive & no_space && ${#COMPREPLY[@]} == 1)); then
            COMPREPLY+=("${COMPREPLY[0]} ")
        fi
    elif ((directive == 0)); then
        compopt -o default
    elif ((directive & folders)); then
        compopt -o dirnames
    elif ((directive & no_space)); then
        compopt -o nospace
    fi
}

__start_jasci() {
    local line=${COMP_LINE:0:COMP_POINT} words=() quote=''
    # Bash replaces only $2, which starts after any ":", "=" or open quote.
    __jasci_split "${line%"$2"}"
    local kept=${words[${#words[@]} - 1]}
    words=()
    quote=''
    __jasci_split "$line"

    local last=$((${#words[@]} - 1)) flag=''
    [[ ${words[last]} == -*=* ]] && flag=${words[last]%%=*}=
    words=("${words[@]/#\~\//$HOME/}")

    local match directive=1 matches=()
    while IFS= read -r match; do
        if [[ $match == :* ]]; then
            directive=${match#:}
        else
            matches+=("$flag$match")
        fi
    done < <("${words[0]}" __completeNoDesc "${words[@]:1}" 2>/dev/null)

    COMPREPLY=()
    for match in "${matches[@]}"; do
        __jasci_reply "${match:${#kept}}"
    done
    __jasci_finish "$directive" 2>/dev/null
    return 0
}

if type compopt >/dev/null 2>&1; then
    complete -F __start_jasci jasci
else
    # Without compopt, bash must offer file names whenever jasci has no match.
    complete -o default -F __start_jasci jasci
fi
