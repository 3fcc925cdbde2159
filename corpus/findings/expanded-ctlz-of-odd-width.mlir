// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "math-expand-ops"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0(1)"
// signature: "wrong: value by an unnamed pattern of math.ctlz"
// reason: "result 0 of f0(1): before, 8; after, 7"
// before: "8"
// after: "7"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "math-expand-ops: an unnamed pattern of math.ctlz"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   util.func public @f0(%arg0: i9) -> i9 {
// |     %c0_i9 = arith.constant 0 : i9
// |     %c4_i9 = arith.constant 4 : i9
// |     %c31_i9 = arith.constant 31 : i9
// |     %0 = arith.cmpi ule, %arg0, %c31_i9 : i9
// |     %1 = arith.addi %c0_i9, %c4_i9 : i9
// |     %2 = arith.shli %arg0, %c4_i9 : i9
// |     %3 = arith.select %0, %2, %arg0 : i9
// |     %4 = arith.select %0, %1, %c0_i9 : i9
// |     %c2_i9 = arith.constant 2 : i9
// |     %c127_i9 = arith.constant 127 : i9
// |     %5 = arith.cmpi ule, %3, %c127_i9 : i9
// |     %6 = arith.addi %4, %c2_i9 : i9
// |     %7 = arith.shli %3, %c2_i9 : i9
// |     %8 = arith.select %5, %7, %3 : i9
// |     %9 = arith.select %5, %6, %4 : i9
// |     %c1_i9 = arith.constant 1 : i9
// |     %c255_i9 = arith.constant 255 : i9
// |     %10 = arith.cmpi ule, %8, %c255_i9 : i9
// |     %11 = arith.addi %9, %c1_i9 : i9
// |     %12 = arith.shli %8, %c1_i9 : i9
// |     %13 = arith.select %10, %12, %8 : i9
// |     %14 = arith.select %10, %11, %9 : i9
// |     %c0_i9_0 = arith.constant 0 : i9
// |     %15 = arith.cmpi eq, %arg0, %c0_i9_0 : i9
// |     %c9_i9 = arith.constant 9 : i9
// |     %16 = arith.select %15, %c9_i9, %14 : i9
// |     util.return %16 : i9
// |   }
// | }

module {
  util.func public @f0(%arg0: i9) -> i9 {
    %0 = math.ctlz %arg0 : i9
    util.return %0 : i9
  }
}
