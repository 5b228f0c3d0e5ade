"""A tug of war, written as release 1.0 asked: with its flags, and through the player's table."""

from tilegames.api import About, Board, Canvas, Finding, Game, Option, Player, Refused
from tilegames.api import Stat, Status, Verdict, View

PULLS = {"west": -1, "east": 1}


class Tug(Game):
    about = About(
        name="tug",
        title="Tug",
        summary="Pull the knot home",
        commands=("west", "east", "setup"),
        options=(
            Option("rival", "who pulls east", "machine", ("machine", "human")),
            Option("side", "your end", "west", ("west", "east")),
        ),
        puzzle=False,
        solvable=True,
        versus=(("rival", "human"),),
    )

    def deal(self, options, seed):
        return [Board("", "3")]

    def start(self, setup):
        return (0, int(setup.boards[0].text))

    def apply(self, state, command, tick):
        if command not in PULLS:
            raise Refused("That is no pull")
        return (state[0] + PULLS[command], state[1])

    def advance(self, state, tick):
        """The knot slips back every ten ticks."""
        knot, goal = state
        return (knot - (knot > 0) + (knot < 0), goal) if tick % 10 == 0 else state

    def status(self, state):
        knot, goal = state
        return Status.WON if knot <= -goal else Status.LOST if knot >= goal else Status.PLAYING

    def finished(self, state):
        return super().finished(state)

    def score(self, state, tick):
        return max(0, -state[0])

    def report(self, state, tick):
        return {"knot": state[0]}

    def solve(self, state, tick):
        yield None
        yield Finding(Verdict.WINS, ("west",) * (state[0] + state[1]))

    def seats(self, setup):
        return tuple(PULLS)

    def seat_of(self, state, command):
        return command if command in PULLS else None

    def standing(self, state, tick, seat):
        return self.status(state), max(0, state[0] * PULLS[seat])

    def bots(self, setup):
        if setup.options["rival"] == "human":
            return {}
        return {"east": lambda state, tick: None if tick % 4 else "east"}

    def view(self, player):
        return TugView(player)


class TugView(View):
    frame = "an attribute of the plug-in's own"

    def fit(self, width, height):
        return 30, 3

    def draw(self):
        player, canvas = self.player, Canvas(30, 3)
        table, onlooker = player.table, Player(player.table, ())
        canvas.text(0, 0, f"knot {table.match.state[0]} of {table.match.setup.boards[0].text}")
        canvas.text(0, 1, f"you {'+'.join(player.seats)}, bots {'+'.join(table.bots)}")
        canvas.text(0, 2, f"queued {len(player.queues['west'])} {onlooker.seats} {table.private}")
        return canvas

    def press(self, action):
        if action == "left":
            self.player.play("west", seat="west")
        elif action == "right":
            self.player.play("east")
        elif action == "up":
            self.player.play("setup")
        elif action == "down":
            self.player.cancel("west")
            self.player.refusal = "You let go"

    def stats(self):
        return [Stat("Tick", str(self.player.table.match.tick))]
