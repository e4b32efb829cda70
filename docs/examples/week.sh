#!/usr/bin/env bash
# Plays a week of foraging, treatment and camp, and stops on trouble with exit 1.
# It needs jq, and the sheets from party.sh. Usage: week.sh [SEED]
set -euo pipefail

party=(john ana zoe)
seed=${1:-$RANDOM}

for day in 1 2 3 4 5 6 7; do
  for who in "${party[@]}"; do
    seed=$((seed + 1))
    jasci loot "$who" forest --into pantry --seed "$seed" --json |
      jq -r --arg day "$day" '.checks[0].who as $who | .items[] | select(.taken > 0)
        | "day \($day): \($who) brings back \(.taken) \(.name)"'
  done

  seed=$((seed + 1))
  result=$(jasci downtime "${party[@]}" --days 1 --pantry pantry --medic ana \
    --stop-on short,poisoned --seed "$seed" --json)
  jq -r --arg day "$day" '.party[] | select(.healed > 0)
    | "day \($day): \(.who) heals \(.healed)"' <<<"$result"

  trouble=$(jq -r '.stopped // empty' <<<"$result")
  if [[ -n $trouble ]]; then
    echo "day $day: stopped: $trouble"
    jasci show "${party[@]}"
    exit 1
  fi
done

echo 'a quiet week'
jasci show "${party[@]}"
