"""Plays a duel of chinchirorin through Enkai's API, and saves its record.

python3 examples/duel.py http://localhost:7575 duel.json
enkai verify duel.json
"""

import json
import sys
import time
import uuid
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen


def call(url: str, token: str | None = None, body: object = None) -> Any:
    """A GET, or with a body a POST."""
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    data = None if body is None else json.dumps(body).encode()
    try:
        with urlopen(Request(url, data, headers), timeout=30) as answer:
            return json.load(answer)
    except HTTPError as refusal:
        sys.exit(json.load(refusal)["error"]["message"])


def duel(server: str) -> Any:
    """Plays three rounds, and gives the record."""
    new = {"game": "chinchiro", "alone": True, "options": {"rounds": 3}}
    created = call(f"{server}/api/v1/rooms", body=new)
    room, token = f"{server}/api/v1/rooms/{created['code']}", created["token"]

    # A longer-lived client would listen on the WebSocket at /live instead of asking again.
    while not (view := call(f"{room}/view", token))["closed"]:
        play = view["state"]["play"]
        if play["due"]:
            print(f"Round {play['round']['number']}: the purses are {play['purses']}")
            throw = {"type": "throw", "bet": play["due"]["usual"], "turn": view["turn"]}
            call(f"{room}/commands", token, {"id": str(uuid.uuid4()), **throw})
        time.sleep(0.2)

    print(f"The end: the purses are {view['state']['play']['purses']}")
    return call(f"{room}/games/{view['number']}/record", token)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    Path(sys.argv[2]).write_text(json.dumps(duel(sys.argv[1].rstrip("/"))))
