#!/usr/bin/env bash
# A chat bot. It reads lines such as "kim: !attack raider-1 --next", and replies with jasci's own text.
# Connect its input and output to your chat.
#
# Each player has a seat, so the bot needs no filter: jasci refuses what a player may not do.
# Give it a NICKNAME=SHEET for each of them, as in: bot.sh kim=ana lee=john
set -u

answer() {
  local who=$1 words=$2 pair
  shift 2
  for pair; do
    [[ ${pair%%=*} == "$who" ]] || continue
    # A stream splits the words without expanding them, and refuses a line that would never end.
    printf 'seat %q -- %s\n' "${pair#*=}" "$words" | jasci batch --stream 2>&1
    return
  done
  echo "you have no seat"
}

# A mention starts with @, or in Slack and Discord with <! or <#.
without_mentions() { tr -d '\000-\011\013-\037' | sed 's/@/(at)/g; s/<\([!#]\)/< \1/g'; }

while IFS= read -r message; do
  who=${message%%: *}
  [[ $message == "$who: !"* ]] || continue
  answer "$who" "${message#"$who: !"}" "$@" |
    while IFS= read -r line; do echo "[$who] $line"; done | without_mentions
done
