#map = affine_map<(d0) -> (d0)>
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout(%arg0: index) -> (i64, index, i1, i1, tensor<1x3xindex>, tensor<3xindex>) {
    %c-2305843009213693953 = arith.constant -2305843009213693953 : index
    %idx6918023418954027773 = index.constant 6918023418954027773
    %0 = arith.divsi %c-2305843009213693953, %idx6918023418954027773 : index
    %idx0 = index.constant 0
    %1 = index.cmp ne(%0, %idx0)
    %2 = scf.if %1 -> (index) {
      %16 = index.ceildivu %0, %0
      scf.yield %16 : index
    } else {
      scf.yield %idx6918023418954027773 : index
    }
    %idx32767 = index.constant 32767
    %3 = arith.extui %1 : i1 to i64
    %4 = index.or %2, %2
    %idx32767_0 = index.constant 32767
    %5 = index.minu %4, %idx32767_0
    %idx-2476833316165170540 = index.constant -2476833316165170540
    %6 = index.maxu %5, %idx-2476833316165170540
    %idx9223372036854775806 = index.constant 9223372036854775806
    %7 = index.maxu %6, %idx9223372036854775806
    %idx3806042659892191229 = index.constant 3806042659892191229
    %8 = index.cmp slt(%7, %idx3806042659892191229)
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %9 = index.cmp ule(%7, %idx-9223372036854775808)
    %idx-1 = index.constant -1
    %10 = index.cmp sge(%7, %idx-1)
    %idx-9223372036854775808_1 = index.constant -9223372036854775808
    %11 = index.cmp ule(%7, %idx-9223372036854775808_1)
    %12 = arith.muli %c-2305843009213693953, %0 : index
    %13 = arith.index_castui %c-2305843009213693953 : index to i64
    %splat = tensor.splat %arg0 : tensor<1x3xindex>
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c0_2 = arith.constant 0 : index
    %inserted = tensor.insert %c0_2 into %splat[%c0, %c2] : tensor<1x3xindex>
    %14 = arith.shli %7, %5 : index
    %cst = arith.constant dense<1> : tensor<3xindex>
    %15 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%cst, %cst : tensor<3xindex>, tensor<3xindex>) outs(%cst : tensor<3xindex>) {
    ^bb0(%in: index, %in_3: index, %out: index):
      %16 = linalg.index 0 : index
      %c0_4 = arith.constant 0 : index
      %17 = arith.index_cast %c0_4 : index to i1
      %18 = arith.uitofp %17 : i1 to f64
      %cst_5 = arith.constant -1.270000e+02 : f64
      %19 = arith.cmpf olt, %18, %cst_5 : f64
      %20 = arith.index_cast %19 : i1 to index
      %21 = arith.addi %20, %16 : index
      %22 = arith.addi %21, %in_3 : index
      %23 = arith.xori %22, %in : index
      %24 = arith.xori %23, %14 : index
      linalg.yield %24 : index
    } -> tensor<3xindex>
    %c8 = arith.constant 8 : index
    return %3, %c8, %10, %11, %inserted, %15 : i64, index, i1, i1, tensor<1x3xindex>, tensor<3xindex>
  }
}
