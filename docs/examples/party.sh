#!/usr/bin/env bash
# Makes a party of three, and a pantry, as one save and one undo step.
set -euo pipefail

jasci batch <<'END'
new John --from npc:survivor --gear backpack
new Ana --from npc:medic --gear backpack
new Zoe --from npc:militia --gear backpack

party john ana zoe
# A pantry is any sheet with room on it.
new Pantry --from npc:blank --gear 'storage crate,40 ration,40 water bottle'
hurt john 3 --at left-leg --cause 'a fence'
END
