"""The command lines to record. Between them they must use every command, flag, alias and listed value."""

from typing import NamedTuple

from common.values import Mode


class Line(NamedTuple):
    """The words after `kinkou`, how much of the outcome must stay, the standard input and the exit status."""

    words: str
    mode: Mode = "exact"
    typed: str = ""
    status: int = 0


PRIZES = "--payouts 5,3,2 --field 10x2 --bounties 1 --progressive --field-bounty 2"
CASH = "--blinds 1/2 --ante 0.2 --bb-ante 1 --rake 5 --rake-cap 1 --bounty 1"
EFFORT = "--target 0.003 --max-deals 2e7 --seed 1"
SHEET = "game.xlsx --sheet Chart --as matchups"
MARKET = "--firms 3 --demand 100,2 --costs 10,12,1/3"
RULES = ("power-number", "order", "tight", "loose", "maniac")
NOTATIONS = {"links": "1>2", "lines": "1 2", "maxima": "[[1,[2]]]", "matrix": "01 00", "digraph6": "&AO"}
SIDES = {"row": "matchups", "column": "payoffs"}
GAMES = "classic french clock4 king-flea guangdong guangdong-printed malaysian wuxing rpsls same-different circle9"
INGREDIENTS = (
    "own-history counts joint-contexts forgetting shifts windows simplicity second-guessing logistic hedge fallback"
)


def out(*extensions: str) -> str:
    return " ".join(f"--out out.{extension}" for extension in extensions)


def each(flag: str, values: str) -> str:
    return " ".join(f"{flag} {value}" for value in values.split())


SAMPLED = [
    f"poker solve --stacks 10,10 --json {out('json', 'csv', 'svg', 'png', 'playbook')}",
    f"poker solve --stacks 8,6,7 {PRIZES} {EFFORT} --hero BB --vs SB --hand AA --max-seconds 200 --json",
    f"poker solve --stacks 20,16 {CASH} --lock SB=random --spot A --min-gain 0.5 --portable --json",
    f"poker audit --stacks 8,6 {PRIZES} {EFFORT} --numbers grid.txt --hero SB --json {out('json', 'csv')}",
    f"poker audit --stacks 20,16 {CASH} --range SB=22+ --json",
    *(f"poker audit --stacks 10,10 --rule {rule} --json" for rule in RULES),
    f"poker book --seats 2 --from 4 --to 6 --step 2 --spot first --json {out('json', 'csv', 'svg', 'png', 'html')}",
    f"poker book --seats 2 --from 5 --to 5 {PRIZES} {EFFORT} --all-spots --sweep depths --json",
    f"poker book --seats 2 --from 4 --to 8 --step 4 {CASH} --fit fitted.tsv --json",
    f"poker review hand.txt --json {out('json', 'csv')}",
    "poker review hand.txt --hero Cy --payouts 6,4 --progressive --max-stack 20 --seed 1 --json",
    "poker review hand.txt --payouts 6,4 --no-bounties --json",
    "poker equity AA KK 30% random --seed 1 --json",
    "poker play --simulate 2e5 --seats 2 --stack 4 --ante 0.1 --bb-ante 0.5 --rake 2 --rake-cap 1 --seed 1 --json",
]

