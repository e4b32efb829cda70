#!/usr/bin/env bash
# Plays thirty days on the road, and prints the recap. `jasci undo --to journey` takes it back.
# It needs jq, and the party from party.sh. Usage: journey.sh [SEED]
set -euo pipefail
seed=${1:-$RANDOM}
road=$(dirname "$0")/road.csv

# play runs a command with the next seed, and leaves its JSON in $result.
play() {
  seed=$((seed + 1))
  result=$(jasci "$@" --seed "$seed" --json)
}
is() { jq -e "$1" <<<"$result" >/dev/null; }
today() { jasci party --json | jq .day; }

fight() {
  play fight start party --vs "$1" --range long
  play auto --all
  is '.fight.winner == 1' || return 1
  while is '.fight.order | any(.crises != [])'; do play auto; done
  play fight end
  play batch <<<"$(jq -r '.next[]' <<<"$result")" # the XP and the loot
  play fight clear
}

play mark journey
play note 'The party set out for the coast.'
# Each downtime after a stop takes up the same day, so a day has one roll for an encounter.
while (($(today) <= 30)); do
  play downtime --days $((31 - $(today))) --share --pantry pantry --medic ana \
    --forage party --encounters "$road"
  if is '.stopped == "encounter"'; then
    fight "$(jq -r '.encounter[0].text | capture("[(](?<who>.*)[)]").who' <<<"$result")" || break
  elif is '.stopped != null'; then
    play note 'The party could go no farther.'
    break
  fi
done
jasci recap
