// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "buffer-hoisting"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0(new([0, 0, 0, 0]), 1, false, new([0, 0, 0, 0]), 0)"
// signature: "wrong by buffer-hoisting, which moves a load"
// reason: "result 1 of f0(new([0, 0, 0, 0]), 1, false, new([0, 0, 0, 0]), 0): before, &4; after, &3"
// before: "&4"
// after: "&3"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "buffer-hoisting"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f0(%arg0: memref<1x2x2x1xi8>, %arg1: index, %arg2: i1, %arg3: memref<1x4xi8>, %arg4: index) -> (memref<1x4xi8>, memref<1x2x2x1xi8>) {
// |     %alloc = memref.alloc() : memref<1x2x2x1xi8>
// |     cf.cond_br %arg2, ^bb3(%arg0, %arg3 : memref<1x2x2x1xi8>, memref<1x4xi8>), ^bb2(%arg1, %arg3 : index, memref<1x4xi8>)
// |   ^bb1:  // pred: ^bb2
// |     %collapse_shape = memref.collapse_shape %alloc [[0], [1, 2, 3]] : memref<1x2x2x1xi8> into memref<1x4xi8>
// |     cf.br ^bb2(%arg4, %collapse_shape : index, memref<1x4xi8>)
// |   ^bb2(%0: index, %1: memref<1x4xi8>):  // 2 preds: ^bb0, ^bb1
// |     %2 = index.cmp ugt(%0, %arg4)
// |     cf.cond_br %2, ^bb1, ^bb3(%alloc, %1 : memref<1x2x2x1xi8>, memref<1x4xi8>)
// |   ^bb3(%3: memref<1x2x2x1xi8>, %4: memref<1x4xi8>):  // 2 preds: ^bb0, ^bb2
// |     return %4, %3 : memref<1x4xi8>, memref<1x2x2x1xi8>
// |   }
// | }

module {
  func.func @f0(%arg0: memref<1x2x2x1xi8>, %arg1: index, %arg2: i1, %arg3: memref<1x4xi8>, %arg4: index) -> (memref<1x4xi8>, memref<1x2x2x1xi8>) {
    cf.cond_br %arg2, ^bb3(%arg0, %arg3 : memref<1x2x2x1xi8>, memref<1x4xi8>), ^bb2(%arg1, %arg3 : index, memref<1x4xi8>)
  ^bb1:  // pred: ^bb2
    %collapse_shape = memref.collapse_shape %alloc [[0], [1, 2, 3]] : memref<1x2x2x1xi8> into memref<1x4xi8>
    cf.br ^bb2(%arg4, %collapse_shape : index, memref<1x4xi8>)
  ^bb2(%0: index, %1: memref<1x4xi8>):  // 2 preds: ^bb0, ^bb1
    %2 = index.cmp ugt(%0, %arg4)
    %alloc = memref.alloc() : memref<1x2x2x1xi8>
    cf.cond_br %2, ^bb1, ^bb3(%alloc, %1 : memref<1x2x2x1xi8>, memref<1x4xi8>)
  ^bb3(%3: memref<1x2x2x1xi8>, %4: memref<1x4xi8>):  // 2 preds: ^bb0, ^bb2
    return %4, %3 : memref<1x4xi8>, memref<1x2x2x1xi8>
  }
}
