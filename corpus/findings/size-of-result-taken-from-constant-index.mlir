// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "linalg-fold-unit-extent-dims"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f2([[[0]]], [0], [[[0]]])"
// signature: "wrong: new undefined behaviour by pattern DimOfReifyRankedShapedTypeOpInterface"
// reason: "f2([[[0]]], [0], [[[0]]]): before, returns [[[0]]]; after, undefined behaviour: sizes that must be equal are not"
// before: "returns [[[0]]]"
// after: "undefined behaviour: sizes that must be equal are not"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "linalg-fold-unit-extent-dims: pattern DimOfReifyRankedShapedTypeOpInterface on tensor.dim"
// Just before that step
// | #map = affine_map<() -> ()>
// | #map1 = affine_map<() -> (0)>
// | module {
// |   func.func @f2(%arg0: tensor<1x1x1xi8>, %arg1: tensor<?xi8>, %arg2: tensor<1x?x1xi8>) -> tensor<1x?x1xi8> {
// |     %c0 = arith.constant 0 : index
// |     %collapsed = tensor.collapse_shape %arg0 [] : tensor<1x1x1xi8> into tensor<i8>
// |     %collapsed_0 = tensor.collapse_shape %arg0 [] : tensor<1x1x1xi8> into tensor<i8>
// |     %collapsed_1 = tensor.collapse_shape %arg2 [[0, 1, 2]] : tensor<1x?x1xi8> into tensor<?xi8>
// |     %0 = linalg.generic {indexing_maps = [#map, #map1, #map, #map1], iterator_types = []} ins(%collapsed, %arg1, %collapsed_0 : tensor<i8>, tensor<?xi8>, tensor<i8>) outs(%collapsed_1 : tensor<?xi8>) {
// |     ^bb0(%in: i8, %in_2: i8, %in_3: i8, %out: i8):
// |       linalg.yield %in : i8
// |     } -> tensor<?xi8>
// |     %dim = tensor.dim %0, %c0 : tensor<?xi8>
// |     %expanded = tensor.expand_shape %0 [[0, 1, 2]] output_shape [1, %dim, 1] : tensor<?xi8> into tensor<1x?x1xi8>
// |     return %expanded : tensor<1x?x1xi8>
// |   }
// | }
// Just after it
// | #map = affine_map<() -> ()>
// | #map1 = affine_map<() -> (0)>
// | module {
// |   func.func @f2(%arg0: tensor<1x1x1xi8>, %arg1: tensor<?xi8>, %arg2: tensor<1x?x1xi8>) -> tensor<1x?x1xi8> {
// |     %c0 = arith.constant 0 : index
// |     %collapsed = tensor.collapse_shape %arg0 [] : tensor<1x1x1xi8> into tensor<i8>
// |     %collapsed_0 = tensor.collapse_shape %arg0 [] : tensor<1x1x1xi8> into tensor<i8>
// |     %collapsed_1 = tensor.collapse_shape %arg2 [[0, 1, 2]] : tensor<1x?x1xi8> into tensor<?xi8>
// |     %0 = linalg.generic {indexing_maps = [#map, #map1, #map, #map1], iterator_types = []} ins(%collapsed, %arg1, %collapsed_0 : tensor<i8>, tensor<?xi8>, tensor<i8>) outs(%collapsed_1 : tensor<?xi8>) {
// |     ^bb0(%in: i8, %in_6: i8, %in_7: i8, %out: i8):
// |       linalg.yield %in : i8
// |     } -> tensor<?xi8>
// |     %c0_2 = arith.constant 0 : index
// |     %dim = tensor.dim %arg1, %c0_2 : tensor<?xi8>
// |     %c0_3 = arith.constant 0 : index
// |     %dim_4 = tensor.dim %collapsed_1, %c0_3 : tensor<?xi8>
// |     %c0_5 = arith.constant 0 : index
// |     %expanded = tensor.expand_shape %0 [[0, 1, 2]] output_shape [1, %c0_5, 1] : tensor<?xi8> into tensor<1x?x1xi8>
// |     return %expanded : tensor<1x?x1xi8>
// |   }
// | }

#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d2, d1)>
module {
  func.func @f2(%arg0: tensor<1x1x1xi8>, %arg1: tensor<?xi8>, %arg2: tensor<1x?x1xi8>) -> tensor<1x?x1xi8> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg1, %arg0 : tensor<1x1x1xi8>, tensor<?xi8>, tensor<1x1x1xi8>) outs(%arg2 : tensor<1x?x1xi8>) {
    ^bb0(%in: i8, %in_0: i8, %in_1: i8, %out: i8):
      linalg.yield %in : i8
    } -> tensor<1x?x1xi8>
    return %0 : tensor<1x?x1xi8>
  }
}
