#!/usr/bin/python3
"""Plays one round in a room of `c4 serve`, by the protocol of docs/manual/protocol.md.

Needs the websockets package (Debian: python3-websockets).
"""

import argparse
import asyncio
import json
import sys
from typing import Any
from urllib.parse import urlsplit, urlunsplit

import websockets

VERSION = 1
COLUMNS, ROWS = 7, 6
MIDDLE_FIRST = "4352617"
RETRY_DELAYS = (0.25, 0.5, 1, 2, 4, 8, 15, 30)  # seconds

Message = dict[str, Any]


class Stop(Exception):
    """The round cannot go on, for a reason fit to show the user."""


def last_disc_wins(moves: str, colour: int) -> bool:
    """Whether the last disc makes four, were it of `colour` (0 is Red)."""
    cells = [(int(column), moves.count(column, 0, turn)) for turn, column in enumerate(moves)]
    x, y = cells[-1]
    own = {*cells[colour:-1:2], (x, y)}
    return any(
        all((x + step * dx, y + step * dy) in own for step in range(start, start + 4))
        for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1))
        for start in range(-3, 1)
    )


def choose_column(moves: str) -> int:
    """Wins if it can, blocks if it must, or else plays nearest the middle."""
    free = [column for column in MIDDLE_FIRST if moves.count(column) < ROWS]
    mover = len(moves) % 2
    for colour in (mover, 1 - mover):
        for column in free:
            if last_disc_wins(moves + column, colour):
                return int(column)
    return int(free[0])


def result_of(room: Message) -> str | None:
    """How the round ended, or None while it goes on."""
    moves = room["moves"]
    if room["resigned"] is not None:
        return f"Red {'loses' if room['resigned'] == room['red'] else 'wins'} by resignation"
    last_mover = (len(moves) - 1) % 2
    if moves and last_disc_wins(moves, last_mover):
        return "Red wins" if last_mover == 0 else "Red loses"
    return "Draw" if len(moves) == COLUMNS * ROWS else None


class Player:
    """Holds what outlives a connection: the token and the code lead back to the seat."""

    def __init__(self, address: str, code: str | None) -> None:
        self.address = address
        self.code = code
        self.token: str | None = None
        self.failures = 0

    async def play(self) -> Message:
        """Returns the room once its round is over, reconnecting as needed."""
        while True:
            try:
                async with websockets.connect(self.address) as socket:
                    return await self.converse(socket)
            except (OSError, asyncio.TimeoutError, websockets.WebSocketException) as error:
                # If the server has never said hello, the address is probably wrong, so do not
                # retry.
                if self.token is None or self.failures == len(RETRY_DELAYS):
                    reason = str(error) or "timed out"
                    raise Stop(f"Cannot reach {self.address}: {reason}") from error
            print("Connection lost; rejoining.", file=sys.stderr)
            await asyncio.sleep(RETRY_DELAYS[self.failures])
            self.failures += 1

    async def converse(self, socket: websockets.WebSocketClientProtocol) -> Message:
        # The played revision resets with each connection, so that a lost move is sent again.
        played_revision = None
        while True:
            message = json.loads(await socket.recv())
            match message["type"]:
                case "hello":
                    self.token = self.token or message["token"]
                    await socket.send(json.dumps(self.entry()))
                case "room":
                    self.note_entry(message["code"])
                    if result_of(message):
                        return message
                    moves, revision = message["moves"], message["revision"]
                    seat_to_move = (message["red"] + len(moves)) % 2
                    # The server sends the same revision again when someone arrives or leaves.
                    if seat_to_move == message["you"] and revision != played_revision:
                        drop = {"revision": revision, "column": choose_column(moves)}
                        await socket.send(json.dumps({"type": "drop", **drop}))
                        played_revision = revision
                case "refused" if message["code"] == "stale":
                    pass  # The newer room prompts a new move.
                case "refused" if message["code"] in ("too_fast", "too_many_connections"):
                    raise ConnectionError(message["message"])
                case "refused":
                    raise Stop(f"Refused ({message['code']}): {message['message']}")
                case "closed":
                    raise Stop("The room has ended.")

    def entry(self) -> Message:
        way_in = {"type": "create"} if self.code is None else {"type": "join", "code": self.code}
        return {**way_in, "version": VERSION, "token": self.token, "name": "Python"}

    def note_entry(self, code: str) -> None:
        if self.code is None:
            print(f"{code[:4]}-{code[4:]}", flush=True)
        self.code = code
        self.failures = 0


def socket_address(site: str) -> str:
    parts = urlsplit(site)
    scheme = {"http": "ws", "https": "wss"}.get(parts.scheme)
    # Reading `port` also raises ValueError if the port is not valid.
    if not scheme or not parts.hostname or parts.port == 0:
        raise ValueError("expected an address such as http://localhost:8080/")
    return urlunsplit((scheme, parts.netloc, parts.path.rstrip("/") + "/rooms", "", ""))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", metavar="URL", help="the site, such as http://localhost:8080/")
    parser.add_argument("code", metavar="CODE", nargs="?", help="the room; omit it to open one")
    arguments = parser.parse_args()
    try:
        address = socket_address(arguments.url)
    except ValueError as error:
        parser.error(f"URL: {error}")

    try:
        room = asyncio.run(Player(address, arguments.code).play())
    except Stop as reason:
        sys.exit(str(reason))
    except KeyboardInterrupt:
        sys.exit(130)
    # The client sends no `leave`, so that its seat keeps the room open until the opponent has seen
    # the end.
    print(f"Moves: {room['moves']}")
    print(f"Result: {result_of(room)}")


if __name__ == "__main__":
    main()
