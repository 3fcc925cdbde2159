// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "arith-emulate-wide-int"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0(-1)"
// signature: "wrong: value by arith-emulate-wide-int, which replaces arith.index_castui"
// reason: "result 0 of f0(-1): before, -1; after, 4294967295"
// before: "-1"
// after: "4294967295"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "arith-emulate-wide-int"
// Just before that step
// | module {
// |   func.func @f0(%arg0: i8) -> index {
// |     %0 = arith.extsi %arg0 : i8 to i32
// |     %c0_i32 = arith.constant 0 : i32
// |     %1 = arith.cmpi slt, %0, %c0_i32 : i32
// |     %2 = arith.extsi %1 : i1 to i32
// |     %cst = arith.constant dense<0> : vector<2xi32>
// |     %3 = vector.insert %0, %cst [0] : i32 into vector<2xi32>
// |     %4 = vector.insert %2, %3 [1] : i32 into vector<2xi32>
// |     %5 = arith.extsi %arg0 : i8 to i64
// |     %6 = vector.extract %4[0] : i32 from vector<2xi32>
// |     %7 = arith.index_castui %6 : i32 to index
// |     %8 = arith.index_castui %5 : i64 to index
// |     return %8 : index
// |   }
// | }
// Just after it
// | module {
// |   func.func @f0(%arg0: i8) -> index {
// |     %0 = arith.extsi %arg0 : i8 to i32
// |     %c0_i32 = arith.constant 0 : i32
// |     %1 = arith.cmpi slt, %0, %c0_i32 : i32
// |     %2 = arith.extsi %1 : i1 to i32
// |     %cst = arith.constant dense<0> : vector<2xi32>
// |     %3 = vector.insert %0, %cst [0] : i32 into vector<2xi32>
// |     %4 = vector.insert %2, %3 [1] : i32 into vector<2xi32>
// |     %5 = vector.extract %4[0] : i32 from vector<2xi32>
// |     %6 = arith.index_castui %5 : i32 to index
// |     return %6 : index
// |   }
// | }

module {
  func.func @f0(%arg0: i8) -> index {
    %0 = arith.extsi %arg0 : i8 to i64
    %1 = arith.index_castui %0 : i64 to index
    return %1 : index
  }
}
