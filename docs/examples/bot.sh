#!/usr/bin/env bash
# A chat bot. It reads lines such as "kim: !attack raider-1 --next" and prints a reply to each,
# from one jasci that stays running. It needs jq. Connect its input and output to your chat.
#
# Each player has a seat, so the bot needs no filter: jasci refuses what a player may not do.
# Give it a NICKNAME=SHEET for each of them, as in: bot.sh kim=ana lee=john
set -euo pipefail
coproc JASCI { jasci batch --stream --json; }

# shellcheck disable=SC2016 # these are jq's variables
reply='
  def told:
    if .error then "\(.error.message) (\(.error.hint | split("\n")[0]))"
    elif .results then .results | map(told) | join("; ")
    elif .help then .help
    elif .command == "show" then "\(.name), level \(.level)"
    elif .odds then .odds | if .success then "\(.success * 100 | round)%" else "\(.mean)" end
    else [
      (.rolls[]? | "\(.expression) = \(.total)"),
      (.attacks[]? | "\(.attacker) " +
        if .hit | not then "misses" elif .damage > 0 then "hits \(.defender) for \(.damage)" else "hits" end),
      (.checks[]? | "\(.who): \(.total)" + ({"true": ", a pass", "false": ", a failure"}["\(.success)"] // "")),
      (.members[]? | .who),
      (.version // empty),
      (.steps[]? | .outcome),
      (.fight.turn // empty | "\(.) is up")
    ] | if . == [] then "done; this bot tells no more of it" else join(", ") end
    end;
  told | gsub("[[:space:][:cntrl:]]+"; " ") | gsub("@"; "(at)")'

sheet_of() {
  local nickname=$1 pair
  shift
  for pair; do
    if [[ ${pair%%=*} == "$nickname" ]]; then echo "${pair#*=}"; fi
  done
}

while IFS= read -r message; do
  who=${message%%: *}
  [[ $message == "$who: !"* ]] || continue
  sheet=$(sheet_of "$who" "$@")
  if [[ -z $sheet ]]; then
    echo "@$who has no seat"
    continue
  fi
  printf 'seat %q -- %s\n' "$sheet" "${message#"$who: !"}" >&"${JASCI[1]}"
  IFS= read -r answer <&"${JASCI[0]}"
  echo "@$who $(jq -r "$reply" <<<"$answer")"
done
