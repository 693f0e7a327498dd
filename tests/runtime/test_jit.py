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
