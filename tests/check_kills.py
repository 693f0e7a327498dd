"""Kill a build, a publish and a server worker at random moments: python tests/check_kills.py [TIMES]

After each kill, the last good build must open and answer. It takes minutes, so it is not part of the test suite.
"""

import contextlib
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
import requests

import xlexica
from support.servers import XLEXICA, has_ended, serve, wait_for
from support.wikis import SAMPLE

DUMPS = sorted(SAMPLE.glob("[de][en]wiki*.xml"))


def assert_whole(root):
    lexica = xlexica.open(root)
    assert [found.title for found in lexica.annotate("Wien", lang="de", output_lang="en").annotations] == ["Vienna"]
    ((counted,),) = (
        row.values() for row in lexica.query("SELECT (COUNT(*) AS ?n) { {?s ?p ?o} UNION {GRAPH ?g {?s ?p ?o}} }")
    )
    assert counted == sum(dump.triples for dump in lexica.info().dumps)


def kill_often(root, commands, times, pick):
    """Each command changes the build, and they take turns. Half the kills fall near the end, where the switch is."""

    def run(command, seconds=None):
        process = subprocess.Popen([*XLEXICA, *map(str, command)], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        try:
            errors = process.communicate(timeout=seconds)[1]
        except subprocess.TimeoutExpired:
            process.kill()
            process.communicate()
            return True
        assert process.returncode == 0, errors.decode()
        return False

    durations = []
    for command in commands:
        started = time.monotonic()
        run(command)
        durations.append(time.monotonic() - started)
    killed = turn = 0
    while killed < times:
        turn = (turn + 1) % len(commands)
        killed += run(commands[turn], durations[turn] * pick.uniform(pick.choice([0.05, 0.7]), 1))
        assert_whole(root)
    run(commands[0])
    assert_whole(root)


def kill_workers(root, times, pick):
    def answers():
        try:
            linked = requests.get(f"{server.url}/annotate", {"text": "Wien", "lang": "de"}, timeout=30)
            asked = requests.get(f"{server.url}/sparql", {"query": f"ASK {{ ?s ?p ?o }} #{pick.random()}"}, timeout=30)
        except (requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
            return False
        assert linked.json()["annotations"][0]["title"] == "Wien"
        return asked.ok

    def workers():
        """Server and query processes, whether at work or still starting."""
        try:
            children = psutil.Process(server.process.pid).children(recursive=True)
            return [each for each in children if not has_ended(each) and "tracker import" not in str(each.cmdline())]
        except psutil.NoSuchProcess:
            return []

    with serve(root, "--workers", 2) as server:
        for _ in range(times):
            if pick.random() < 0.5:
                wait_for(answers)
            time.sleep(pick.random())
            victim = pick.choice(wait_for(workers))
            with contextlib.suppress(psutil.NoSuchProcess):
                victim.kill()
            wait_for(lambda victim=victim: has_ended(victim))
        wait_for(answers)
        family = wait_for(workers)
        server.process.kill()
        wait_for(lambda: all(map(has_ended, family)))
    assert_whole(root)


if __name__ == "__main__":
    times, pick = int(sys.argv[1]) if sys.argv[1:] else 50, random.Random(0)
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder, "build")
        build, link = ["build", *DUMPS, "--out", root], ["crosslink", root, "de", "en"]
        xlexica.build(DUMPS, root)
        kill_workers(root, times, pick)
        print(f"{times} server workers killed", flush=True)
        kill_often(root, [[*build, "--no-page-links"], build], times, pick)
        print(f"{times} builds killed", flush=True)
        publish = [*link, "--out", Path(folder, "links.tsv"), "--publish"]
        kill_often(root, [publish, [*publish, "--min-confidence", "0.1"]], times, pick)
        print(f"{times} publishes killed", flush=True)
