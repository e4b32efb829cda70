#!/usr/bin/env bash
# A chat bot. It reads lines such as "kim: !roll 2d6" and prints a reply to each command,
# from one jasci that stays running. It needs jq. Connect its input and output to your chat.
set -euo pipefail
coproc JASCI { jasci batch --stream --json; }

# shellcheck disable=SC2016 # these are jq's variables
reply='
  if .error then "\(.error.message) (\(.error.hint | split("\n")[0]))"
  elif .rolls then .rolls | map("\(.expression) = \(.total)") | join(", ")
  elif .attacks != [] then .attacks | map(
    "\(.attacker) " + if .hit then "hits \(.defender) for \(.damage)" else "misses" end) | join(", ")
  else .checks | map("\(.who): \(.total)") | join(", ")
  end'

while IFS= read -r message; do
  who=${message%%: *}
  command=${message#*: !}
  [[ $command != "$message" ]] || continue
  # Anyone in the chat can type, so only these get through, each with one answer and no file.
  if [[ ! $command =~ ^(roll|check|attack)\ [[:alnum:]\ :,+#=-]+$ || $command =~ --(odds|rules|times) ]]; then
    echo "@$who try !roll, !check or !attack"
    continue
  fi
  echo "$command" >&"${JASCI[1]}"
  IFS= read -r answer <&"${JASCI[0]}"
  echo "@$who $(jq -r "$reply" <<<"$answer")"
done
