// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "bound_with_mod(new([1, 0, 0, 0, 0, 0, 0, 0]))"
// signature: "wrong: value at func.return"
// reason: "element [0] of object &1 after bound_with_mod(new([1, 0, 0, 0, 0, 0, 0, 0])): before, 1; after, 0"
// before: "1"
// after: "0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"

func.func @bound_with_mod(%m: memref<8xindex>) {
  affine.for %i = -2 to 1 step 2 {
    affine.for %j = max affine_map<(d) -> (1, d mod 4)>(%i) to 8 {
      affine.store %i, %m[%j] : memref<8xindex>
    }
  }
  return
}
