// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "affine-simplify-structures"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f2(1, 0)"
// signature: "wrong by affine-simplify-structures, which changes an op with regions"
// reason: "result 0 of f2(1, 0): before, 1; after, 0"
// before: "1"
// after: "0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "affine-simplify-structures"
// Just before that step, the IR is the input.
// Just after it
// | #set = affine_set<() : (0 == 0)>
// | module {
// |   func.func @f2(%arg0: index, %arg1: index) -> index {
// |     %0 = affine.if #set() -> index {
// |       affine.yield %arg1 : index
// |     } else {
// |       affine.yield %arg0 : index
// |     }
// |     return %0 : index
// |   }
// | }

#set = affine_set<()[s0, s1] : (s0 mod s1 - 1 == 0)>
module {
  func.func @f2(%arg0: index, %arg1: index) -> index {
    %0 = affine.if #set()[%arg0, %arg0] -> index {
      affine.yield %arg1 : index
    } else {
      affine.yield %arg0 : index
    }
    return %0 : index
  }
}
