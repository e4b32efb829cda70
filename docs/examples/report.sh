#!/usr/bin/env bash
# Prints a weekly report of what the party carries. It needs jq.
set -euo pipefail
jasci party --gear --json | jq -r '
  "Week \((.day + 6) / 7 | floor), day \(.day)",
  (.gear | group_by(.kind)[] | select(.[0].kind | IN("ammo", "drink", "food", "medical"))
    | "\(.[0].kind): \(map(.count) | add)",
      (.[] | "  \(.count) \(.name): \(.holders | map("\(.who) \(.count)") | join(", "))"))'
