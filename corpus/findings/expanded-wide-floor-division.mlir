// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "arith-expand"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f(-1, 2)"
// signature: "wrong: value at arith.floordivsi"
// reason: "result 0 of f(-1, 2): before, -1; after, 18446744073709551615"
// before: "-1"
// after: "18446744073709551615"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"

func.func @f(%a: i65, %b: i65) -> i65 {
  %r = arith.floordivsi %a, %b : i65
  return %r : i65
}
