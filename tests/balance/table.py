"""Prints the table of docs/balance.md from the logs of `breath-cli simulate`."""

import argparse
import json
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from statistics import mean, median
from typing import Any

Run = dict[str, Any]
LATE_LEVEL = 7


class Simulator:
    def __init__(self, arguments: argparse.Namespace) -> None:
        self.program: str = arguments.program
        self.flags = ["--runs", str(arguments.runs), "--seed", str(arguments.seed), "--content", arguments.content]
        self.content = json.loads(self.output("content", arguments.content, "--json"))

    def output(self, *words: str) -> str:
        return subprocess.run([self.program, *words], check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout

    def ids(self, kind: str) -> list[str]:
        return [entry["id"] for entry in self.content[kind]]

    def runs(self) -> tuple[list[Run], dict[str, float]]:
        """The planner's runs, and how often it kept each item that it had in the satchel at a rest."""
        with tempfile.TemporaryDirectory() as folder:
            log = Path(folder) / "runs.jsonl"
            items = json.loads(self.output("simulate", *self.flags, "--log", str(log), "--json"))["items"]
            runs = [json.loads(line) for line in log.read_text(encoding="utf-8").splitlines()]
        kept = {item["id"]: 100 * item["kept"] / item["offered"] for item in items}
        return runs, {item: kept.get(item, 0) for item in self.ids("items")}

    def wins(self, flag: str, values: list[str], *more: str) -> dict[str, float]:
        """The percentage of runs won with each value of the flag."""

        def play(value: str) -> float:
            result = json.loads(self.output("simulate", *self.flags, flag, value, *more, "--json"))
            return float(100 * result["wins"] / result["runs"])

        return {value: play(value) for value in values}


def row(measure: str, result: str) -> None:
    print(f"| {measure} | {result} |", flush=True)


def listed(percentages: dict[str, float]) -> str:
    return ", ".join(f"{name} {percent:.1f}%" for name, percent in percentages.items())


def leading_family(belt: list[str], families: dict[str, str]) -> str:
    """The family with the most items, if that is at least two. Of equals, the one that is first on the belt."""
    counts = Counter(families[item] for item in belt if families[item] != "plain").most_common(1)
    return counts[0][0] if counts and counts[0][1] > 1 else "none"


def report_belts(wins: list[Run], families: dict[str, str]) -> None:
    leaders = Counter(leading_family(run["belt"], families) for run in wins)
    row("Winning belts led by each family", listed({name: 100 * n / len(wins) for name, n in leaders.most_common()}))
    items = Counter(item for run in wins for item in run["belt"])
    row("The commonest items on them", listed({name: 100 * n / len(wins) for name, n in items.most_common(3)}))
    belt, plain, ranked = (median(run[key] for run in wins) for key in ("belt_hit", "random_hit", "ranked_random_hit"))
    row("Final belt against a random one; at equal ranks", f"{belt / plain:.0f}x; {belt / ranked:.1f}x")


def report_attacks(runs: list[Run], first_power: int) -> None:
    late = Counter(number for run in runs for level, number, _ in run["attacks"] if level >= LATE_LEVEL)
    twelves = sum(count for number, count in late.items() if number > 0 and number % 12 == 0)
    favourite, count = late.most_common(1)[0]
    row(
        "Attacks from level 7 on a multiple of 12; on one number",
        f"{100 * twelves / late.total():.1f}%; {100 * count / late.total():.1f}% ({favourite})",
    )
    for name, average in (("mean", mean), ("median", median)):
        first, ninth, last = (
            average(damage for run in runs for at, _, damage in run["attacks"] if at == level) for level in (1, 9, 12)
        )
        row(
            f"The {name} damage of an attack on levels 1, 9 and 12",
            f"{first:,.0f}; {ninth:,.0f}; {last:,.0f} ({last / first:,.0f}x, and {last / ninth:.1f}x from level 9)",
        )
    row("Growth of power", f"{median(run['power'] for run in runs if run['won']) / first_power:.1f}x")


def report_runs(simulator: Simulator, runs: list[Run]) -> None:
    wins = [run for run in runs if run["won"]]
    row("The planner wins", f"{100 * len(wins) / len(runs):.1f}%")
    report_belts(wins, {item["id"]: item["family"] for item in simulator.content["items"]})
    report_attacks(runs, simulator.content["heroes"][0]["power"])
    forced = sum(run["forced_rounds"] for run in runs) / sum(run["rounds"] for run in runs)
    row("Rounds in which one option is best in both result and breath", f"{100 * forced:.1f}%")
    row("Wins that came within one critical of defeat", f"{100 * mean(run['close_call'] for run in wins):.1f}%")
    steps, rounds = (mean(run[key] for run in wins) for key in ("steps", "rounds"))
    row("Map steps; duel rounds, in a winning run", f"{steps:.0f}; {rounds:.0f}")


def report_items(runs: list[Run], kept: dict[str, float]) -> None:
    order = sorted(kept, key=lambda item: kept[item])
    row("Items kept least and most often", listed({item: kept[item] for item in order[:3] + order[-3:]}))
    seen = [100 * len(run["seen"]) / len(kept) for run in runs if run["won"]]
    row("Items found or offered in a winning run: mean; most", f"{mean(seen):.1f}%; {max(seen):.1f}%")


def habits(runs: list[Run]) -> dict[str, list[str]]:
    """The constant rules to try. An order starts from what the planner itself chose most often."""
    goods, tellers = (
        [name for name, _ in Counter(name for run in runs for name in run[key]).most_common()]
        for key in ("goods", "tellers")
    )
    orders = [[good] + [other for other in goods if other != good] for good in goods]
    return {
        "trail": ["trail:" + ",".join(order) for order in orders] + ["weakest:" + ",".join(goods)],
        "satchel": ["most_energy", "most_embers", "hardest_hit"],
        "rest": ["ranks", "wares"],
        "campfire": ["campfire", "campfire:" + ",".join(tellers)],
    }


def main() -> None:
    parts = ["bots", "heroes", "families", "trail", "satchel", "rest", "campfire", "difficulties"]
    parts += ["tiers", "challenges", "daily"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("content")
    parser.add_argument("--runs", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", nargs="*", choices=parts, default=parts, help="the rows besides the planner's own")
    arguments = parser.parse_args()
    simulator = Simulator(arguments)
    runs, kept = simulator.runs()
    report_runs(simulator, runs)
    report_items(runs, kept)
    families = [family["id"] for family in simulator.content["families"] if not family["plain"]]
    variants = {
        "bots": ("Other bots win", "--bot", ["passive", "greedy", "reader"]),
        "heroes": ("The planner with each hero", "--hero", simulator.ids("heroes")),
        "families": ("The planner held to each family", "--family", families),
        "difficulties": ("The planner on other difficulties", "--difficulty", ["easy", "hard"]),
        "tiers": ("The planner on each tier", "--tier", [str(n + 1) for n in range(len(simulator.content["tiers"]))]),
        "challenges": ("The planner in each challenge", "--challenge", simulator.ids("challenges")),
        "daily": ("The planner with each rule of the day", "--challenge", simulator.ids("daily_rules")),
        **{name: (f"With a constant rule for the {name}", "--habit", tried) for name, tried in habits(runs).items()},
    }
    for part in arguments.only:
        measure, flag, values = variants[part]
        row(measure, listed(simulator.wins(flag, values)))


if __name__ == "__main__":
    main()
