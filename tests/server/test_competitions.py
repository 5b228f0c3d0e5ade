"""Races, contests and matches through OpenSSH, over dropped links and crashes."""

import json

from tests.support.ssh import TWO_BLASTS, add_pack, admin, in_lobby
from tests.support.terminal import wait_until


def start_match(join, server):
    ann, bob = (in_lobby(join(server, name)) for name in ("ann", "bob"))
    ann.choose("Start a Grid Game match")
    ann.choose("Offer this match")
    bob.choose("Join ann")
    for player in (ann, bob):
        player.expect(r"v bob \(blue\)")
    return ann, bob


def crash(server):
    server.process.kill()
    server.process.wait()


def test_three_race_on_the_clubs_board_through_a_crash(serve, join, tmp_path, home):
    add_pack(tmp_path, TWO_BLASTS)
    server = serve()
    ann, bob, cy = (in_lobby(join(server, name)) for name in ("ann", "bob", "cy"))
    ann.choose("Start a puzzle race")
    ann.choose("Vertigo")
    ann.choose("Racers")
    ann.expect("Racers +‹ 3")
    ann.send("j")
    ann.expect("Pack +‹ none")
    ann.send("h")
    ann.expect("‹ club")
    ann.choose("Offer this race")
    bob.choose("Race ann at Vertigo")
    ann.expect("2 of 3")
    cy.choose("Race ann at Vertigo")
    bob.expect("ann 4 left +You 4 left +cy 4 left")
    bob.send("i")
    bob.expect("no hints")
    bob.send(" ")
    cy.expect("bob 2 left")
    bob.send("u")
    bob.expect("no undo")
    wait_until(lambda: "blast" in next(home.glob("server/matches/*.race")).read_text())
    crash(server)

    server = serve()
    bob, ann = join(server, "bob"), join(server, "ann", "vertigo")
    ann.expect("You 4 left +bob 2 left +cy away")
    bob.expect("You 2 left")
    bob.send(" ")
    bob.expect("You win the race!")
    ann.expect("bob 1st")
    ann.send("q")
    ann.choose("Forfeit and leave")
    bob.expect("ann left")


def test_a_contest_is_one_fair_attempt_that_survives_a_dropped_link(serve, join, tmp_path):
    server = serve()
    (tmp_path / "board.txt").write_text(TWO_BLASTS)
    options = ("--board", tmp_path / "board.txt", "--seed", "hush", "--days", "7")
    assert "hush" not in admin("contest", "vertigo", *options)
    ann, cy = in_lobby(join(server, "ann")), in_lobby(join(server, "cy", guest=True))
    for player in (cy, ann):
        player.choose("Vertigo contest")
        player.choose("Start your one attempt")
    cy.expect("connect with an SSH key")
    ann.expect("Bricks +4")
    ann.send(" ")
    ann.expect("Bricks +2")
    cy.send("\x1b")
    cy.choose("Watch ann")
    cy.expect("a contest, so it stays hidden")
    ann.process.kill()

    again = join(server, "ann")
    again.expect("Bricks +2")
    again.send("n")
    again.expect("no second try")
    again.send(" ")
    again.choose("Leave")
    in_lobby(again).choose("Vertigo contest")
    again.expect(r"had your one attempt[\s\S]*1\. ann +won")
    (row,) = json.loads(admin("scores", "--json"))
    assert (row["name"], row["status"], row["contest"]) == ("ann", "won", 1)
    assert all(b"hush" not in each.output for each in (ann, again, cy)) and "hush" not in server.log

    add_pack(tmp_path, TWO_BLASTS)
    for options in (("--pack", "club"), ("--daily",)):
        cheat = join(server, "cy", "vertigo", "--auto", *options)
        assert cheat.finish() == 2 and "will not play it" in cheat.last_words
    admin("drop-score", row["id"])
    again.expect(r"had your one attempt[\s\S]*No one has played")


def test_leaving_a_match_asks_and_then_forfeits_with_a_rating(serve, join):
    ann, bob = start_match(join, serve())
    bob.send("qq")
    bob.choose("Forfeit and leave")
    ann.expect(r"ann wins by\W+forfeit[\s\S]*1216 \(\+16\)")
    ann.choose("Leave")
    ann.choose("Grid Game ratings")
    ann.expect(r"1\. ann +1-0-0 +1216\n.*2\. bob +0-0-1 +1184")

    def results():
        return {row["name"]: row["status"] for row in json.loads(admin("scores", "--json"))}

    wait_until(lambda: results() == {"ann": "won", "bob": "lost"})


def test_a_crashed_match_reopens_on_the_one_server_that_its_players_choose(serve, join, home):
    server = serve()
    _, bob = start_match(join, server)
    bob.send(":slide 0 10 s\r")
    (path,) = wait_until(lambda: list(home.glob("server/matches/*.match")))
    wait_until(lambda: "slide" in path.read_text())
    crash(server)
    first, second = serve(), serve()
    join(second, "ann").expect("for bob to come back")
    join(first, "bob").expect("Lobby")
    assert sorted(each["name"] for each in json.loads(admin("who", "--json"))) == ["ann", "bob"]
    assert first.stop() == 0 and path.exists()
    join(second, "bob").expect(r"v bob \(blue\)[\s\S]*\b21\b")
