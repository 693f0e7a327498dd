"""The command as a process: pipes, signals and exit statuses."""

import json
import os
import shutil
import signal
import subprocess
from subprocess import PIPE, STDOUT

import pytest

import xlexica
from support.servers import XLEXICA


def into_closed_pipe(*words, stderr=PIPE):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as pipe:
        return subprocess.run([*XLEXICA, *map(str, words)], stdout=pipe, stderr=stderr, text=True)


@pytest.mark.parametrize("words", [("query", "SELECT * { ?s ?p ?o }"), ("info",)])
def test_a_reader_that_leaves_is_no_error(sample_dir, words):
    ended = into_closed_pipe(words[0], sample_dir, *words[1:])
    assert (ended.returncode, ended.stderr) == (0, "")


def test_links_are_published_although_nobody_reads_the_table(sample_dir, tmp_path):
    root = shutil.copytree(sample_dir, tmp_path / "lexica")
    assert into_closed_pipe("crosslink", root, "de", "en", "--publish", "--out", "-", stderr=STDOUT).returncode == 0
    assert xlexica.open(root).query("ASK { GRAPH ?graph { ?left owl:sameAs ?right } }")


def test_a_line_is_answered_while_the_next_is_unfinished_and_ctrl_c_ends_by_its_signal(sample_dir):
    def hear_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # a shell's background jobs ignore it

    command = [*XLEXICA, "annotate", sample_dir, "--jsonl", "-"]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, bufsize=0, preexec_fn=hear_ctrl_c) as process:
        for number, sent in enumerate([b'{"id": 0, "text": "Wien"}\n{"id": 1, "te', b'xt": "Prag"}\n']):
            process.stdin.write(sent)
            reply = json.loads(process.stdout.readline())
            assert (reply["id"], len(reply["annotations"])) == (number, 1)
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (-signal.SIGINT, b"")


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        (["--version"], 0, "xlexica, version"),
        (["info", "-h"], 0, "--verify"),
        (["inf"], 2, "No such command"),
        (["annotate", ".", "--text", "a", "--min-confidence", "50"], 1, "from 0 to 1, not '50'"),
    ],
)
def test_help_and_mistakes(words, status, said):
    ended = subprocess.run([*XLEXICA, *words], capture_output=True, text=True)
    assert ended.returncode == status
    assert said in ended.stdout + ended.stderr