EXACT = [
    "--help",
    "-h",
    "--version",
    "-V",
    "help poker",
    *(f"completions {shell}" for shell in ("bash", "elvish", "fish", "powershell", "zsh")),
    "poker equity AsKd QQ --json --threads 1",
    "poker equity AsKs JJ+ 7c7d --board Qs9s2h --json",
    "poker icm --stacks 50,30,20 --payouts 5,3,2 --json",
    f"poker power-number --stacks 8,6,7 {PRIZES} --json",
    f"poker power-number --stacks 20,16,30 {CASH} --hero BTN --hand K9o --numbers grid.txt --json",
    *(f"janken solve {game} --json" for game in GAMES.split()),
    *(f"janken solve {game}" for game in ("two-hands", "gunjin")),
    f"janken solve {SHEET} --json {out('json', 'csv', 'nfg')}",
    "janken solve '1 1; 2.1 0; 0 2' --as payoffs --json",
    "janken solve 'sword > axe > lance > sword; bow > sword' --json",
    f"janken draw {SHEET} {out('svg', 'png')}",
    "janken draw '1 0; 0 2' --as payoffs",
    *(f"janken draw classic --kind {kind} {out('svg')}" for kind in ("graph", "clock", "heat", "heatmap", "heat-map")),
    "janken balance malaysian --slack 0.1 --json",
    f"janken balance {SHEET} --mix 2,1,1 --json {out('csv', 'nfg')}",
    f"janken balance '1 0; 0 2' --as payoffs {out('json')}",
    "janken compare classic french --json",
    f"janken compare game.xlsx {SHEET}",
    "janken compare '1 0; 0 2' '1 0; 0 3' --as payoffs --json",
    "janken crowd 6 --json",
    *(f"janken crowd 5 --rule {rule} --group 3 --json" for rule in ("janken", "minority", "ring")),
    "janken crowd 4 --rule MAJORITY --bias 0.9 --json",
    "janken habits throws.csv --json",
    f"janken habits letters.csv --game {SHEET} --side row",
    "janken habits letters.csv --game game.xlsx --as payoffs --side column",
    "janken list 4",
    "janken list 5 --efficient --fully-mixed --json",
    "janken list 7 --fair --circular --count",
    "janken list 6 --most-amusing --count",
    "janken list 6 --shard 1/2 --count",
    "janken census 6 --json",
    f"janken census 7 --shard 1/2 {out('json')}",
    f"janken merge janken-0.json janken-1.json --json {out('json')}",
    f"market solve '1>2 1>3 2>4' --steps --json {out('csv', 'tex', 'mac')}",
    f"market solve 'Toyota>Honda>Mazda' {MARKET} {out('json')}",
    "market solve '1>2' --costs 0,0.9 --json",
    "market solve --file structures.txt --json",
    *(f"market solve '1>2' --format {name}" for name in ("text", "json", "csv", "latex", "maxima")),
    *(f"market solve '{text}' --notation {name} --json" for name, text in NOTATIONS.items()),
    f"market links '1>2' {MARKET} --json",
    *(f"market links '{text}' --notation {name}" for name, text in NOTATIONS.items()),
    f"market draw '1>2' {MARKET} {out('svg', 'png', 'dot', 'gv')}",
    *(f"market draw '{text}' --notation {name}" for name, text in NOTATIONS.items()),
    *(f"market draw '1>2' --format {name}" for name in ("svg", "png", "dot")),
    *(f"market draw {flag} 2" for flag in ("--sheet", "--all")),
    *(f"market list 3 --format {name}" for name in (*NOTATIONS, "dot")),
    "market list 3 --notation lines",
    "market list 5 --shard 1/2 --count",
    f"market census 3 --json {out('json', 'csv')}",
    *(f"market census 3 {out(extension)}" for extension in ("jsonl", "ndjson")),
    "market census 5 --shard 1/2 --json",
    f"market merge market-0.json market-1.json --json {out('json')}",
]

# These read from a person, and print only for one.
PLAYED = {
    f"poker train --stacks 8,6 {PRIZES} --hero BB --hands 2 --history new.json --seed 1": "a\nf\n",
    f"poker train --seats 2 {CASH} --seed 1": "f\nquit\n",
    **{
        f"poker play --seats 2 --stack 3 --bots {bot} --hands 1 --seed 1": "a\n"
        for bot in ("equilibrium", "order", "tight")
    },
    "poker play --seats 3 --stack 3 --bots loose,maniac --hands 1 --seed 1": "f\n",
    "poker play --sit-and-go --seats 3 --payouts 2,1 --level-hands 1 --hands 2 --seed 1": "f\nf\n",
    "poker play --sng --seats 2 --seed 1": "quit\n",
    **{
        f"janken play game.xlsx --sheet Chart --as {reading} --side {side} --rounds 2 --seed 1 {out('csv')}": "a\nb\n"
        for side, reading in SIDES.items()
    },
    **{f"janken bot game.xlsx --sheet Chart --as {reading} --side {side}": "a\n" for side, reading in SIDES.items()},
    **{f"janken bot --seed 1 --without {name}": "rock\n" for name in INGREDIENTS.split()},
}

REFUSED = [
    "no-such-command",
    "poker solve --stacks 10",
    "poker solve --stacks 10,10 --no-such-flag",
    "poker review no-such-file.txt",
    "janken solve 'a > a'",
    "janken merge janken-0.json",
    "market solve '1>2 2>1'",
]

LINES = [
    *(Line(words, "sampled") for words in SAMPLED),
    *(Line(words) for words in EXACT),
    *(Line(words, typed=typed) for words, typed in PLAYED.items()),
    *(Line(words, status=2) for words in REFUSED),
    Line("market solve - --json", typed="1>2\n"),
    Line("poker solve --stacks 10,10,10 --target 0.00001 --max-deals 1e5", status=3),
]
