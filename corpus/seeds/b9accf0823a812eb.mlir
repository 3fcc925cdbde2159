#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  memref.global "private" constant @m1 : memref<4x2xi100> = dense<[[1, 2], [3, 4], [5, 6], [7, 8]]>
  util.func public @f0(%arg0: i100, %arg1: f32, %arg2: index, %arg3: vector<2x2xf32>) -> (memref<4x2xi100>, vector<2x1xi100>, f32) attributes {inlining_policy = #util.inline.always} {
    %cst = arith.constant dense<[[0], [-1]]> : vector<2x1xi100>
    %cst_0 = arith.constant dense<3> : vector<2x1xi100>
    %0 = arith.ceildivsi %cst, %cst_0 : vector<2x1xi100>
    %cst_1 = arith.constant dense<1> : vector<2x1xi100>
    %1 = arith.maxsi %cst, %cst_1 : vector<2x1xi100>
    %2 = arith.ceildivsi %0, %1 : vector<2x1xi100>
    %alloc = memref.alloc() : memref<4x2xi100>
    %3 = memref.get_global @m1 : memref<4x2xi100>
    memref.copy %3, %alloc : memref<4x2xi100> to memref<4x2xi100>
    %alloc_2 = memref.alloc() : memref<4x2xi100>
    memref.copy %alloc, %alloc_2 : memref<4x2xi100> to memref<4x2xi100>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc : memref<4x2xi100>) outs(%alloc_2 : memref<4x2xi100>) {
    ^bb0(%in: i100, %out: i100):
      %4 = arith.xori %out, %in : i100
      linalg.yield %4 : i100
    }
    %cst_3 = arith.constant 1.000000e+00 : f32
    util.return %alloc_2, %2, %cst_3 : memref<4x2xi100>, vector<2x1xi100>, f32
  }
}
