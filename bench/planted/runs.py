"""Decides whether a run tells two versions of a kernel apart. `assay check` has no part in that."""
import math
import os
import re
import signal
import subprocess
from pathlib import Path

from .kernels import Array, Kernel

OPT = "mlir-opt-22"
RUNNER = ["mlir-runner-22", "-e", "main", "--entry-point-result=void", "-O0",
          "--shared-libs=/usr/lib/llvm-22/lib/libmlir_c_runner_utils.so"]
LOWERING = ",".join([
    "func.func(lower-vector-mask,lower-vector-multi-reduction)",
    "one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops}",
    "convert-linalg-to-loops", "scf-forall-to-for", "convert-vector-to-scf", "expand-strided-metadata", "lower-affine",
    "convert-vector-to-llvm", "convert-scf-to-cf", "convert-to-llvm", "reconcile-unrealized-casts"])
CPU_SECONDS = 5
WALL_SECONDS = 10
# Far above what rounding explains, and fifty times the default of `assay check`.
TOLERANCE = 0.05
INEXACT = re.compile(r"fastmath<|math\.|vector\.(multi_)?reduction")


def driver(kernel: Kernel) -> str:
    """A @main that calls the kernel on dense arrays of small, scrambled numbers, and prints what it wrote."""
    def dense(array: Array, salt: int) -> Array:
        axes = array.shape.split()

        def element(_: str) -> str:
            mix = kernel.index(salt * 7919)
            for at in range(len(axes)):
                mix = kernel.value(f"arith.addi {mix}, {kernel.value(f'linalg.index {at} : index')} : index")
                mix = kernel.value(f"arith.muli {mix}, {kernel.index(2654435761)} : index")
                mix = kernel.value(f"arith.remui {mix}, {kernel.index(1000003)} : index")
            mix = kernel.value(f"arith.muli {mix}, {mix} : index")
            mix = kernel.value(f"arith.remui {mix}, {kernel.index(65521)} : index")
            mix = kernel.value(f"arith.remui {mix}, {kernel.index(17)} : index")
            mix = kernel.value(f"arith.subi {mix}, {kernel.index(7)} : index")
            if not kernel.is_float:
                return kernel.value(f"arith.index_cast {mix} : index to {kernel.element}")
            whole = kernel.value(f"arith.index_cast {mix} : index to i32")
            return kernel.op("mul", kernel.value(f"arith.sitofp {whole} : i32 to {kernel.element}"),
                             kernel.constant(0.25))

        sizes = [kernel.index(size) for axis, size in zip(axes, kernel.extents(array.shape)) if kernel.is_dynamic(axis)]
        return kernel.generic([], kernel.allocate(array.shape, sizes), element)

    kept = kernel.lines, kernel.stages
    kernel.lines, kernel.stages = [], []
    arguments = [dense(array, salt) for salt, array in enumerate(kernel.arguments, 1)]
    call = (f"func.call @kernel({', '.join(array.name for array in arguments)}) : "
            f"({', '.join(map(kernel.type, arguments))}) -> {kernel.result_type()}")
    if kernel.container == "tensor":
        out = Array(kernel.value(call), kernel.outputs[0].shape)
    else:
        kernel.emit(call)
        out = arguments[kernel.arguments.index(kernel.outputs[0])]
    extents = kernel.extents(out.shape)
    for at, extent in enumerate(extents):
        kernel.emit(f"scf.for %p{at} = {kernel.index(0)} to {kernel.index(extent)} step {kernel.index(1)} {{")
    kernel.emit(f"vector.print {kernel.read(out, [f'%p{at}' for at in range(len(extents))])} : {kernel.element}")
    text = "\n".join(["func.func @main() {", *kernel.lines, "}" * len(extents), "return", "}"])
    kernel.lines, kernel.stages = kept
    return text


def with_driver(module: str, main: str) -> str:
    return f"{module.rstrip().removesuffix('}')}{main}\n}}\n"


def optimize(module: str, passes: str) -> str | None:
    command = [OPT, "--mlir-disable-threading", f"--pass-pipeline=builtin.module({passes})"]
    # Bufferization takes minutes over some peeled loops.
    run = subprocess.run(["prlimit", f"--cpu={CPU_SECONDS}", "--core=0", *command], input=module, capture_output=True,
                         text=True)
    return run.stdout if run.returncode == 0 else None


def run_natively(program: str, lowering: str = LOWERING) -> list[str] | None:
    """The words that it prints, of which the last is "trap" if it faults. None if it cannot be run to an end."""
    # Bufferization takes its own output again only with `restrict`, which holds: nothing else reads a result's buffer.
    lowered = optimize(re.sub(r"(bufferization\.to_tensor \S+) :", r"\1 restrict :", program), lowering)
    if lowered is None:
        return None
    # Fresh memory gets a pattern, so that a read of it shows, and shows alike each time.
    environment = os.environ | {"MALLOC_PERTURB_": "165", "LLVM_DISABLE_SYMBOLIZATION": "1"}
    try:
        run = subprocess.run(["prlimit", f"--cpu={CPU_SECONDS}", "--core=0", *RUNNER], input=lowered, env=environment,
                             capture_output=True, text=True, errors="replace", timeout=WALL_SECONDS)
    except subprocess.TimeoutExpired as stuck:
        # The runner's crash handler can deadlock on a corrupt heap, after the C library has reported that.
        return ["trap"] if stuck.stderr else None
    if -run.returncode in (signal.SIGSEGV, signal.SIGBUS, signal.SIGABRT):
        return ["trap"]
    return run.stdout.split() if run.returncode == 0 else None


def number(word: str) -> float:
    try:
        return float(word)
    except ValueError:
        return math.nan


def differ(before: list[str], after: list[str], tolerant: bool) -> bool:
    if len(before) != len(after):
        return True
    pairs = [(number(one), number(other)) for one, other in zip(before, after) if one != other]
    if not pairs or not tolerant:
        return any(one != other for one, other in pairs)
    # A sum that cancels keeps the error of its terms, so small elements are held to the typical size.
    sizes = sorted(abs(each) for each in map(number, before) if math.isfinite(each)) or [0]
    least = TOLERANCE * sizes[len(sizes) // 2]
    return not all(math.isclose(one, other, rel_tol=TOLERANCE, abs_tol=least) for one, other in pairs)


def is_undefined(assay: Path, program: str) -> bool:
    """Native code seldom notices an access just out of bounds, and the interpreter does."""
    command: list[str | Path] = [assay, "run", "-", "--call=main()", "--fuel=30000000"]
    return subprocess.run(command, input=program, text=True, stdout=subprocess.DEVNULL,
                          stderr=subprocess.DEVNULL).returncode == 1
