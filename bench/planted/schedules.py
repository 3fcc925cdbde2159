"""Draws the stock passes and transform ops that tile, unroll or vectorize a kernel."""
import tempfile
from dataclasses import dataclass, field
from random import Random

from .kernels import Kernel, Stage
from .runs import optimize

HANDLE = "!transform.any_op"
BUFFERIZE = "one-shot-bufferize"


@dataclass
class Schedule:
    name: str
    passes: list[str]
    transforms: list[str] = field(default_factory=list)

    def script(self) -> str:
        return "\n".join([
            "module attributes {transform.with_named_sequence} {",
            f"transform.named_sequence @__transform_main(%root: {HANDLE} {{transform.readonly}}) {{",
            *self.transforms, "transform.yield", "}}\n"])

    def apply(self, module: str) -> str | None:
        with tempfile.NamedTemporaryFile("w", suffix=".mlir") as script:
            print(self.script(), file=script, flush=True)
            library = f"transform-preload-library{{transform-library-paths={script.name}}}"
            return optimize(module, ",".join([library, "transform-interpreter", *self.passes]))


def handles(count: int) -> str:
    return f"({HANDLE}) -> ({', '.join([HANDLE] * count)})"


def tile(op: str, at: int, sizes: list[int], loops: int) -> str:
    return f"%tiled{at}:{loops + 1} = transform.structured.{op} %op#{at} tile_sizes {sizes} : {handles(loops + 1)}"


def tile_stage(kernel: Kernel, how: str, at: int, stage: Stage) -> list[str]:
    sizes = [kernel.tiles.get(loop, 0) for loop in stage.loops]
    parallel = [0 if loop in stage.reductions else size for loop, size in zip(stage.loops, sizes)]
    if how == "forall" and any(parallel):
        return [tile("tile_using_forall", at, parallel, 1)]
    if how == "fuse" and any(parallel):
        return [tile("fuse", at, parallel, sum(map(bool, parallel)))]
    if not any(sizes):
        return []
    if how == "vectorize":
        # Only one loop gets a wide vector, since LLVM takes minutes over vectors of thousands of elements.
        wide = max(position for position, size in enumerate(sizes) if size)
        sizes = [size if position == wide else 1 for position, size in enumerate(sizes)]
        return [tile("tile_using_for", at, sizes, len(sizes)),
                f"transform.structured.vectorize %tiled{at}#0 vector_sizes {sizes} : {HANDLE}"]
    return [tile("tile_using_for", at, sizes, sum(map(bool, sizes)))]


def linalg_schedule(rng: Random, kernel: Kernel) -> Schedule:
    is_tensor = kernel.container == "tensor"
    how = rng.choice(["tile", "tile", "peel", "loops", "forall", "fuse" if is_tensor else "parallel",
                      "tile" if kernel.family.windows else "vectorize"])
    if how == "parallel":
        loops = max((stage.loops for stage in kernel.stages), key=len)
        sizes = ",".join(str(kernel.tiles.get(loop, next(iter(kernel.tiles.values())))) for loop in loops)
        return Schedule(how, ["convert-linalg-to-parallel-loops",
                              f"scf-parallel-loop-tiling{{parallel-loop-tile-sizes={sizes}}}"])
    transforms = [f"%all = transform.structured.match interface{{LinalgOp}} in %root : {handles(1)}",
                  f"%op:{len(kernel.stages)} = transform.split_handle %all : {handles(len(kernel.stages))}"]
    stages = list(enumerate(kernel.stages))
    for at, stage in stages[-1:] if how == "fuse" else stages:
        transforms += tile_stage(kernel, how, at, stage)
    passes = {"peel": ["scf-for-loop-peeling"], "loops": [BUFFERIZE, "convert-linalg-to-loops"]}.get(how, [])
    if rng.random() < 0.3:
        passes.insert(0, "linalg-generalize-named-ops")
    return Schedule(how, passes, transforms)


def affine_schedule(rng: Random, kernel: Kernel) -> Schedule:
    first = next(iter(kernel.tiles.values()))
    innermost = kernel.tiles.get(kernel.family.loops[-1], first)
    sizes = ",".join(str(kernel.tiles.get(loop, first)) for loop in kernel.family.loops)
    passes = {"affine tile": f"affine-loop-tile{{tile-sizes={sizes}}}",
              "affine unroll": f"affine-loop-unroll{{unroll-factor={innermost}}}"}
    if kernel.family.is_parallel:
        passes["affine vectorize"] = f"affine-super-vectorize{{virtual-vector-size={innermost}}}"
    how = rng.choice(["affine tile", *passes])
    lowering: list[str] = rng.choice([[], ["lower-affine"]])
    return Schedule(how, [f"func.func({passes[how]})", *lowering])


def draw_schedule(rng: Random, kernel: Kernel) -> Schedule:
    if kernel.family.style == "linalg":
        schedule = linalg_schedule(rng, kernel)
    elif kernel.family.style == "affine":
        schedule = affine_schedule(rng, kernel)
    elif kernel.family.style == "scf":
        schedule = Schedule("unroll", [], [
            f"%loop = transform.structured.match ops{{[\"scf.for\"]}} in %root : {handles(1)}",
            f"transform.loop.unroll %loop {{factor = {kernel.tiles['i']}}} : {HANDLE}"])
    else:
        schedule = Schedule("peel", ["scf-for-loop-peeling"])
    schedule.passes += rng.choice([[], ["canonicalize", "cse"]])
    if kernel.flags and rng.random() < 0.3:
        schedule.passes.append("math-uplift-to-fma")
    return schedule
