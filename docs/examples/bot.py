#!/usr/bin/env python3
"""A bot for `ten-rounds drive`, which must be on the PATH. Its arguments are passed on."""

import json
import math
import subprocess
import sys


def point(vector):
    return complex(vector["x"], vector["y"])


def pair(number):
    return [number.real, number.imag]


def fight(view):
    here = point(view["player"]["position"])
    to_pad = point(view["pad"]) - here
    enemies = [point(it["position"]) - here for it in view["enemies"] if it["role"] != "avoid"]
    if not enemies:
        return {"move": pair(to_pad / 100)}
    nearest = min(enemies, key=abs)
    if view["player"]["bullets"] == 0:
        is_cool = view["player"]["heat"] < 600
        return {"move": pair(nearest if is_cool else -nearest), "thrust": is_cool and abs(nearest) < 150}
    # Circle the pad, and shy away from whatever is close.
    shots = [point(it["position"]) - here for it in view["shots"] if it["team"] == "hostile"]
    away = sum(-it * math.exp(-abs(it) / 90) / 12 for it in enemies + shots)
    return {"move": pair(away + to_pad * (0.002 + 0.004j)), "aim": pair(nearest), "fire": abs(nearest) < 380}


def answer(view):
    match view["phase"]:
        case "approach":
            return {"move": pair(point(view["pad"]) - point(view["player"]["position"]))}
        case "vault":
            return {"command": "take 1"}
        case "upgrade":
            return {"command": "upgrade damage" if view["player"]["bullets"] > 80 else "skip"}
        case "mutate":
            return {"command": "mutate damage"}
        case _:
            return fight(view)


def main():
    command = ["ten-rounds", "drive", *sys.argv[1:]]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        for line in game.stdout:
            view = json.loads(line)
            if "error" in view:
                sys.exit(view["error"])
            if view["outcome"]:
                print(f"{view['outcome']} in room {view['room']} after {view['tick']} steps")
                break
            game.stdin.write(json.dumps(answer(view)).encode() + b"\n")
            game.stdin.flush()
    sys.exit(game.returncode)


if __name__ == "__main__":
    main()
