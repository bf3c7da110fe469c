"""Runs each benchmark and prints one table. To add rows, add a function to `BENCHMARKS`."""

from argparse import ArgumentParser

from playwright.sync_api import sync_playwright

from bench import deal, evenings, forecast, live_load, live_tap, memory, odds, scenes, startup, taps
from bench.rig import Rig, hosted
from bench.rows import HEADING
from bench.stock import stock_site
from tableside.host import site

BENCHMARKS = {
    "startup": startup.measure,
    "taps": taps.measure,
    "deal": deal.measure,
    "evenings": evenings.measure,
    "scenes": scenes.measure,
    "odds": odds.measure,
    "forecast": forecast.measure,
    "verdicts": forecast.verdicts,
    "memory": memory.measure,
    "live": live_tap.measure,
    "broker": live_load.measure,
}


def main() -> None:
    parser = ArgumentParser(prog="bench", description="Time Tableside beside its baselines.")
    parser.add_argument("--runs", type=int, default=5, help="samples behind each median")
    parser.add_argument("--phone", action="store_true", help="slow the CPU and the network")
    parser.add_argument("--only", choices=BENCHMARKS, nargs="+", default=list(BENCHMARKS))
    arguments = parser.parse_args()

    with hosted(site.load()) as ours, hosted(stock_site()) as stock, sync_playwright() as driver:
        rig = Rig(driver, ours, stock, arguments.runs, arguments.phone)
        print(HEADING, flush=True)
        for name in arguments.only:
            for row in BENCHMARKS[name](rig):
                print(row, flush=True)


if __name__ == "__main__":
    main()
