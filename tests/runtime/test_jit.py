import os
import subprocess
import sys

KERNEL = "from xlexica.runtime.jit import kernel\n@kernel\n"
CALLEE = KERNEL + "def answer(): return {}"
CALLER = "from kernels.callee import answer\n" + KERNEL + "def ask(): return answer()"


def test_a_cached_kernel_follows_a_change_in_another_file(tmp_path):
    (package := tmp_path / "kernels").mkdir()
    (package / "caller.py").write_text(CALLER)
    script = "from kernels.caller import ask; print(ask(), ask.stats.cache_hits.total())"

    def asked(answer):
        (package / "callee.py").write_text(CALLEE.format(answer))
        return subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True).split()

    assert [asked(1), asked(1), asked(42)] == [["1", "0"], ["1", "1"], ["42", "0"]]


def test_kernels_run_where_nothing_is_writable(tmp_path):
    (tmp_path / "alone.py").write_text(CALLEE.format(42))
    (blocked := tmp_path / "__pycache__").touch()  # a file in its place stops root too
    script = "from alone import answer; print(answer())"
    environment = os.environ | dict.fromkeys(("XDG_CACHE_HOME", "NUMBA_CACHE_DIR"), str(blocked))
    result = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=environment, capture_output=True)
    assert (result.stdout.strip(), result.stderr.count(b"NUMBA_CACHE_DIR")) == (b"42", 1)


def test_compiling_is_announced_once_and_only_when_it_happens(tmp_path):
    script = "import numpy as np; from xlexica.runtime.hashing import empty_table as make; make(1); make(np.int32(1))"
    options = {"env": os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}, "capture_output": True, "check": True}
    runs = [subprocess.run([sys.executable, "-c", script], **options) for _ in range(2)]
    assert [run.stderr.count(b"is compiling") for run in runs] == [1, 0]


def test_of_two_processes_that_need_a_kernel_at_once_one_compiles_it(tmp_path):
    (tmp_path / "alone.py").write_text(CALLEE.format(42))
    script = (
        "from alone import answer; from xlexica.runtime.hashing import empty_table; "
        "from numba import njit; njit(empty_table.py_func)(1); "  # only a process that has had to compile takes turns
        "print(flush=True); input(); answer(); print(answer.stats.cache_hits.total())"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    both = [subprocess.Popen([sys.executable, "-c", script], cwd=tmp_path, **pipes) for _ in range(2)]
    for process in both:
        process.stdout.readline()
    for process in both:
        print(file=process.stdin, flush=True)
    assert sorted(process.communicate()[0].strip() for process in both) == ["0", "1"]
