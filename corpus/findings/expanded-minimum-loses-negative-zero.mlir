// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "arith-expand"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0(0.0, -0.0)"
// signature: "wrong: value by pattern MaximumMinimumFOpConverter"
// reason: "result 0 of f0(0.0, -0.0): before, -0.0; after, 0.0"
// before: "-0.0"
// after: "0.0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "arith-expand: pattern MaximumMinimumFOpConverter on arith.minimumf"
// Just before that step
// | module {
// |   func.func @f0(%arg0: f32, %arg1: f32) -> f32 {
// |     %0 = arith.cmpf ult, %arg1, %arg0 : f32
// |     %1 = arith.select %0, %arg1, %arg0 : f32
// |     %2 = arith.cmpf uno, %arg0, %arg0 : f32
// |     %3 = arith.select %2, %arg0, %1 : f32
// |     %4 = arith.minimumf %arg1, %arg0 : f32
// |     return %4 : f32
// |   }
// | }
// Just after it
// | module {
// |   func.func @f0(%arg0: f32, %arg1: f32) -> f32 {
// |     %0 = arith.cmpf ult, %arg1, %arg0 : f32
// |     %1 = arith.select %0, %arg1, %arg0 : f32
// |     %2 = arith.cmpf uno, %arg0, %arg0 : f32
// |     %3 = arith.select %2, %arg0, %1 : f32
// |     return %3 : f32
// |   }
// | }

module {
  func.func @f0(%arg0: f32, %arg1: f32) -> f32 {
    %0 = arith.minimumf %arg1, %arg0 : f32
    return %0 : f32
  }
}
