"""The stock transformations that the kernels go through."""
from planted.schedules import BUFFERIZE, HANDLE, Schedule, handles, tile

from .compiler import Compiler

TILES = [32, 24, 16, 8, 2, 2]
CLEAN_UP = ["canonicalize", "cse"]
AFFINE = {
    "affine tile": "affine-loop-tile{tile-size=32}",
    "affine tile, normalize": "affine-loop-tile{tile-size=20},affine-loop-normalize,canonicalize",
    "affine unroll": "affine-loop-unroll{unroll-factor=4}",
    "affine unroll and jam": "affine-loop-unroll-jam{unroll-jam-factor=2}",
    "affine fuse": "affine-loop-fusion,affine-scalrep",
    "affine hoist": "affine-loop-invariant-code-motion,affine-scalrep",
    "affine parallelize": "affine-parallelize",
    "affine vectorize": "affine-super-vectorize{virtual-vector-size=8}",
    "lower to scf": "lower-affine,canonicalize,loop-invariant-code-motion",
    "lower to cf": "lower-affine,convert-scf-to-cf,cse",
}


def schedules_for(compiled: Compiler) -> list[Schedule]:
    if compiled.is_affine:
        return [Schedule(name, [f"func.func({passes})"]) for name, passes in AFFINE.items()]
    stages = list(enumerate(compiled.stages))
    match = [f"%all = transform.structured.match interface{{LinalgOp}} in %root : {handles(1)}",
             f"%op:{len(stages)} = transform.split_handle %all : {handles(len(stages))}"]
    tiled = match + [tile("tile_using_for", at, TILES[:loops], loops) for at, (loops, _) in stages]
    forall = match + [tile("tile_using_forall", at, TILES[:parallel], 1) for at, (_, parallel) in stages]
    vectorized = list(match)
    for at, (loops, parallel) in stages:
        sizes = [8 if loop == parallel - 1 else 1 for loop in range(loops)]
        vectorized += [tile("tile_using_for", at, sizes, loops),
                       f"transform.structured.vectorize %tiled{at}#0 vector_sizes {sizes} : {HANDLE}"]
    return [
        Schedule("tile", [], tiled),
        Schedule("tile, peel", ["scf-for-loop-peeling", *CLEAN_UP], tiled),
        Schedule("tile to forall", CLEAN_UP, forall),
        Schedule("tile and fuse", CLEAN_UP, [*match, tile("fuse", len(stages) - 1, TILES[:1], 1)]),
        Schedule("vectorize", CLEAN_UP, vectorized),
        Schedule("fuse elementwise", ["linalg-fuse-elementwise-ops"]),
        Schedule("specialize", ["linalg-specialize-generic-ops"]),
        Schedule("bufferize", [BUFFERIZE]),
        Schedule("lower to loops", [BUFFERIZE, "convert-linalg-to-loops", *CLEAN_UP]),
        Schedule("tile, lower to cf", [*CLEAN_UP, BUFFERIZE, "convert-linalg-to-loops", "lower-affine",
                                       "convert-scf-to-cf"], tiled),
    ]
