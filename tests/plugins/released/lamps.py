from tilegames.api import STEPS, About, Board, Canvas, Dice, Game, Option, Refused
from tilegames.api import Stat, Status, Style, View, numbers, palette

SIZE = 5
PLACES = [(x, y) for y in range(SIZE) for x in range(SIZE)]


def flip(lit, x, y):
    """A lamp switches together with its four neighbours."""
    return lit ^ {(a, b) for a, b in PLACES if abs(a - x) + abs(b - y) <= 1}


def rows(lit):
    return ["".join(".*"[(x, y) in lit] for x in range(SIZE)) for y in reversed(range(SIZE))]


class Lamps(Game):
    about = About(
        name="lamps",
        title="Lamps",
        summary="Put out every lamp",
        rules=("{act} switches a lamp and its neighbours. Put them all out.",),
        commands=("flip X Y",),
        options=(Option("flips", "how scrambled the deal is", 3, range(1, 6)),),
    )

    def deal(self, options, seed):
        lit = frozenset()
        for place in Dice(seed).shuffled(PLACES)[: options["flips"]]:
            lit = flip(lit, *place)
        return [Board("", "\n".join(rows(lit)))]

    def start(self, setup):
        lines = [row.text for row in reversed(setup.boards[0].rows())]
        return frozenset((x, y) for x, y in PLACES if lines[y][x] == "*")

    def apply(self, lit, command, tick):
        x, y = numbers(command)
        if (x, y) not in PLACES:
            raise Refused("There is no lamp there")
        return flip(lit, x, y)

    def status(self, lit):
        return Status.PLAYING if lit else Status.WON

    def score(self, lit, tick):
        return 0 if lit else max(1, 100 - tick // 5)

    def report(self, lit, tick):
        return {"board": rows(lit)}

    def moves(self, lit):
        return [f"flip {x} {y}" for x, y in PLACES]

    def view(self, player):
        return LampsView(player)


class LampsView(View):
    x = y = SIZE // 2

    def fit(self, width, height):
        return 6 * SIZE, 2 * SIZE

    def draw(self):
        canvas = Canvas(6 * SIZE, 2 * SIZE)
        for x, y in PLACES:
            lit = (x, y) in self.state
            face = ("[{}]" if (x, y) == (self.x, self.y) else " {} ").format(" * " if lit else "   ")
            style = Style(palette.BLACK, palette.YELLOW.solid) if lit else Style(bg=palette.RAISED)
            canvas.text(6 * x, 2 * (SIZE - 1 - y), face, style)
        return canvas

    def press(self, action):
        if action == "act":
            self.player.play(f"flip {self.x} {self.y}")
        elif action in STEPS:
            across, down = STEPS[action]
            self.x, self.y = (self.x + across) % SIZE, (self.y - down) % SIZE

    def stats(self):
        return [Stat("Lit", str(len(self.state)))]
