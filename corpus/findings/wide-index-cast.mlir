// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "arith-emulate-wide-int"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0(2147483648)"
// signature: "wrong: value by arith-emulate-wide-int, which replaces arith.index_cast"
// reason: "result 0 of f0(2147483648): before, 2147483648; after, -2147483648"
// before: "2147483648"
// after: "-2147483648"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "arith-emulate-wide-int"
// Just before that step
// | module {
// |   func.func @f0(%arg0: index) -> index {
// |     %0 = arith.index_castui %arg0 : index to i32
// |     %cst = arith.constant dense<0> : vector<2xi32>
// |     %1 = vector.insert %0, %cst [0] : i32 into vector<2xi32>
// |     %2 = arith.extui %0 : i32 to i64
// |     %3 = arith.index_castui %arg0 : index to i64
// |     %4 = vector.extract %1[0] : i32 from vector<2xi32>
// |     %5 = arith.index_cast %4 : i32 to index
// |     %6 = arith.index_cast %3 : i64 to index
// |     return %6 : index
// |   }
// | }
// Just after it
// | module {
// |   func.func @f0(%arg0: index) -> index {
// |     %0 = arith.index_castui %arg0 : index to i32
// |     %cst = arith.constant dense<0> : vector<2xi32>
// |     %1 = vector.insert %0, %cst [0] : i32 into vector<2xi32>
// |     %2 = vector.extract %1[0] : i32 from vector<2xi32>
// |     %3 = arith.index_cast %2 : i32 to index
// |     return %3 : index
// |   }
// | }

module {
  func.func @f0(%arg0: index) -> index {
    %0 = arith.index_castui %arg0 : index to i64
    %1 = arith.index_cast %0 : i64 to index
    return %1 : index
  }
}
