import os
import sys

import pytest

from benchmarks.harness import MB, folder_size, measure, table

HOLDER = "import sys; held = b'x' * 100_000_000; print(flush=True); sys.stdin.read()"
PARENT = f"""
import subprocess, sys, time
children = [subprocess.Popen([sys.executable, "-c", {HOLDER!r}], stdin=-1, stdout=-1) for _ in range(2)]
for child in children:
    child.stdout.readline()
time.sleep(1)
for child in children:
    child.communicate()
"""
# The threads end together, after two CPU seconds: a sample that met a straggler would count as one core.
HASHERS = """
import hashlib, signal, sys, threading
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGPROF])
for _ in range(int(sys.argv[1])):
    threading.Thread(target=hashlib.pbkdf2_hmac, args=("sha256", b"", b"", 10**9), daemon=True).start()
signal.setitimer(signal.ITIMER_PROF, 2)
signal.sigwait([signal.SIGPROF])
"""


def test_memory_is_summed_over_the_process_tree():
    assert 200 * MB < measure(sys.executable, "-c", PARENT).memory < 300 * MB


@pytest.mark.parametrize("threads", [1, 3])
def test_time_on_one_core_is_told_from_time_that_threads_share(threads):
    usage = measure(sys.executable, "-c", HASHERS, threads)
    assert (usage.alone > usage.cpu / 2) == (threads == 1)


def test_a_failed_command_gives_its_message_and_no_figures():
    with pytest.raises(SystemExit, match=r"status 1:\nno such dump"):
        measure(sys.executable, "-c", "exit('no such' + ' dump')")


def test_hard_links_count_once(tmp_path):
    (tmp_path / "one").write_bytes(os.urandom(MB))
    (tmp_path / "two").hardlink_to(tmp_path / "one")
    assert folder_size(tmp_path) < 1.5 * MB


def test_table():
    assert table(["a", "b"], [[1234, 0.12345], ["x", 1234.5678]]) == (
        "| a | b |\n| --- | --- |\n| 1,234 | 0.123 |\n| x | 1,235 |\n"
    )
