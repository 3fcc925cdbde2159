// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "math-expand-ops"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0(0.49999997)"
// signature: "wrong: value by an unnamed pattern of math.round"
// reason: "result 0 of f0(0.49999997): before, 0.0; after, 1.0"
// before: "0.0"
// after: "1.0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "math-expand-ops: an unnamed pattern of math.round"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   util.func public @f0(%arg0: f32) -> f32 {
// |     %cst = arith.constant 5.000000e-01 : f32
// |     %c23_i32 = arith.constant 23 : i32
// |     %c127_i32 = arith.constant 127 : i32
// |     %c255_i32 = arith.constant 255 : i32
// |     %0 = math.copysign %cst, %arg0 : f32
// |     %1 = arith.addf %arg0, %0 : f32
// |     %2 = arith.fptosi %1 : f32 to i64
// |     %3 = arith.sitofp %2 : i64 to f32
// |     %4 = math.copysign %3, %1 : f32
// |     %5 = arith.bitcast %arg0 : f32 to i32
// |     %6 = arith.shrui %5, %c23_i32 : i32
// |     %7 = arith.andi %6, %c255_i32 : i32
// |     %8 = arith.subi %7, %c127_i32 : i32
// |     %9 = arith.cmpi sge, %8, %c23_i32 : i32
// |     %10 = arith.select %9, %arg0, %4 : f32
// |     util.return %10 : f32
// |   }
// | }

module {
  util.func public @f0(%arg0: f32) -> f32 {
    %0 = math.round %arg0 : f32
    util.return %0 : f32
  }
}
