// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "arith-expand{include-f8e8m0=true}"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f(0)"
// signature: "wrong: value by pattern F8E8M0ExtFOpConverter"
// reason: "result 0 of f(0): before, 5.877472e-39; after, 0.0"
// before: "5.877472e-39"
// after: "0.0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "arith-expand: pattern F8E8M0ExtFOpConverter on arith.extf"
// Just before that step
// | module {
// |   func.func @f(%arg0: f8E8M0FNU) -> f32 {
// |     %0 = arith.bitcast %arg0 : f8E8M0FNU to i8
// |     %c-1_i8 = arith.constant -1 : i8
// |     %c-1_i32 = arith.constant -1 : i32
// |     %c23_i32 = arith.constant 23 : i32
// |     %1 = arith.extui %0 : i8 to i32
// |     %2 = arith.shli %1, %c23_i32 : i32
// |     %3 = arith.cmpi eq, %0, %c-1_i8 : i8
// |     %4 = arith.select %3, %c-1_i32, %2 : i32
// |     %5 = arith.bitcast %4 : i32 to f32
// |     %6 = arith.extf %arg0 : f8E8M0FNU to f32
// |     return %6 : f32
// |   }
// | }
// Just after it
// | module {
// |   func.func @f(%arg0: f8E8M0FNU) -> f32 {
// |     %0 = arith.bitcast %arg0 : f8E8M0FNU to i8
// |     %c-1_i8 = arith.constant -1 : i8
// |     %c-1_i32 = arith.constant -1 : i32
// |     %c23_i32 = arith.constant 23 : i32
// |     %1 = arith.extui %0 : i8 to i32
// |     %2 = arith.shli %1, %c23_i32 : i32
// |     %3 = arith.cmpi eq, %0, %c-1_i8 : i8
// |     %4 = arith.select %3, %c-1_i32, %2 : i32
// |     %5 = arith.bitcast %4 : i32 to f32
// |     return %5 : f32
// |   }
// | }

module {
  func.func @f(%arg0: f8E8M0FNU) -> f32 {
    %0 = arith.extf %arg0 : f8E8M0FNU to f32
    return %0 : f32
  }
}
