#map = affine_map<()[s0, s1, s2] -> ((s0 + s1) ceildiv s2)>
#map1 = affine_map<(d0, d1) -> (d0 + d1)>
#map2 = affine_map<(d0)[s0] -> (d0 mod 6 + s0 mod 6)>
#map3 = affine_map<(d0)[s0] -> (d0 * s0)>
#map4 = affine_map<(d0)[s0] -> (d0 * s0 + 1)>
#map5 = affine_map<(d0) -> ((d0 ceildiv 3) floordiv 4)>
#map6 = affine_map<(d0, d1) -> (-d0 - (d0 + d1))>
#map7 = affine_map<(d0)[s0] -> ((d0 + s0) * 8)>
#map8 = affine_map<(d0) -> (d0 mod 2)>
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> (i64, i1, index, index) {
    %c4294967301 = arith.constant 4294967301 : index
    %0 = arith.index_cast %c4294967301 : index to i64
    %c-1_i64 = arith.constant -1 : i64
    %true = arith.constant true
    %c4294967296 = arith.constant 4294967296 : index
    %1 = arith.maxui %c4294967301, %c4294967296 : index
    %2 = arith.maxui %c4294967301, %c4294967296 : index
    return %c-1_i64, %true, %1, %2 : i64, i1, index, index
  }
  util.func private @f0(%arg0: i64, %arg1: index, %arg2: i64) -> (i1, i64, index, index) {
    %c-1_i64 = arith.constant -1 : i64
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %0 = arith.cmpi ult, %arg2, %c-1_i64 : i64
    %1 = arith.select %0, %arg2, %c-1_i64 : i64
    %2:3 = scf.if %0 -> (index, i64, i1) {
      %16 = arith.trunci %arg0 : i64 to i1
      %true = arith.constant true
      %17 = arith.extsi %true : i1 to i64
      %c8071034361260101848 = arith.constant 8071034361260101848 : index
      %18 = arith.andi %arg1, %c8071034361260101848 : index
      scf.yield %18, %17, %0 : index, i64, i1
    } else {
      %c-9223372036854775808_0 = arith.constant -9223372036854775808 : index
      %c1_1 = arith.constant 1 : index
      %16 = arith.cmpi sle, %arg1, %c1_1 : index
      %c0 = arith.constant 0 : index
      %c4294967302_i64 = arith.constant 4294967302 : i64
      scf.yield %c0, %c4294967302_i64, %16 : index, i64, i1
    }
    %3 = arith.andi %2#0, %idx-9223372036854775808 : index
    %4 = arith.addi %3, %2#0 : index
    %5 = affine.apply #map()[%idx-9223372036854775808, %arg1, %4]
    %6 = affine.apply #map1(%idx-9223372036854775808, %5)
    %7 = affine.apply #map1(%6, %6)
    %8 = arith.andi %7, %7 : index
    %c1 = arith.constant 1 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %9 = arith.addi %8, %c-9223372036854775808 : index
    %10 = arith.muli %arg1, %8 : index
    %c-5 = arith.constant -5 : index
    %11 = affine.apply #map2(%2#0)[%c-5]
    %12:3 = affine.for %arg3 = #map3(%4)[%9] to #map4(%4)[%9] iter_args(%arg4 = %10, %arg5 = %arg1, %arg6 = %11) -> (index, index, index) {
      %16 = affine.apply #map5(%arg3)
      %17 = affine.apply #map6(%16, %3)
      %18 = affine.apply #map7(%idx-9223372036854775808)[%6]
      %19 = affine.apply #map8(%18)
      affine.yield %19, %17, %arg4 : index, index, index
    }
    %13 = index.cmp ugt(%2#0, %12#2)
    %14 = arith.index_cast %13 : i1 to index
    %c2305843009213693952_i64 = arith.constant 2305843009213693952 : i64
    %15 = arith.addi %c-1_i64, %c2305843009213693952_i64 : i64
    %c65 = arith.constant 65 : index
    util.return %2#2, %15, %c65, %12#2 : i1, i64, index, index
  }
}
